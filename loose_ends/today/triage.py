"""What every door does with a row: show its detail, act on it, snooze it, and undo."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass

from ..core.details import Block, Detail, TextBlock
from ..core.errors import LooseEndsError, as_known, invalid
from ..core.items import Action, Door, Item
from ..core.locks import Lock
from ..core.text import one_line
from ..hermes import config, homes
from ..hermes.homes import Profile
from ..sources import Performed, Source, UndoToken
from . import history, numbers, ranking, service, shown, snoozes
from .models import Acted, ItemDetail, Row, RowDetail, Snooze, Undone
from .service import Sources
from .store import hashed

WAIT_SECONDS = 60
# The source that the log names for a snooze.
_TODAY = "today"


@dataclass(frozen=True)
class Request:
    row: str
    action: str
    door: Door
    text: str | None = None
    note: str | None = None
    # The revision that the user saw.
    revision: str | float | None = None
    # Chosen by the caller, so that sending the request again does nothing twice.
    key: str | None = None
    is_from_agent: bool = False


def detail(profile: Profile, sources: Sources, typed: str) -> RowDetail:
    return detail_of(profile, sources, numbers.find(profile, service.read(profile, sources), typed)[0])


def detail_of(profile: Profile, sources: Sources, row: Row) -> RowDetail:
    lead, *parts = (_item_detail(profile, sources, item) for item in ranking.worth_showing(row))
    return RowDetail(**vars(lead), number=row.number, owner=row.owner, why=row.why, parts=parts)


def outline_of(row: Row) -> RowDetail:
    """What the row itself says, for a screen to show while the detail is read."""
    lead, *parts = (
        ItemDetail(item.id, item.title, item.revision, _own_words(item), item.actions)
        for item in ranking.worth_showing(row)
    )
    return RowDetail(**vars(lead), number=row.number, owner=row.owner, why=row.why, parts=parts)


def act(profile: Profile, sources: Sources, request: Request) -> Acted:
    """Refuses if the row has changed or gone. Actions run one at a time, so a second click finds that."""
    with _one_at_a_time(profile):
        if done := _done_before(profile, request):
            return Acted("That was already done.", None if done.undo is None else done.id)
        row, named = _find_unchanged(profile, sources, request)
        item, action = _choose(profile, sources, row, named, request)
        _require_allowed(action, request)
        source = _source_of(sources, item.feature)
        if request.door == "terminal" and request.revision is None and shown.is_outdated(profile, item):
            how = f", with: today show {row.number or row.id}" if source.must_be_opened else "."
            raise _changed(item, how)
        assert source.act, f"{source.name} lists an action, but cannot act"
        outcome = source.act(profile, item, action, _text_for(action, request), request.note)
        shown.forget(profile, item)
        undo_id = _record(profile, request.door, source.name, item.id, outcome.undo, request)
    return Acted(about(item, outcome.message), undo_id)


def snooze(profile: Profile, sources: Sources, door: Door, typed: str, until: float | None) -> Snooze:
    row, _ = numbers.find(profile, service.read(profile, sources), typed)
    before = snoozes.set_until(profile, row, until)
    return Snooze(row.id, until, _record(profile, door, _TODAY, row.id, {"marks": before}, None))


def note(profile: Profile, door: Door, done: Performed) -> None:
    """Logs what a feature's own command did, so that an undo at that door takes back nothing older."""
    _record(profile, door, done.item_id.partition(":")[0], done.item_id, done.undo, None)


def undo(
    own: Profile, sources: Sources, door: Door, undo_id: str | None, is_from_agent: bool = False
) -> Undone:
    """Without an id, it is the last action at that door. One that cannot be undone is never skipped."""
    with _one_at_a_time(own):
        entry = history.find(own, undo_id) if undo_id is not None else history.last(own, door)
        if entry is None:
            detail = f"There is nothing to undo. An action can be undone for {history.KEPT_HOURS} hours."
            raise LooseEndsError("NOTHING_TO_UNDO", detail, 409)
        if entry.is_undone:
            raise LooseEndsError("ALREADY_UNDONE", "That has already been undone.", 409)
        if entry.undo is None:
            raise LooseEndsError("CANNOT_UNDO", "The last action cannot be undone.", 409)
        if is_from_agent and entry.door != door:
            raise LooseEndsError(
                "OWNER_ONLY", "Only the owner can undo what was done on the page or in a chat.", 403
            )
        profile = homes.resolve(entry.profile)
        message = _take_back(profile, sources, entry.source, entry.undo)
        with suppress(LooseEndsError):  # The outcome matters more than the note.
            history.mark_undone(own, entry)
    today = service.read(profile, sources)
    found = ranking.find(today.items + today.snoozed, entry.item)
    if not found and entry.source == _TODAY:
        return Undone("The snooze is undone, but the row is no longer on Today.")
    return Undone(about(found[1], message) if found else message)


def _one_at_a_time(profile: Profile) -> AbstractContextManager[None]:
    busy = LooseEndsError("TODAY_BUSY", "Another action is still running. Try again shortly.", 503)
    return Lock(profile.data_folder, "today-act").held(WAIT_SECONDS, busy)


def _done_before(profile: Profile, request: Request) -> history.Entry | None:
    done = None
    with suppress(LooseEndsError):  # Without the log, a repeat still finds its row gone.
        done = history.find(profile, request.key) if request.key else None
    if done and (done.is_undone or done.asked != hashed(request.row, request.action)):
        detail = "Nothing was done. That key belongs to another action, or to one that was undone."
        raise LooseEndsError("KEY_USED", detail, 409)
    return done


def _find_unchanged(profile: Profile, sources: Sources, request: Request) -> tuple[Row, Item]:
    today = service.read(profile, sources)
    try:
        row, item = numbers.find(profile, today, request.row)
    except numbers.RowGoneError as gone:
        unread = [each.detail for each in today.errors if request.row.startswith(f"{each.feature}:")]
        raise LooseEndsError("ROW_GONE", f"Nothing was done. {[*unread, gone.detail][0]}", 409) from None
    if request.revision is not None and not _is_same_revision(request.revision, item.revision):
        raise _changed(item)
    return row, item


def _is_same_revision(seen: str | float, present: str | float) -> bool:
    """A command gives a number as text."""
    with suppress(ValueError):
        return seen == present if isinstance(present, str) else float(seen) == present
    return False


def _choose(
    profile: Profile, sources: Sources, row: Row, named: Item, request: Request
) -> tuple[Item, Action]:
    """The action that was asked for, and the item that it belongs to."""
    # A revision vouches for one item, so only a request without one can mean a part by its row.
    items = ranking.items_of(row) if named.id == row.id and request.revision is None else [named]
    offered: list[tuple[Item, Action]] = []
    for item, action in _offered(profile, sources, items):
        offered.append((item, action))
        if action.id == request.action:
            return item, action
    # People type a verb or an option, and not an id. Only the item that they named is meant then.
    word = request.action.casefold()
    options = [action for action in named.actions if action.kind == "answer"]
    by_word = {str(action.verb): action for action in reversed(named.actions) if action.verb}
    by_word |= {str(number): action for number, action in enumerate(options, 1)}
    by_word |= {(action.text or "").casefold(): action for action in options}
    if word == "answer" and options:
        # As in `answer 2`: the text names the option.
        word = (request.text or "").casefold()
        if by_word.get(word) not in options or word == "answer":
            listed = ", ".join(f"{number} “{each.text}”" for number, each in enumerate(options, 1))
            raise LooseEndsError("INVALID_ANSWER", f"That row takes one of {listed}.", 422)
    if word in by_word:
        return named, by_word[word]
    for item, action in offered:
        if request.door not in action.doors and word == action.label.casefold():
            return item, action
    # A detail's actions name what it showed, so one that is no longer offered means that this has changed.
    if not request.action.isalpha() and any(action not in item.actions for item, action in offered):
        raise _changed(named)
    choices = ", ".join(action.id for action in named.actions if request.door in action.doors) or "none"
    detail = f"That row has no action “{one_line(request.action, 60)}”. Its actions here: {choices}."
    raise LooseEndsError("NO_SUCH_ACTION", detail, 422)


def _text_for(action: Action, request: Request) -> str | None:
    """Words that the action would not pass on are refused, and never dropped."""
    if action.kind == "answer":
        if request.text and request.action != "answer" and request.text != action.text:
            raise invalid(f"“{action.label}” takes no text. To add some, give it as a note.")
        return action.text
    if not action.is_answer and (request.text or request.note):
        raise invalid(f"“{action.label}” takes no text or note, so nothing was done.")
    return request.text


def _offered(profile: Profile, sources: Sources, items: list[Item]) -> Iterator[tuple[Item, Action]]:
    """The items' own actions first, since a detail can be slow to make."""
    yield from ((item, action) for item in items for action in item.actions)
    for item in items:
        yield from ((item, action) for action in describe(profile, sources, item).actions)


def _require_allowed(action: Action, request: Request) -> None:
    if action.needs_screen:
        instead = f" In a terminal, run: {action.command}" if action.command else ""
        raise LooseEndsError("NEEDS_SCREEN", f"“{action.label}” is done by the page itself.{instead}", 422)
    if request.door not in action.doors:
        where = "on the page or in a terminal" if "terminal" in action.doors else "on the page"
        raise LooseEndsError("WRONG_DOOR", f"“{action.label}” can only be done {where}.", 403)
    if (action.is_answer or action.owner_only) and request.is_from_agent:
        raise LooseEndsError(
            "OWNER_ONLY", "Only the owner can answer or approve: on the page, or outside Hermes.", 403
        )


def _record(
    profile: Profile, door: Door, source: str, item: str, undo: UndoToken | None, request: Request | None
) -> str | None:
    """The id to undo it by. The action has been done, so a log that cannot be written only costs the undo."""
    with suppress(LooseEndsError):
        key, asked = (request.key, hashed(request.row, request.action)) if request else (None, "")
        entry_id = history.record(profile, door, source, item, undo, key, asked)
        return None if undo is None else entry_id
    return None


def _take_back(profile: Profile, sources: Sources, name: str, token: UndoToken) -> str:
    if name == _TODAY:
        snoozes.put(profile, marks := [snoozes.Mark(*each) for each in token["marks"]])
        return "It is snoozed again." if marks[0].until else "It is back on Today."
    config.require_on(profile, name)
    source = _source_of(sources, name)
    assert source.undo, f"{name} gave an undo token, but cannot undo"
    return source.undo(profile, token)


def _item_detail(profile: Profile, sources: Sources, item: Item) -> ItemDetail:
    found = describe(profile, sources, item)
    return ItemDetail(item.id, item.title, item.revision, found.blocks, (*found.actions, *item.actions))


def describe(profile: Profile, sources: Sources, item: Item) -> Detail:
    """A detail that cannot be read is named, and the item's own actions still work."""
    plain = _own_words(item)
    read = _source_of(sources, item.feature).describe
    try:
        return read(profile, item) if read and not item.is_summary else Detail(plain)
    except Exception as fault:
        return Detail([*plain, TextBlock(None, as_known(fault).detail, "warning")])


def _own_words(item: Item) -> list[Block]:
    return [TextBlock(None, item.detail)] if item.detail else []


def _source_of(sources: Sources, name: str) -> Source:
    for source in sources:
        if source.name == name:
            return source
    raise LooseEndsError("CANNOT_UNDO", "That was done by another version of Loose Ends.", 409)


def _changed(item: Item, how: str = ".") -> LooseEndsError:
    detail = about(item, f"It has changed since it was shown, so nothing was done. Read it again{how}")
    return LooseEndsError("ROW_CHANGED", detail, 409)


def about(item: Item, message: str) -> str:
    return f"“{one_line(item.title, 60)}”: {message}"
