"""Splits what follows `/le` into a row's number and the words for that row."""

import re
from typing import NamedTuple

from ...actions.vocabulary import could_be_command, folded
from ...actions.words import Line, NoSuchActionError, first_word, is_polite, unquoted, without_thanks
from ...core.errors import LooseEndsError
from .. import snoozes

_ROW = re.compile(r"[\s\"'“”‘’]*[#＃]?\s*(\d{1,9})(?:([.,:;)。\"'“”‘’]+)(?!\d)|\s|$)(.*)", re.DOTALL)
_VERBS_FIRST = ("show", "done", "dismiss", "answer", "snooze", "wake")


class RowLine(NamedTuple):
    number: int
    words: str


def parse(typed: str) -> RowLine | None:
    """Splits a line into a row's number and its words, or gives None if it names no row.

    The verb may come first, and then nothing doubtful may follow.
    """
    if named := _ROW.fullmatch(typed):
        number, words = int(named[1]), named[3].strip()
        if "," in (named[2] or "") and re.match(r"#?\d", words):
            line = Line("chat", f"/le {number}").to_answer(words)
            raise NoSuchActionError(f"A command takes one row. To send the rest as your answer: {line}")
        return RowLine(number, words)
    verb, rest = first_word(typed)
    if verb not in _VERBS_FIRST or not (named := _ROW.fullmatch(rest)):
        return None
    number, words = int(named[1]), named[3].strip()
    if verb == "snooze" or (verb == "answer" and not could_be_command(words, ())):
        return RowLine(number, f"{verb} {words}".strip())
    if verb != "answer" and is_polite(words):
        return RowLine(number, verb)
    line = Line("chat", f"/le {number}").to_answer(words) if verb == "answer" else f"/le {number} {verb}"
    raise NoSuchActionError(f"A command takes one row, and that could be several. Send: {line}")


def verb_of(words: str) -> str | None:
    """Says which of the chat's own commands the words are, if any."""
    word, rest = first_word(unquoted(words))
    if word == "snooze" or (word in ("show", "help", "undo", "wake") and is_polite(rest)):
        return "show" if word == "help" else word
    return "show" if not folded(words).strip("?？ ") else None


def time_in(words: str, answer_line: Line | None) -> float:
    """Reads when the snooze that the words ask for ends.

    `answer_line` is given if the row takes a text answer.
    """
    try:
        return snoozes.parse_time(folded(without_thanks(first_word(unquoted(words))[1])) or "tomorrow")
    except LooseEndsError as error:
        hint = f"\nTo send those words as your answer: {answer_line.to_answer(words)}" if answer_line else ""
        raise NoSuchActionError(f"{error.detail}{hint}") from None
