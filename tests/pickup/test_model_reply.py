import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.core.errors import LooseEndsError
from loose_ends.pickup.models import CitedPath
from loose_ends.pickup.refreshing.model_reply import parse
from tests.rig.user import answer

CITABLE = {f"{kind}{n}": CitedPath("project", f"/{kind}{n}", "x") for kind in "cp" for n in range(1, 9)}
GOOD = answer({"title": "Good"})


def titles(text, limit=3):
    return [card.title for card in parse(text, CITABLE, limit)]


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{GOOD}\n```",
        f"<think>{answer({'title': 'Draft'})}</think>{GOOD}",
        f"{answer({'title': 'Draft'})}</think>\n{GOOD}",
        f"Sure {{here}} it is:\n{GOOD}\nHope that helps!",
        f'{GOOD} If nothing were open I would say {{"threads": []}}',
        answer({"title": "Good", "summary": "You were parsing <think> tags."}),
        answer({"title": "Good"}, {"title": "Cut off"})[:-40],
        "\ufeff" + GOOD.replace("}]", "},]"),
    ],
)
def test_wrapped_answers_are_parsed(text):
    assert titles(text) == ["Good"]


BAD_CARDS = [{"title": None}, {"title": " "}, {"summary": 5}, {"items": 5}, {"items": ["c99"]}, {"items": []}]


@pytest.mark.parametrize("bad", [*BAD_CARDS, {"title": "GOOD"}])
def test_bad_and_repeated_cards_are_dropped(bad):
    assert titles(answer({"title": "Good"}, bad)) == ["Good"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I cannot.",
        GOOD[:40],
        f"<think>{GOOD}",
        '{"threads": 5}',
        '{"threads": ' + "[" * 99_999,
        answer(*BAD_CARDS),
    ],
    ids=range(7),
)
def test_an_answer_with_no_usable_card_is_502(text):
    with pytest.raises(LooseEndsError) as refused:
        titles(text)
    assert refused.value.status == 502


def test_nothing_unfinished_is_a_valid_answer():
    assert titles('{"threads": []}') == []


def test_fields_are_clipped_and_citations_merged():
    long = dict.fromkeys(("title", "summary", "stopped", "next", "prompt"), "x" * 5000)
    (card,) = parse(answer(long | {"items": ["c1", "C1", "zz", *CITABLE]}), CITABLE, 3)
    lengths = map(
        len, (card.title, card.summary, card.stopped, card.next.label, card.next.prompt, card.items)
    )
    assert list(lengths) == [60, 240, 160, 48, 1500, 6]
    assert titles(answer(*({"title": str(number)} for number in range(12))), limit=2) == ["0", "1"]


@pytest.mark.parametrize(
    "fields", [{"next": None}, {"prompt": ""}, {"prompt": "/memory approve all"}, {"prompt": "!ls"}]
)
def test_a_next_step_needs_both_halves_and_is_never_a_command(fields):
    assert parse(answer(fields), CITABLE, 3)[0].next is None


VALUES = st.recursive(st.none() | st.integers() | st.text() | st.just("c1"), st.lists, max_leaves=4)
THREADS = st.dictionaries(st.sampled_from(["title", "summary", "stopped", "next", "prompt", "items"]), VALUES)


@given(st.lists(THREADS | VALUES, max_size=4), st.text(st.characters(exclude_characters="<")))
def test_a_good_card_survives_any_neighbours_and_every_card_is_whole(others, prose):
    threads = [*json.loads(GOOD)["threads"], *others]
    cards = parse(prose + json.dumps({"threads": threads}), CITABLE, 10)
    assert cards[0].title == "Good"
    assert all(card.title and card.summary and card.items for card in cards)
