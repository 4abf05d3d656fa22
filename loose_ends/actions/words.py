"""Which of a row's actions some typed words mean, in a terminal or a chat. What is unclear is refused."""

import re
import shlex
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ..core.errors import LooseEndsError
from ..core.items import Action, Door, Item
from ..core.secrets import mask
from ..core.text import one_line
from ..sources import Choice
from .vocabulary import (
    POLITE,
    QUOTES,
    ROW_VERBS,
    could_be_command,
    folded,
    has_second_command,
    is_only_command_words,
    words_of,
)

MAX_TYPED = 30_000
_QUOTED = re.compile(f"[{QUOTES}](?!.* [‘'])([^\"“”„«»「」]*)[{QUOTES}][.。]?")
_NOTE_FLAG = re.compile(r"(?:^|\s+)(?:--|\u2014|\u2013)note(?:\s+|=)")
# "no problem" is not a no, so a note has to be set off from its option.
_BEFORE_NOTE = re.compile(r"[,:;.]\s+|[，：]|\s+[-–—]+\s+|\n")
_THANKS = re.compile(r"(?i)(?:^|[\s,]+)(?:please|pls|plz|thanks|thank you|thx)[.!]*\Z")
# What reaches a chat or a terminal unchanged, and can be sent back as it stands.
_SURVIVES = re.compile(r"(?!-)(?:[^\W_]|[,.?!'’%$€£+]|:(?=\d)|[ -](?![ -])){1,80}")
_PLACEHOLDER = re.compile(r"YOUR (ANSWER|WORDS)|^(?i:your answer)\W*$|^(\S+ ){0,2}TEXT$")
_SHORT = {"y": "yes", "n": "no"}
_PLAIN_OPTIONS = ({"yes", "no"}, {"done"})


class NoSuchActionError(LooseEndsError):
    def __init__(self, detail: str, was_offered: bool = False) -> None:
        super().__init__("NO_SUCH_ACTION", f"Nothing was done. {detail}", 422)
        # Its id names a subject, such as a write's digest, which the row must once have had.
        self.was_offered = was_offered


class Line(NamedTuple):
    """Where words were typed."""

    door: Door
    # What stands before them, as in `/le 12`, for a refusal to give a line that works.
    start: str
    # The numbers of Today's other rows.
    rows: Container[int] = ()

    def with_words(self, *words: str) -> str:
        """Gives the whole line, as it has to be typed there."""
        return " ".join([self.start, *(map(shlex.quote, words) if self.door == "terminal" else words)])

    def to_answer(self, typed: str) -> str:
        return self.with_words("answer", _echo(typed))

    def for_action(self, item: Item, action: Action) -> str:
        words = words_for(item, action, self.door)
        return f"{self.start} {words}" if action.kind == "write_answer" else self.with_words(words)


def choose(item: Item, typed: str, line: Line) -> Choice:
    """Picks the action that the words mean.

    A command goes before an option, and an option before free text.
    """
    _require_own_words(typed)
    word, rest = first_word(typed := unquoted(typed))
    if word == "answer":
        return answer(item, rest, line)
    if found := _offered_action(item, typed, line):
        return found
    box = next((each for each in item.actions if each.kind == "write_answer" and each.id == "answer"), None)
    text, note = _split_note(typed)
    if box and not could_be_command(text, line.rows):
        return Choice(box, text, note)
    if not box and rest and (option := _option(item, word)):
        with_note = line.with_words(words_for(item, option), "--note", _echo(rest))
        raise _unclear(item, line, with_note, "To give an option with that note")
    raise _unclear(item, line, line.to_answer(typed) if box and words_of(typed) else "")


def answer(item: Item, typed: str, line: Line) -> Choice:
    """Reads the words that follow `answer`, which makes any of them an answer."""
    _require_own_words(typed)
    if found := _option_with_note(item, typed := unquoted(typed), line):
        return found
    boxes = [each for each in item.actions if each.kind == "write_answer" and each.verb == "answer"]
    if typed.strip("?？ ") and boxes and not boxes[0].confirmation:
        return Choice(boxes[0], *_split_note(typed))
    raise _unclear(item, line)


def by_id(item: Item, action_id: str, text: str | None, note: str | None) -> Choice:
    """Picks an action by its id, for a button or a script.

    The id can name an option or a verb too, but free text is never guessed at.
    """
    for action in item.actions:
        if action.id == action_id:
            return Choice(action, text or (action.text if action.kind == "answer" else None), note)
    line = Line("page", "action:")
    if action_id == "answer" and text:
        return replace(answer(item, text, line), note=note)
    # Not by a name without its subject: `approve` would reach a write that was never shown.
    found = None if text else _offered_action(item, action_id[:MAX_TYPED], line)
    if found and not found.note and "/" not in found.action.id:
        return replace(found, note=note)
    names = ", ".join(action.id for action in item.actions if not action.needs_screen) or "none"
    detail = f"That row has no action “{one_line(action_id, 60)}”. It has: {names}."
    raise NoSuchActionError(detail, was_offered=bool(re.search("[/:]", action_id)))


def option_meant(options: Sequence[str], typed: str) -> int | None:
    """Finds the place of the one option that the words or the number name."""
    word = folded(typed)
    exact = [at for at, text in enumerate(options) if text == typed]
    alike = [at for at, text in enumerate(options) if word and folded(text) in (word, _SHORT.get(word))]
    if found := exact or alike:
        return found[0] if len(found) == 1 else None
    places = {str(at + 1): at for at in range(len(options))}
    # Beside "4 GB" and "1 GB", a 1 could be either.
    rivals = [at for at, text in enumerate(options) if words_of(text)[:1] == [word]]
    has_bare_numbers = any(folded(text).isdigit() for text in options)
    return None if has_bare_numbers or rivals not in ([], [places.get(word)]) else places.get(word)


def words_for(item: Item, action: Action, door: Door = "chat") -> str:
    """Gives the fewest words that `choose` takes for this action."""
    if action.kind == "write_answer":
        return "YOUR ANSWER" if action.id == "answer" else f"{_name(action)} TEXT"
    options = _options(item)
    tries = ["done"] if action.verb == "done" else []
    if action in options:
        place = str(options.index(action) + 1)
        tries += [place, action.text or ""] if is_choice(item) else [action.text or ""]
    for words in filter(_SURVIVES.fullmatch, (*tries, _name(action))):
        with suppress(NoSuchActionError):
            if (found := _offered_action(item, words, Line(door, ""))) and found.action == action:
                return words
    return action.id


def offered(item: Item, door: Door) -> list[Action]:
    return [action for action in item.actions if door in action.doors and not action.needs_screen]


def is_choice(item: Item) -> bool:
    """Says whether its options are the asker's own words, and not yes and no."""
    options = _options(item)
    return bool(options) and {action.text for action in options} not in _PLAIN_OPTIONS


def unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text := text.strip())
    return quoted[1].strip() if quoted else text


def first_word(text: str) -> tuple[str, str]:
    first, rest, *_ = [*text.split(None, 1), "", ""]
    return folded(first).rstrip(":,"), rest.strip()


def is_polite(text: str) -> bool:
    """Says whether the text adds nothing to a command."""
    return set(words_of(text)) <= POLITE


def without_thanks(typed: str) -> str:
    return _THANKS.sub("", typed) if len(typed) <= 200 else typed


def _require_own_words(typed: str) -> None:
    """Refuses words that are too long, or hold a placeholder or a second command.

    Even after `answer`, these are not what the owner meant to send.
    """
    if len(typed) > MAX_TYPED:
        raise NoSuchActionError(f"That is over the limit of {MAX_TYPED:,} characters.")
    if _PLACEHOLDER.search(typed.strip()):
        raise NoSuchActionError("Write your own words in place of those in capitals.")
    if has_second_command(typed):
        raise NoSuchActionError("That is more than one command. Send each as a message of its own.")


def _echo(typed: str) -> str:
    """Gives the words for a line to be copied, or a placeholder where a cut or a mask would change them."""
    return typed if _SURVIVES.fullmatch(typed) and mask(typed) == typed else "YOUR WORDS"


def _offered_action(item: Item, typed: str, line: Line) -> Choice | None:
    """Finds the action that the words name: by its name, by its verb or as an option.

    An option that starts like a command has to be given by its number.
    """
    found = _by_name(item, typed) or _by_verb(item, typed, line)
    is_verb = first_word(typed)[0] in (*ROW_VERBS, "help")
    found = found or (None if is_verb else _option_with_note(item, typed, line))
    if not found and (bare := without_thanks(typed)) not in (typed, ""):
        found = _offered_action(item, bare, line)
    return found


def _options(item: Item) -> list[Action]:
    return [action for action in item.actions if action.id.startswith("answer-")]


def _split_note(typed: str) -> tuple[str, str | None]:
    text, *note = _NOTE_FLAG.split(typed, maxsplit=1)
    return text, unquoted(note[0]) or None if note else None


def _option(item: Item, typed: str) -> Action | None:
    for action in item.actions:
        is_called = action not in _options(item) and folded(typed) == folded(action.label)
        if action.kind == "answer" and (folded(typed) == folded(action.id) or is_called):
            return action
    at = option_meant([action.text or "" for action in _options(item)], typed)
    return None if at is None else _options(item)[at]


def _option_with_note(item: Item, typed: str, line: Line) -> Choice | None:
    text, note = _split_note(typed)
    if action := _option(item, text):
        return Choice(action, action.text, note)
    # The longest first, since an option can hold a comma or a dash itself.
    for mark in reversed(list(_BEFORE_NOTE.finditer(text[:1000])) if note is None else []):
        head, note = text[: mark.start()], text[mark.end() :].strip()
        if not (action := _option(item, head)):
            continue
        others = [each for each in _options(item) if each != action]
        could_be_longer = any(
            words_of(each.text or "")[: len(words_of(head))] == words_of(head) for each in others
        )
        is_command = could_be_command(note, line.rows, True) or (
            folded(head).lstrip("#").isdigit() and not is_polite(note) and is_only_command_words(text)
        )
        if could_be_longer or (note and (_names_another(item, note, others) or is_command)):
            with_note = line.with_words(words_for(item, action), "--note", _echo(note))
            raise _unclear(item, line, with_note, "To give an option with that note")
        return Choice(action, action.text, note or None)
    return None


def _names_another(item: Item, note: str, others: list[Action]) -> bool:
    """Says whether the note names another option, as a correction does: “2, sorry I mean 1”.

    A yes or a no counts only where it stands for itself.
    """
    said = words_of(note)
    after = (
        word for before, word in pairwise(said) if before in ("mean", "meant", "sorry", "actually", "wait")
    )
    first = [] if is_choice(item) else said[:1]
    if any(_option(item, each) in others for each in (note, *first, *after, *said[-1:])):
        return True
    named = (" ".join(words_of(each.text or "")) for each in others if is_choice(item))
    return any(f" {each} " in f" {' '.join(said)} " for each in named if each)


def _by_name(item: Item, typed: str) -> Choice | None:
    """Finds an action by its id or its label.

    One of another door is chosen too, so that it is refused as such.
    """
    actions = [action for action in item.actions if action.kind != "answer" and action.id != "answer"]
    first, rest, *_ = [*typed.split(None, 1), "", ""]
    found = [(len(first), action, rest) for action in actions if first in _ids(action)]
    for action in (each for each in actions if not (each.needs_screen or _has_subject(each))):
        for name in {_name(action), folded(action.label)}:
            *head, rest = [*typed.split(None, len(name.split())), ""][: len(name.split()) + 1]
            if folded(" ".join(head)).rstrip(":,") == name:
                found.append((len(name) - 1, action, rest))
    fitting = [each for each in found if each[1].kind == "write_answer" or not each[2]]
    longest = {each[1].id: each for each in fitting if each[0] == max(length for length, *_ in fitting)}
    if len(longest) != 1:
        return None
    _, action, rest = next(iter(longest.values()))
    text = unquoted(re.sub(r"^[-–—:]+\s+", "", rest))
    # A commit's message stays on this machine, but these words would set a worker going.
    is_joined_on = first_word(text)[0] in ("and", "then", "&", "&&", "+")
    if text and action.is_answer and ("chat" in action.doors or is_joined_on) and is_only_command_words(text):
        raise NoSuchActionError(f"“{one_line(text, 40)}” could be a command. Say it in other words.")
    return Choice(action, text or None)


def _by_verb(item: Item, typed: str, line: Line) -> Choice | None:
    """Finds the action that `done` or `dismiss` means.

    They stand only for what closes a row. Approving or pushing has to be named.
    """
    text, note = _split_note(typed)
    if (verb := folded(text)) not in ("done", "dismiss"):
        return None
    actions = [action for action in item.actions if not action.needs_screen]
    found = [action for action in actions if action.verb == verb]
    if not found and not any(action.is_answer for action in actions):
        found = [action for action in actions if action.verb == "dismiss"]
    if not found:
        return None
    action = found[0]
    is_mere_closing = "chat" in action.doors or (verb == action.verb == "dismiss" and action.can_undo)
    if line.door in action.doors and (action.confirmation or not is_mere_closing):
        meaning = f"On that row, “{verb}” would be “{action.label}”. {action.confirmation or ''}".strip()
        raise NoSuchActionError(f"{meaning} If you mean that: {line.start} {_name(action)}")
    return Choice(action, action.text if action.kind == "answer" else None, note)


def _name(action: Action) -> str:
    """Gives the name by which an action is typed.

    What follows a colon, such as a branch, is never folded: `fix` and `Fix` are two branches.
    """
    return action.id if _has_subject(action) else folded(action.id.partition("/")[0])


def _ids(action: Action) -> tuple[str, ...]:
    """Lists the ids that an action goes by. A bare `push` whose subject is main also goes by `push:main`."""
    return (action.id, f"{action.id}:{action.subject}") if action.subject else (action.id,)


def _has_subject(action: Action) -> bool:
    return ":" in action.id.partition("/")[0]


def _unclear(
    item: Item, line: Line, other: str = "", purpose: str = "To send those words as your answer"
) -> NoSuchActionError:
    actions = [
        each for each in offered(item, line.door) if not (each.is_extra or (other and each.id == "answer"))
    ]
    lines = [line.for_action(item, action) for action in actions]
    if not (lines or other):
        aside = f" To put it aside, send: {line.start} snooze 3d" if line.door == "chat" else ""
        return NoSuchActionError(f"That row cannot be closed here.{aside}")
    takes = f"That row takes: {' or '.join(lines)}" if lines else ""
    return NoSuchActionError(
        f"That could mean more than one thing. {takes}\n{purpose}: {other}" if other else takes
    )
