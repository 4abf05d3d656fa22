"""The one function behind every route, command and button that changes what a row is about, and its undo."""

import shlex
import zlib
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any, TypeVar

from ..core.details import Detail
from ..core.errors import LooseEndsError, invalid
from ..core.items import EVERY_DOOR, Action, Item, Listing, Revision, with_revision
from ..core.locks import Lock
from ..core.text import both_ends, hashed, one_line, plain
from ..hermes import config, homes
from ..hermes.homes import Profile
from ..listings import store as listings
from ..sources import Choice, Outcome, Source
from . import history, reading, shown
from .callers import Caller
from .words import NoSuchActionError

if TYPE_CHECKING:
    from ..journal.undo import Undone

WAIT_SECONDS = 60
# For each feature. Items that share one wait for each other, and a lock for each would litter the folder.
_LOCKS = 256
_CHANGED = "It has changed since it was shown"
_DETAIL_CHANGED = "Its detail on Today has changed since it was read"

Result = TypeVar("Result")


@dataclass(frozen=True)
class Request:
    caller: Caller
    item_id: str
    # Says which action is meant, given the item as it is now.
    choose: Callable[[Item], Choice]
    # The revision that the caller saw. Without it, the one that their door last showed counts.
    revision: Revision | None = None
    # The mark of the detail that the caller saw, likewise.
    detail_mark: str | None = None
    # The number that named it, if one did. A slip of the finger gives another row's.
    number: int | None = None
    # What the owner called it, if not by its id.
    name: str | None = None
    # Chosen by the caller, so that sending the request again does nothing twice; and what it asks.
    key: str | None = None
    asked: str = ""
    # For a command: the question that the owner has said yes to, or True for `--yes`.
    agreed: str | bool = False


@dataclass(frozen=True)
class Receipt:
    said: str
    # One of these two is None.
    undo_id: str | None = None
    why_final: str | None = None
    # As it was acted on, or as an undo brought it back.
    item: Item | None = None
    result: Any = None

    @property
    def message(self) -> str:
        """Gives the receipt's text. It opens with the row's title, where there is a row."""
        return titled(self.item, self.said) if self.item else self.said


class GoneError(LooseEndsError):
    def __init__(self, why: str) -> None:
        super().__init__("ROW_GONE", f"Nothing was done. {why}", 409)


class UnconfirmedError(LooseEndsError):
    """A command has to ask first. A screen does so by itself."""

    def __init__(self, item: Item, action: Action) -> None:
        detail = titled(item, f"Nothing was done. {action.confirmation} To go on all the same, add --yes.")
        super().__init__("NOT_CONFIRMED", detail, 409)
        self.action = action


class UnreadError(LooseEndsError):
    """The caller has not been shown the item as it is now."""

    def __init__(self, item: Item, why: str, caller: Caller, name: object) -> None:
        now = " ".join(filter(None, (both_ends(one_line(item.detail), 300), " / ".join(item.options))))
        how = (
            f"Read it with: hermes loose-ends today show {name}"
            if caller.types_commands
            else "Read it again."
        )
        said = f" It says: “{one_line(now, 500)}”." if now and caller.types_commands else ""
        super().__init__("ROW_CHANGED", titled(item, f"{why}, so nothing was done.{said} {how}"), 409)
        self.why = why
        # Only Today's detail shows what has changed, and the item's own words do not.
        self.is_about_detail = why is _DETAIL_CHANGED


def perform(profile: Profile, source: Source, request: Request) -> Receipt:
    """Does an action if the owner asks, at a door that may, about the item as they were shown it."""
    caller = request.caller
    caller.require_owner()
    assert source.act, f"{source.name} lists an action, but cannot act"
    with _one_at_a_time(profile, request.item_id):
        if done := done_before(profile, request.key, request.asked):
            return done
        item = reading.find(profile, source, request.item_id)
        if item is None:
            raise GoneError("That row has gone. List Today again.")
        choice = _as_shown(profile, source, item, request)

        def has_read(other: Item) -> bool:
            return shown.read(profile, caller, with_revision(other)).is_current

        outcome = source.act(profile, item, replace(choice, door=caller.door, has_read=has_read))
        listings.forget(profile, source.name)
        undo_id = None
        # The action has been done, so a log that cannot be written only costs the undo.
        with suppress(LooseEndsError):
            if not outcome.changed_nothing:
                asked = hashed(request.asked)
                undo_id = history.record(
                    profile, caller, source.name, plain(item.id), outcome, request.key, asked
                )
            # What it left holds nothing new, except for one who last saw an older revision.
            if outcome.left and not shown.read(profile, caller, item).is_outdated:
                shown.carry_over(profile, caller, with_revision(outcome.left))
    return _receipt(caller, item, outcome, undo_id if outcome.undo else None)


def perform_named(
    profile: Profile,
    caller: Caller,
    item_id: str,
    work: Callable[[], Result],
    outcome_of: Callable[[Result], Outcome] = lambda result: Outcome(""),
    seen: tuple[str, Callable[[], str]] | None = None,
) -> Result:
    """Runs `perform` for a request that names its own subject, such as a file to stage.

    Such a request has its own answer. `seen` is the revision that the caller saw, if they say, and how to
    read the present one.
    """
    feature = item_id.partition(":")[0]
    action = Action("", "", "post", doors=EVERY_DOOR, must_read="nothing")

    def find(*_: object) -> Item:
        return Item(
            item_id, feature, "needs_you", None, "", "", 0, (action,), revision=seen[1]() if seen else ""
        )

    def act(*_: object) -> Outcome:
        return replace(outcome_of(result := work()), result=result)

    source = Source(feature, lambda _: Listing([], []), act=act, find=find)
    request = Request(caller, item_id, lambda _: Choice(action), seen[0] if seen else None)
    result: Result = perform(profile, source, request).result
    return result


def undo(own_profile: Profile, sources: Sequence[Source], caller: Caller, undo_id: str | None) -> Receipt:
    """Undoes an action.

    Without an id, it is the last action in that place. One that cannot be undone is never skipped.
    """
    caller.require_owner()
    entry = history.find(own_profile, undo_id) if undo_id is not None else history.last(own_profile, caller)
    if entry and undo_id is None and caller.door != "chat":
        _require_no_later_interruption(own_profile, entry)
    if entry is None or (entry.undo and "entry" in entry.undo):
        return _undo_in_journal(own_profile, sources, caller, entry, undo_id)
    with _one_at_a_time(own_profile, entry.item):
        if (history.find(own_profile, entry.id) or entry).is_undone:
            raise LooseEndsError("ALREADY_UNDONE", "That has already been undone.", 409)
        if entry.undo is None:
            raise LooseEndsError("CANNOT_UNDO", entry.why_final or "That cannot be undone.", 409)
        source = next((each for each in sources if each.name == entry.source), None)
        if not (source and source.undo):
            raise LooseEndsError("CANNOT_UNDO", "That was done by another version of Loose Ends.", 409)
        config.require_on(profile := homes.resolve(entry.profile), source.name)
        outcome = source.undo(profile, entry.undo)
        listings.forget(profile, source.name)
        with suppress(LooseEndsError):  # The outcome matters more than the note.
            history.mark_undone(own_profile, entry)
    if (item := outcome.left) and entry.place == shown.place_of(own_profile, caller):
        shown.carry_over(own_profile, caller, with_revision(item))
    with suppress(LooseEndsError):
        item = item or reading.find(profile, source, entry.item)
    return _receipt(caller, item, outcome, None)


def undo_entry(
    profile: Profile, caller: Caller, entry_id: str, despite_worker: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> "Undone":  # fmt: skip
    """Undoes an entry of the journal, whichever door made it, for as long as the journal keeps it."""
    from ..journal import undo as journal

    caller.require_owner()
    try:
        return journal.run(profile, entry_id, despite_worker, progress)
    finally:
        with suppress(LooseEndsError):  # The outcome matters more than the note.
            if not ((left := journal.find(profile, entry_id)) and left.steps):
                history.mark_undone_in_journal(profile, entry_id)


def entry_id_for(profile: Profile, undo_id: str) -> str:
    """Gives the journal's id for an undo id, which is another only where the caller chose a key."""
    with suppress(LooseEndsError):
        if (action := history.find(profile, undo_id)) and action.undo:
            return str(action.undo.get("entry", undo_id))
    return undo_id


def _require_no_later_interruption(profile: Profile, action: history.Entry) -> None:
    """Refuses to reach past an action that was killed, and so is in the journal alone."""
    from ..journal import due, kinds
    from ..journal import undo as undoing

    due.run_if_due(profile)
    last = None
    with suppress(LooseEndsError):
        last = undoing.last(profile)
    if last and last.at > action.at and kinds.was_interrupted(last.steps):
        how = f"To undo that: hermes loose-ends today undo {last.id}"
        detail = f"Nothing was undone, since a later action was interrupted. {how}"
        raise LooseEndsError("CANNOT_UNDO", detail, 409)


def _undo_in_journal(
    profile: Profile,
    sources: Sequence[Source],
    caller: Caller,
    action: history.Entry | None,
    undo_id: str | None,
) -> Receipt:
    from ..core.secrets import mask
    from ..journal import undo as undoing

    entry_id = action.undo["entry"] if action and action.undo else undo_id
    if not (entry_id and (action or undoing.find(profile, entry_id))):
        missing = "No action has that undo id." if undo_id else "There is nothing to undo here."
        detail = f"{missing} An action can be undone for {history.KEPT_HOURS} hours."
        if caller.door != "chat" and (last := undoing.last(profile)):
            said = f" was: {mask(last.summary)} It" if last.summary else ""
            detail += (
                f" The last change to a repository{said} is undone by: hermes loose-ends today undo {last.id}"
            )
        raise LooseEndsError("NOTHING_TO_UNDO", detail, 409)
    if caller.door == "chat":
        detail = "Nothing was done. A change to a repository is undone on the page or in a terminal."
        raise LooseEndsError("WRONG_DOOR", detail, 403)
    try:
        said = undo_entry(profile, caller, entry_id).message
    except LooseEndsError as error:
        if error.status != 404:
            raise
        is_undone = error.detail == undoing.ALREADY_UNDONE
        raise LooseEndsError("ALREADY_UNDONE" if is_undone else error.code, error.detail, 409) from error
    item = None
    for source in (each for each in sources if action and each.name == action.source):
        listings.forget(profile, source.name)
        with suppress(LooseEndsError):
            item = reading.find(homes.resolve(action.profile), source, action.item) if action else None
    return _receipt(caller, item, Outcome(said), None)


def done_before(profile: Profile, key: str | None, asked: str) -> Receipt | None:
    """Gives the receipt for a request that is sent again."""
    done = None
    with suppress(LooseEndsError):  # Without the log, a repeat still finds its row changed.
        done = history.find(profile, key) if key else None
    if done and (done.is_undone or done.asked != hashed(asked)):
        detail = "Nothing was done. That key belongs to another action, or to one that was undone."
        raise LooseEndsError("KEY_USED", detail, 409)
    return Receipt("That was already done.", done.id if done.undo else None, done.why_final) if done else None


def titled(item: Item, message: str) -> str:
    return f"“{one_line(item.title, 60)}”: {message}" if item.title else message


def _as_shown(profile: Profile, source: Source, item: Item, request: Request) -> Choice:
    """Gives the action that was asked for, once it is known to be one that this caller has been shown."""
    caller, stated = request.caller, request.revision
    record = cache(partial(shown.read, profile, caller, item))
    detail = cache(lambda: reading.describe(profile, source, item))

    def unread(why: str | None = None) -> UnreadError:
        why = why or (_CHANGED if stated is not None else _how_unseen(record()))
        return UnreadError(item, why, caller, request.number or shlex.quote(request.name or item.id))

    is_stale = stated is not None and not _is_same_revision(stated, item.revision, None)
    try:
        choice = _chosen(item, detail, request)
    except NoSuchActionError as error:
        if error.was_offered or is_stale:
            raise unread(_CHANGED) from None
        # The words may have been right for what was shown.
        if stated is None and not record().is_current and (record().was_different or request.number):
            raise unread() from None
        raise
    action = choice.action
    if stated is not None and not _is_same_revision(stated, item.revision, action.revision_part):
        raise unread()
    _require_possible(choice, caller)
    needs_detail = action.must_read == "detail" or action.heeds_detail
    if needs_detail and (
        why := _why_unread(request, action, record(), lambda: shown.mark_of(item, detail()))
    ):
        raise unread(why)
    needs_row = action.must_read == "row" or (action.must_read != "detail" and request.number is not None)
    if stated is None and needs_row:
        # A script that names a row, and has never listed it, may do what can be taken back.
        is_harmless = action.can_undo and not (action.is_answer or caller.door == "chat" or request.number)
        seen = record(action.revision_part)
        if not (seen.is_current or (is_harmless and not seen.was_different)):
            raise unread()
    if stated is None and action.must_read == "row_if_listed" and record().is_outdated:
        raise unread()
    _require_agreement(request, item, action)
    return choice


def _require_agreement(request: Request, item: Item, action: Action) -> None:
    caller = request.caller
    must_ask = action.command_asks == "always" or (action.command_asks == "a_person" and caller.has_keyboard)
    if must_ask and caller.types_commands and request.agreed not in (True, action.confirmation):
        raise UnconfirmedError(item, action)


def _how_unseen(seen: shown.Record) -> str:
    if seen.has_unlisted_change:
        return "Its settings, which the page and a terminal show, have been edited since it was listed"
    return _CHANGED if seen.was_different else "It has not been shown here yet"


def _why_unread(request: Request, action: Action, seen: shown.Record, mark: Callable[[], str]) -> str | None:
    """Says why the detail counts as unread.

    It gives None if the detail, which has that `mark` now, has been read as far as the action needs.
    """
    if request.detail_mark:
        return None if request.detail_mark == mark() else _CHANGED
    if action.must_read != "detail":
        return _DETAIL_CHANGED if seen.details_in_mind and mark() not in seen.details_in_mind else None
    if not seen.details:
        return "It has not been opened as it is now"
    return None if mark() in seen.details else _CHANGED


def _chosen(item: Item, detail: Callable[[], Detail], request: Request) -> Choice:
    """Finds the action that was asked for.

    It tries the item's own actions first, since a detail can be slow to make.
    """
    try:
        return request.choose(item)
    except NoSuchActionError:
        if not detail().actions:
            raise
    return request.choose(replace(item, actions=(*detail().actions, *item.actions)))


def _require_possible(choice: Choice, caller: Caller) -> None:
    """Raises if the action cannot be done at this door, or with these words.

    Words that the action would not pass on are refused, and never dropped.
    """
    action = choice.action
    if action.needs_screen:
        instead = f" In a terminal, run: {action.command}" if action.command else ""
        raise LooseEndsError("NEEDS_SCREEN", f"“{action.label}” is done by the page itself.{instead}", 422)
    if caller.door not in action.doors:
        where = "on the page or in a terminal" if "terminal" in action.doors else "on the page"
        detail = f"Nothing was done. “{action.label}” can only be done {where}."
        raise LooseEndsError("WRONG_DOOR", detail, 403)
    if action.kind == "answer" and choice.text != action.text:
        raise invalid(f"“{action.label}” takes no text, so nothing was done. To add some, give it as a note.")
    if not action.is_answer and (choice.text or (choice.note and not action.takes_line_comments)):
        raise invalid(f"“{action.label}” takes no text or note, so nothing was done.")


def _is_same_revision(seen: Revision, present: Revision, part: int | None) -> bool:
    """Says whether the revision that was seen is the present one. A command gives a number as text."""
    with suppress(ValueError):
        return shown.is_same(str(seen), present, part) if isinstance(present, str) else float(seen) == present
    return False


def _one_at_a_time(profile: Profile, item_id: str) -> AbstractContextManager[None]:
    """Locks an item for one action at a time.

    So a second click finds that the row has changed, and a slow push holds up no answer.
    """
    feature = "".join(filter(str.isalpha, item_id.partition(":")[0]))[:20]
    name = f"act-{feature}-{zlib.crc32(ascii(item_id).encode()) % _LOCKS}"
    busy = LooseEndsError("TODAY_BUSY", "Another action is still running. Try again shortly.", 503)
    return Lock(profile.data_folder, name).held(WAIT_SECONDS, busy)


def _receipt(caller: Caller, item: Item | None, outcome: Outcome, undo_id: str | None) -> Receipt:
    said = (
        f"{outcome.message} {outcome.output}" if outcome.output and caller.door != "chat" else outcome.message
    )
    why_final = None if undo_id else outcome.why_final
    return Receipt(said, undo_id, why_final, item, outcome.result)
