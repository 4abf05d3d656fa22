"""Which of a row's actions the words after `/le 12` mean, as typed on a phone. What is unclear is refused."""

import re
import unicodedata
from typing import NamedTuple

from ..core.errors import LooseEndsError
from ..core.items import Action, Item
from ..core.text import one_line

_QUOTES = "\"'“”„‟‘’‚«»「」"
_STRAIGHT = str.maketrans("“”„‟‘’‚_–—", '""""\'\'\' --')
_QUOTED = re.compile(f'[{_QUOTES}]([^"“”„«»「」]*)[{_QUOTES}][.。]?')
# "no problem" is not a no, so a note has to be set off from its option.
_BEFORE_NOTE = re.compile(r"\s+--note\s+|[,:;.]\s+|[，：]|\s+[-–—]+\s+|\n")
_SHORT = {"y": "yes", "n": "no"}
_PLAIN_OPTIONS = ({"yes", "no"}, {"done"})


class Choice(NamedTuple):
    action: Action
    text: str | None = None
    note: str | None = None


def folded(text: str) -> str:
    """Without what a phone's keyboard adds: capitals, curly quotes and a full stop."""
    straight = unicodedata.normalize("NFKC", text).translate(_STRAIGHT).casefold()
    return " ".join(straight.split()).strip(f"{_QUOTES}.。!★ ")


def unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text := text.strip())
    return quoted[1].strip() if quoted else text


def first_word(text: str) -> tuple[str, str]:
    first, rest, *_ = [*text.split(None, 1), "", ""]
    return folded(first).rstrip(":,"), rest.strip()


def offered(item: Item) -> list[Action]:
    return [action for action in item.actions if "chat" in action.doors and not action.needs_screen]


def is_choice(item: Item) -> bool:
    """Whether its options are the asker's own words, and not yes and no, or a button beside a text box."""
    answers = [action for action in offered(item) if action.is_answer]
    is_closed = bool(answers) and all(action.kind == "answer" for action in answers)
    return is_closed and {action.text for action in answers} not in _PLAIN_OPTIONS


def has_numbers_for_options(item: Item) -> bool:
    return any(folded(action.text or "").isdigit() for action in _options(item))


def words_for(item: Item, action: Action) -> str:
    """The fewest that `choose` takes for this action."""
    if action.kind == "write_answer":
        return "YOUR ANSWER" if action.id == "answer" else f"{_name(action)} TEXT"
    if action in (options := _options(item)):
        if not is_choice(item):
            return action.text or ""
        place = str(options.index(action) + 1)
        if has_numbers_for_options(item):
            place = action.text or place
        return place
    return "done" if action.verb == "done" and not action.confirmation else _name(action)


def choose(item: Item, number: int | None, typed: str) -> Choice:
    start = f"/le {number}"
    word, rest = first_word(typed := unquoted(typed))
    if word == "answer":
        if found := rest and _answer(item, unquoted(rest), is_forced=True):
            return found
        raise _unclear(item, start)
    if found := _option(item, typed) or _named(item, typed):
        return found
    if (verb := folded(typed)) in ("done", "dismiss"):
        return _by_verb(item, start, verb)
    if found := _answer(item, typed, is_forced=False):
        return found
    raise _unclear(item, start)


def _options(item: Item) -> list[Action]:
    """Beside a text box, "1" is an answer in itself."""
    actions = offered(item)
    has_box = any(action.kind == "write_answer" and action.id == "answer" for action in actions)
    return [] if has_box else [action for action in actions if action.kind == "answer"]


def _option(item: Item, typed: str) -> Choice | None:
    options, word = _options(item), folded(typed)
    if exact := [action for action in options if action.text == typed]:
        return Choice(exact[0])
    alike = [action for action in options if folded(action.text or "") in (word, _SHORT.get(word))]
    if word and alike:
        return Choice(alike[0]) if len(alike) == 1 else None
    by_place = {str(place): action for place, action in enumerate(options, 1)}
    action = None if has_numbers_for_options(item) else by_place.get(word.removeprefix("#"))
    return Choice(action) if action else None


def _answer(item: Item, typed: str, is_forced: bool) -> Choice | None:
    """Bare words go only to a plain question. "Looks good" must not be sent as a request for changes."""
    if found := _option(item, typed):
        return found
    for mark in _BEFORE_NOTE.finditer(typed[:1000]):
        if found := _option(item, typed[: mark.start()]):
            return found._replace(note=typed[mark.end() :].strip() or None)
    boxes = [action for action in offered(item) if action.kind == "write_answer" and not action.confirmation]
    box = next((each for each in boxes if each.id == "answer" or (is_forced and each.verb == "answer")), None)
    return Choice(box, typed) if box else None


def _named(item: Item, typed: str) -> Choice | None:
    """An action by its name or label. One of another door is chosen too, so that it is refused as such."""
    for action in item.actions:
        if action.needs_screen or action.id == "answer":
            continue
        for name in (_name(action), folded(action.label)):
            *head, rest = [*typed.split(None, len(name.split())), ""][: len(name.split()) + 1]
            takes_text = action.kind == "write_answer"
            if folded(" ".join(head)).rstrip(":,") == name and (takes_text or not rest):
                return Choice(action, unquoted(rest) if takes_text else None)
    return None


def _by_verb(item: Item, start: str, verb: str) -> Choice:
    actions = [action for action in item.actions if not action.needs_screen]
    found = [action for action in actions if action.verb == verb]
    if not found and not any(action.is_answer for action in actions):
        found = [action for action in actions if action.verb == "dismiss"]
    if not found:
        is_question = any(action.id == "answer" for action in offered(item))
        raise _unclear(item, start, f"To send that word as your answer: {start} answer {verb}" * is_question)
    if found[0].confirmation and "chat" in found[0].doors:
        raise _refusal(f"{found[0].confirmation} If so, send: {start} {_name(found[0])}")
    return Choice(found[0])


def _name(action: Action) -> str:
    return folded(action.id.partition("/")[0])


def _unclear(item: Item, start: str, hint: str = "") -> LooseEndsError:
    lines = [f"{start} {one_line(words_for(item, action), 60)}" for action in offered(item)]
    if not lines:
        return _refusal(f"That row is closed at your desk. To put it aside, send: {start} snooze 3d")
    return _refusal(hint or f"That row takes: {' or '.join(lines)}")


def _refusal(detail: str) -> LooseEndsError:
    return LooseEndsError("NO_SUCH_ACTION", f"Nothing was done. {detail}", 422)
