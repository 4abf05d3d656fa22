"""What the parser of typed words promises, for any sentence."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loose_ends.actions import words
from loose_ends.actions.vocabulary import COMMAND_WORDS
from loose_ends.core.errors import LooseEndsError
from loose_ends.core.items import EVERY_DOOR, Action, Item
from loose_ends.today.phone import chat_line
from loose_ends.wiring.today import for_chat as le
from tests.rig.kanban import Board

BOX = Action("answer", "Answer", "write_answer", verb="answer", doors=EVERY_DOOR)
DISMISS = Action("dismiss", "Dismiss", "post", verb="dismiss", can_undo=True, doors=EVERY_DOOR)
# Written out as well, so that a command which the vocabulary forgets is still tried.
IN_THE_MANUAL = (
    "show done dismiss snooze snoozed wake undo more help run pause merge squash approve tidy push clear"
)
WORDS = sorted({*COMMAND_WORDS, *IN_THE_MANUAL.split()} - {"answer"})

tokens = st.one_of(
    st.sampled_from(WORDS).flatmap(lambda word: st.sampled_from([word, word.upper(), word.capitalize()])),
    st.integers(0, 40).flatmap(lambda number: st.sampled_from([f"{number}", f"#{number}", f"{number}d"])),
)
gaps = st.sampled_from([" ", " ", "  ", ", ", "\n", "; ", " and ", " - ", ": ", "\N{NO-BREAK SPACE}"])
sentences = st.builds(
    lambda first, rest, end: first + "".join(gap + token for gap, token in rest) + end,
    tokens,
    st.lists(st.tuples(gaps, tokens), max_size=4),
    st.sampled_from(["", ".", "?", "!", " please", " it", " thanks"]),
)


def row(*options, has_box=True):
    buttons = [
        Action(f"answer-{at}", text, "answer", text=text, verb="answer", doors=EVERY_DOOR)
        for at, text in enumerate(options, 1)
    ]
    return Item("toy:1", "toy", "needs_you", None, "Well?", "", 0, (*buttons, *[BOX] * has_box, DISMISS))


def chosen(item, typed, door="chat"):
    try:
        return words.choose(item, typed, words.Line(door, "/le 1", {2, 3}))
    except LooseEndsError:
        return None


@pytest.mark.parametrize("door", ["chat", "terminal"])
@settings(max_examples=600)
@given(typed=sentences)
def test_no_sentence_of_command_words_and_numbers_is_an_answer(door, typed):
    assert (choice := chosen(row(), typed, door)) is None or (choice.action, choice.text) == (DISMISS, None)


@settings(max_examples=600)
@given(sentences)
def test_nor_is_it_a_note_or_free_text_beside_options(typed):
    choice = chosen(row("Red", "Blue"), typed)
    assert choice is None or (choice.action != BOX and choice.note is None), choice


@settings(max_examples=600)
@given(sentences)
def test_nor_when_a_row_is_picked_out_of_it(typed):
    try:
        line = chat_line.parse(typed)
    except LooseEndsError:
        return
    choice = line and not chat_line.verb_of(line.words) and chosen(row(), line.words)
    assert not choice or choice.action == DISMISS


@given(sentences)
def test_after_answer_any_of_them_is_sent_whole(typed):
    choice = chosen(row(), f"answer {typed}")
    assert (choice.action, choice.text) == (BOX, typed)


@given(st.lists(st.one_of(sentences, st.text("ab 12,-—", min_size=1, max_size=9)), min_size=1, max_size=4))
def test_every_option_can_be_given_with_the_words_that_are_printed_for_it(options):
    item = row(*dict.fromkeys(filter(None, (" ".join(each.split()) for each in options))), has_box=False)
    for action in item.actions:
        choice = chosen(item, words.words_for(item, action))
        assert (choice.action, choice.note) == (action, None)


@pytest.mark.parametrize(
    "typed",
    [
        "Ship it",
        "none",
        "dont",
        "Friday, 2 pm",
        "wait until Friday",
        "Use 2 replicas",
        "Use Postgres 16",
        "make it blue",
        "run it on staging first",
        "15 %",
        "€40",
        "👍",
    ],
)
def test_an_ordinary_answer_needs_no_keyword(typed):
    assert chosen(row(), typed).text == typed


@pytest.mark.parametrize(
    "typed",
    ["go ahead; dismiss 2", "ship it and snooze 2", "ship it. 2 dismiss", "blue. 2 red", "shoe", "dine",
     "fismiss", "sneeze 3d", "dis miss", "un do", "snoozing until Friday", "remind me tomorrow",
     "close this card", "wait, undo", "what?", "oops undo", "x", "snz 3d", "request change use x",
     "yeah done", "tell me more", "2, sorry I mean 1", "Red, blue and green",
     "lets snooze this until monday",
     "answer 8080\n/le 10 yes", "Red --note staging\n/le 10 no", "answer YOUR ANSWER", "Your answer",
     "Red, but only staging. Dismiss 3", "answer ?"],
)  # fmt: skip
def test_a_slip_or_a_second_command_is_no_answer(typed):
    assert chosen(row("Red", "Blue"), typed) is None


@pytest.mark.parametrize("typed", ["no, I mean yes go ahead", "yes, sorry no, keep it", "yes, no wait"])
def test_a_correction_is_not_taken_as_its_first_word(typed):
    assert chosen(row("yes", "no", has_box=False), typed) is None


@pytest.mark.parametrize("typed", ["push:fix", "push:api-v2", "Push:Fix"])
def test_a_branch_is_named_exactly(typed):
    pushes = [Action(f"push:{name}", "Push it", "post", doors=EVERY_DOOR) for name in ("Fix", "api--v2")]
    item = Item("toy:1", "toy", "at_risk", None, "app", "", 0, tuple(pushes))
    assert chosen(item, typed) is None and chosen(item, "push:Fix").action == pushes[0]


@pytest.mark.parametrize(
    "typed", ["dismiss 1 2", "show 1 please", "1 dismiss it", "1 ?", "1 2", "1 done 2 done"]
)
def test_a_blocked_card_stays_blocked(user, typed):
    board = Board(user.root)
    card = board.block(board.create())
    le("")
    said = le(typed)
    assert (board.status(card), board.comments(card)) == ("blocked", []), said
    if suggested := re.search(r"as your answer: /le (.*)", said):
        assert "The card has your answer" in le(suggested[1])


def test_a_leading_point_belongs_to_its_number_and_hiding_for_days_is_no_answer():
    assert chosen(row("0.5", "5", "50"), ".5").action.text == "0.5"
    assert (chosen(row(), "hide for 3 days"), chosen(row(), "3 days").text) == (None, "3 days")


def test_a_flag_among_unquoted_words_is_not_cut_out_of_the_answer(command):
    command("corkboard", "add", "How?", "--kind", "text")
    command("today")
    assert "in quotes" in command("today", "do", "1", "use", "npm", "install", "--yes").err


def test_only_quotes_around_all_of_it_are_taken_off():
    assert [chosen(row(), each).text for each in ("'main' not 'dev'", "'it's fine'")] == [
        "'main' not 'dev'",
        "it's fine",
    ]
