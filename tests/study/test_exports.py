"""The glossary and the Anki file."""

import csv
import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from loose_ends.core.text import one_line
from loose_ends.study.anki_fields import as_html
from loose_ends.study.markdown import as_text, with_maths

AWKWARD = '"Quoted",\ttabbed\n# and <b>bold</b> &amp; [sound:a.mp3]'
MARKDOWN = MarkdownIt("commonmark").enable("strikethrough")


def test_the_glossary_nests_what_is_resolved(study, api, main, side, chat_of):
    side.call("resolve", takeaway=AWKWARD, answer="My words", correct=True)
    unfinished = study.opened(side.id, "Still open")
    study.resolve(study.opened(unfinished["session_id"], "Deepest"), r"$\frac{a_1}{b} <= 2 * c$")
    study.post(study.park(main.id, "Dropped"), "drop")
    study.post(study.resolve(study.opened(main.id, "Reopened"), "Old"), "reopen")
    assert api.get(f"/study/glossary?session={side.id}").json()["markdown"].split("\n\n") == [
        "# Normed spaces",
        '- **Cauchy–Schwarz**: "Quoted",\ttabbed\n  \\# and \\<b>bold\\</b> \\&amp; [sound:a.mp3]\n'
        "  - In my words: My words",
        "### Still open",
        "- **Deepest**: $\\frac{a_1}{b} <= 2 * c$\n",
    ]
    assert api.get("/study/glossary?session=unknown").json() == {"markdown": "", "count": 0}


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*"\\`*_~<>=&#[]()!:@a1 ", "amp;", "b>", "a.b"]), min_size=1, max_size=10))
def test_any_words_stay_text_in_markdown(pieces):
    if words := one_line("".join(pieces)):
        text, shown = as_text(words), html.escape(words, quote=False)
        assert MARKDOWN.renderInline(f"**{text}**: {text}") == f"<strong>{shown}</strong>: {shown}"
        assert MARKDOWN.render(f"# {text}") == f"<h1>{shown}</h1>\n"


def test_the_glossary_keeps_maths_and_lines(study, api, main, side):
    maths = r"$\|x\|_2 = \sqrt{\sum_{i} x_i^2}$, $A^*$ and $0<x<a[i][j]$"
    side.call("resolve", takeaway=f"{maths}\n$$\na_{{1}}\n+ b\n$$", answer="def f():\n    pass", correct=True)
    assert api.get("/study/glossary").json()["markdown"].split("**: ")[1] == (
        f"{maths}\n  $$\n  a_{{1}}\n  + b\n  $$\n  - In my words: def f():\n        pass\n"
    )


def test_markup_stays_text_between_dollar_signs_and_on_later_lines():
    for words in (
        *(f"${each}$" for each in ("<b>a</b>", "[a](b)", "**a**", "a *b* c", "`a`", "&amp;", "<ab:c>")),
        "$<a b='$'>",
        "$5 for a*b*c or $6",
        "$$\n<div\n$$",
        "a\n# b\n> c\n- d\n  * e\n1. f\n===\n```\n\n    <b>",
    ):
        shown = MARKDOWN.render(f"- {with_maths(words, 2)}")
        item = re.sub("</?p>", "", shown).removeprefix("<ul>\n<li>").removesuffix("</li>\n</ul>\n")
        assert item.split() == html.escape(words, quote=False).split()


def test_anki_cards_keep_their_text_and_their_ids(study, api, main):
    def notes():
        lines = api.get("/study/anki").json()["text"].splitlines()
        assert {"#separator:Tab", "#html:true", "#guid column:1", "#tags column:5"} <= set(lines[:6])
        return list(csv.reader(lines[6:], delimiter="\t"))

    node = study.resolve(study.opened(main.id, "T", question="#1: a < b?"), AWKWARD)
    study.park(main.id, "Unresolved")
    ((guid, front, back, _, tags),) = notes()
    assert (front, tags) == ("#1: a &lt; b?", "study::normed-spaces")
    assert (html.unescape(back.replace("<br>", "\n")), re.findall(r"<\w+>|\[", back)) == (AWKWARD, ["<br>"])
    study.resolve(node, "Now $x^2$")
    assert [note[:3] for note in notes()] == [[guid, front, r"Now \(x^2\)"]]


@pytest.mark.parametrize(
    ("words", "field"),
    [
        (r"$a<b$ and the $n$th $\frac{1}{2}$", r"\(a&lt;b\) and the \(n\)th \(\frac{1}{2}\)"),
        ("So\n$$\na[1]\n$$", r"So<br>\[<br>a&#91;1]<br>\]"),
        ("长度是$x$，$2x$ or $5$", r"长度是\(x\)，\(2x\) or \(5\)"),
        ("It costs $5 ($x$ each), or $6", r"It costs $5 (\(x\) each), or $6"),
        ("`$a$` is $a$", r"`$a$` is \(a\)"),
        (r"\(a\) and \[b\]", r"\(a\) and \[b\]"),
        (r"`s/\(a\)/b/`", r"<code>`s/\(a\)/b/`</code>"),
        ("$$sound:a.mp3$$", r"\&#91;sound:a.mp3\]"),
    ],
)
def test_anki_gets_its_own_maths_delimiters(words, field):
    assert as_html(words) == field


@pytest.mark.parametrize(
    "words",
    [
        *("$5 or $6", "$5-$10", "5$/10$", "US$5 and CA$7", "$5 for tea and 6$", r"\$a\$", "$5, $$"),
        *("$HOME/$USER", "${a}${b}", "$PATH:$HOME", "``a ` $b$``", "```sh\necho $a$b\n```", "So:\n\n    $a$"),
    ],
)
def test_prices_and_code_stay_as_they_are_for_anki(words):
    assert as_html(words) == words.replace("\n", "<br>")
