"""What becomes of a reply."""

import html
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from loose_ends.study import rewrite
from loose_ends.study.models import Node, Widget


@pytest.fixture
def marks(study, main):
    """A known card, an unknown one and a widget, each as the model would write it."""
    widget = main.call("visual", title="Swing", html="<p>x</p>")["directive"]
    main.reply()
    card = f'::study-tree-node{{id="{study.park(main.id, "Metrics")["id"]}"}}'
    return {"CARD": card, "OTHER": '::study-tree-node{id="n_17"}', "WIDGET": widget}


def filled(text, marks):
    return text and re.sub("|".join(marks), lambda name: marks[name[0]], text)


def test_directives_get_paragraphs_of_their_own(main, marks):
    for written, shown in (
        ("Plain.", None),
        ("Text.\n\nCARD\n", None),
        ("Text.\n\nWIDGET\n\nMore.\n\nCARD", None),
        ("CARD\n\nText.", "Text.\n\nCARD"),
        ("One.\n\nCARD\n\nTwo.\nCARD", "One.\n\nTwo.\n\nCARD"),
        ("See CARD for it.", "See for it.\n\nCARD"),
        ("- a\n- **CARD**\n- b", "- a\n- b\n\nCARD"),
        ("Text.\n\nOTHER", "Text."),
        ("OTHER", " "),
        ("Look: WIDGET and drag.", "Look:\n\nWIDGET\n\nand drag."),
        ("Look.\r\nWIDGET\r\nDrag.", "Look.\r\n\nWIDGET\n\nDrag."),
        ("```\nCARD\n\nOTHER WIDGET\n```", None),
        ("1. ~~~~text\n   OTHER\n   ~~~\n   OTHER\n   ~~~~", None),
        ("Write `OTHER` or ``a`CARD``.", None),
        ("CARD\n```py\nx = 1", "```py\nx = 1\n```\n\nCARD"),
        ("```md\n> ```\nCARD\n```\nafter", None),
        ("```py\ns = 1\n    ```\n    CARD\n    ```\n```\nafter", None),
        ("```\na\n   ```\nOTHER", "```\na\n   ```"),
        ("> ```\n> OTHER\n> ```\n> a OTHER", "> ```\n> OTHER\n> ```\n> a"),
        ("> ```\n> a\n\nb OTHER", "> ```\n> a\n\nb"),
        ("CARD\n- ```\n  a", "- ```\n  a\n\nCARD"),
        ("Example:\n\n    CARD\n\n\tOTHER\n    > OTHER\n\nend", None),
        ("- a\n\n      OTHER\n\n>     OTHER", None),
        ("    ```\n\na OTHER", "    ```\n\na"),
        ("1. a\n\n    b OTHER", "1. a\n\n    b"),
        ("a\n    b OTHER", "a\n    b"),
        ("CARD\n- ```\n  a\n\nb OTHER", "- ```\n  a\n\nb\n\nCARD"),
        ("CARD\n1. a\n   ```\nb\n   ```", "1. a\n   ```\nb\n   ```\n```\n\nCARD"),
        ("a\n    ```\nb OTHER", "a\n    ```\nb"),
        ("CARD```\na", "```\na\n```\n\nCARD"),
        ("Parked: **CARD** ok", "Parked: ok\n\nCARD"),
        ("See (CARD).", "See.\n\nCARD"),
        ("See _( CARD, OTHER )_ now.", "See now.\n\nCARD"),
        ("Look (WIDGET) here.", "Look\n\nWIDGET\n\nhere."),
        ("**a** OTHER **b** (c OTHER)", "**a** **b** (c)"),
        ('Mine: ::preview{file="report.html"} here.', None),
    ):
        assert main.reply(filled(written, marks)) == filled(shown, marks), written


def test_rewriting_keeps_the_words_and_is_done_in_one_go(main, marks):
    pieces = ["CARD", "OTHER", "WIDGET", "word", " ", "\n", "\n\n", "\n```\n", "- ", "::"]

    @given(st.lists(st.sampled_from(pieces), max_size=14).map("".join))
    def check(written):
        shown = main.reply(filled(written, marks)) or filled(written, marks)
        assert shown.count("word") == written.count("word")
        assert main.reply(shown) is None

    check()


STARTS = ["", "", "", "- ", "1. ", "> ", "# ", "  ", "    ", "\t"]
ENDS = [
    "",
    "word",
    "```",
    "~~~",
    "CARD",
    "a WIDGET b",
    "**OTHER**",
    "`CARD`",
    "OTHER```",
    "::study-tree-node{",
]
LINES = st.lists(st.tuples(st.sampled_from(STARTS), st.sampled_from(ENDS)).map("".join), max_size=6)


def test_a_markdown_reader_finds_what_is_due_as_paragraphs(study, main):
    node, widget = Node(**study.park(main.id, "T")), Widget("w", "t", "n", "Swing", None, [])
    known = rewrite.Known({node.id: node}, {widget.id: widget}, Path("/loose-ends/widgets"))
    card, preview = rewrite.card_line(node), rewrite.widget_line(known.folder, widget)
    marks = {"CARD": card, "WIDGET": preview, "OTHER": '::study-tree-node{id="n_17"}'}
    reader = MarkdownIt("commonmark")

    @settings(max_examples=400)
    @given(LINES.map("\n".join))
    def check(written):
        text = filled(written, marks)
        shown = rewrite.rewrite(text, known, rewrite.Due([node.id], [widget.id], None), "desktop") or text
        paragraphs = [
            each.content for each in reader.parse(shown) if (each.type, each.level) == ("inline", 1)
        ]
        assert (paragraphs[-1:], preview in paragraphs) == ([card], True)
        assert shown.count("word") == written.count("word")

    check()


def test_what_the_model_forgot_is_added(main):
    main.begin()
    card = main.call("branch", topic="T", question="Q")["card"]
    widget = main.call("visual", title="W", html="x")["directive"]
    assert main.reply(f"Use `{card}`.") == f"Use `{card}`.\n\n{widget}\n\n{card}"
    main.begin()
    assert main.reply() is None


def test_a_click_is_quoted_on_top(main):
    quiz = {"question": "Is 😀 <b>bold</b>? " * 50, "options": ['"No" & never', "😀" * 200]}
    own = '<button data-hermes-send="Mine?">Ask</button>'
    drawn = main.call("visual", title="W", html=own, follow_ups=["Is a*b ::preview{}?"], quiz=quiz)
    main.reply()
    page = Path(drawn["directive"].split('"')[1]).read_text()
    mine, option, longest, follow_up = map(html.unescape, re.findall('data-hermes-send="(.*?)"', page))
    assert "<b>" not in page
    assert len(longest.encode("utf-16-le")) // 2 <= 500
    assert "right and why" in main.begin(option)
    assert main.reply() == '> Your answer: "No" & never\n\nAn answer.'
    for prompt, quote in ((follow_up, r"Is a\*b ∷preview{}?"), (mine, "Mine?")):
        assert main.begin(prompt) == ""
        assert main.reply() == f"> ↪ {quote}\n\nAn answer."
    main.begin([{"type": "text", "text": "Something else"}])
    assert main.reply() is None


def test_a_messaging_platform_gets_readable_lines(main):
    main.begin()
    card = main.call("branch", topic="@all [x](y)", question="Q")["card"]
    main.call("visual", title="Quiz", quiz={"question": "Which?", "options": ["This", "That"]})
    assert main.reply(f"Text. {card}", platform="telegram") == (
        "Text.\n\nWidget “Quiz”: see it under Study in Loose Ends.\nWhich?\n1. This\n2. That\n\n"
        "↳ Side question parked: “＠all ⟦x⟧(y)”. Find it under Study in Loose Ends."
    )
