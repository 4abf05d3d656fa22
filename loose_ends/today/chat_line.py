"""Splits what follows `/le` into a row's number and the words for that row."""

import re
from typing import NamedTuple

from ..actions.vocabulary import could_be_command, folded
from ..actions.words import NoSuchActionError, first_word, is_polite, unquoted
from ..core.errors import LooseEndsError
from ..core.text import one_line
from . import snoozes

_ROW = re.compile(r"[\s\"'“”‘’]*[#＃]?\s*(\d{1,9})(?:([.,:;)。\"'“”‘’]+)(?!\d)|\s|$)(.*)", re.DOTALL)
_VERBS_FIRST = ("show", "done", "dismiss", "answer", "snooze", "wake")
_UNITS = re.compile(r"(\d+) ?(?:(m)in(?:ute)?|(h)(?:ou)?r|(d)ay|(w)eek)s?")


class RowLine(NamedTuple):
    number: int
    words: str


def parse(typed: str) -> RowLine | None:
    """None if it names no row. The verb may come first, and then nothing doubtful may follow."""
    if named := _ROW.fullmatch(typed):
        number, words = int(named[1]), named[3].strip()
        if "," in (named[2] or "") and re.match(r"#?\d", words):
            raise NoSuchActionError(
                f"A command takes one row. To answer it, send: /le {number} {one_line(words, 80)}"
            )
        return RowLine(number, words)
    verb, rest = first_word(typed)
    if verb not in _VERBS_FIRST or not (named := _ROW.fullmatch(rest)):
        return None
    number, words = int(named[1]), named[3].strip()
    if verb == "snooze" or (verb == "answer" and not could_be_command(words, ())):
        return RowLine(number, f"{verb} {words}".strip())
    if verb != "answer" and is_polite(words):
        return RowLine(number, verb)
    line = f"/le {number} {verb} {one_line(words, 80)}" if verb == "answer" else f"/le {number} {verb}"
    raise NoSuchActionError(f"A command takes one row, and that could be several. Send: {line}")


def verb_of(words: str) -> str | None:
    """Which of the chat's own commands the words are, if any."""
    word, rest = first_word(unquoted(words))
    if word == "snooze" or (word in ("show", "help", "undo", "wake") and is_polite(rest)):
        return "show" if word == "help" else word
    return "show" if not folded(words).strip("?？ ") else None


def time_in(line: RowLine, takes_text: bool) -> float:
    """When a snooze ends."""
    when = re.sub("^(for|until|till) ", "", folded(first_word(unquoted(line.words))[1])) or "tomorrow"
    when = re.sub("^(an?|one|next) ", "1 ", when)
    if span := _UNITS.fullmatch(when):
        when = "".join(filter(None, span.groups()))
    try:
        return snoozes.parse_time(when)
    except LooseEndsError as error:
        answer = f"/le {line.number} answer {one_line(line.words, 80)}"
        hint = f"\nTo send those words as your answer: {answer}" if takes_text else ""
        raise NoSuchActionError(f"{error.detail}{hint}") from None
