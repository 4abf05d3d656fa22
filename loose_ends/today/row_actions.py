"""Finds the row that a door names, and hands its action, its snooze or an undo to the one path."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..actions import path, words
from ..actions.callers import Caller
from ..actions.path import GoneError, Receipt, Request
from ..core.items import EVERY_DOOR, Action, Item, Listing, Revision
from ..hermes import config
from ..hermes.homes import Profile
from ..sources import Choice, Outcome, Source, UndoToken
from . import details, numbers, phrases, ranking, service, snoozes
from .models import Row, Today
from .service import Sources

_SNOOZE = Action("snooze", "Snooze", "post", can_undo=True, doors=EVERY_DOOR)


def press(
    profile: Profile, sources: Sources, caller: Caller, row: str, action_id: str, text: str | None = None,
    note: str | None = None, revision: Revision | None = None, key: str | None = None,
    detail_mark: str | None = None,
) -> Receipt:  # fmt: skip
    """Does an action for a button or a script, which gives the action's id.

    A row's whole id reaches what Today does not list.
    """
    choose = partial(words.by_id, action_id=action_id, text=text, note=note)
    request = Request(caller, row, choose, revision, detail_mark, key=key, asked=f"{row} {action_id}")
    if done := path.done_before(profile, key, request.asked):
        return done
    for source in sources:
        if row.startswith(f"{source.name}:") and config.is_surely_on(profile, source.name):
            with suppress(GoneError):  # It may be only the start of an id.
                return path.perform(profile, source, request)
    _, item = _find(profile, service.read(profile, sources, "rows"), row)
    request = replace(request, item_id=item.id, number=numbers.number_in(row))
    return path.perform(profile, details.source_of(sources, item), request)


def type_words(
    profile: Profile, sources: Sources, caller: Caller, today: Today, row: str, typed: str, start: str,
    note: str | None = None, revision: Revision | None = None, agreed: str | bool = False,
) -> Receipt:  # fmt: skip
    """Does what the words typed in a terminal or a chat ask for. `start` is what stood before them."""
    found, item = _find(profile, today, row)
    others = {each.number for each in today.items + today.snoozed if each.number and each is not found}

    def choose(now: Item) -> Choice:
        return words.choose(now, typed, words.Line(caller.door, start, others)).with_note(note)

    request = Request(
        caller, item.id, choose, revision, number=numbers.number_in(row), name=row, agreed=agreed
    )
    return path.perform(profile, details.source_of(sources, item), request)


def snooze(
    profile: Profile, sources: Sources, caller: Caller, today: Today, typed: str, until: float | None,
    revision: Revision | None = None, key: str | None = None,
) -> Receipt:  # fmt: skip
    """Snoozes a row, or wakes it if `until` is None.

    Of a row that joins several items, those that were not shown stay awake.
    """
    if done := path.done_before(profile, key, asked := f"{typed} snooze {until}"):
        return replace(done, result=typed)
    row, named = numbers.find(profile, today, typed)
    action = _SNOOZE if until else replace(_SNOOZE, must_read="nothing")

    def put_aside(profile: Profile, item: Item, choice: Choice) -> Outcome:
        if until is None and not row.snoozed_until:
            return Outcome("It is not snoozed.", changed_nothing=True, result=row.id)
        takes_all = until is None or not choice.has_read(named)
        items = [each for each in ranking.items_of(row) if takes_all or choice.has_read(each)]
        before = snoozes.set_until(profile, items, until)
        return Outcome(phrases.snoozed_until(until), {"marks": before, "until": until or 0}, result=row.id)

    source = replace(_snoozes(sources), act=put_aside, find=lambda *_: named)
    number = numbers.number_in(typed) if until else None
    return path.perform(
        profile,
        source,
        Request(caller, named.id, lambda _: Choice(action), revision, number=number, key=key, asked=asked),
    )


def undo(profile: Profile, sources: Sources, caller: Caller, undo_id: str | None) -> Receipt:
    return path.undo(profile, [*sources, _snoozes(sources)], caller, undo_id)


def _snoozes(sources: Sources) -> Source:
    """Gives Today's own actions, in the form that the path takes."""

    def find(profile: Profile, item_id: str) -> Item | None:
        today = service.read(profile, sources, "rows")
        found = ranking.find(today.items + today.snoozed, item_id)
        return found and found[1]

    return Source("today", lambda _: Listing([], []), undo=partial(_put_back, find), find=find)


def _put_back(find: Callable[[Profile, str], Item | None], profile: Profile, token: UndoToken) -> Outcome:
    snoozes.put(profile, marks := [snoozes.Mark(*each) for each in token["marks"]], token.get("until"))
    if not find(profile, marks[0].id):
        return Outcome("The snooze is undone, but the row is no longer on Today.")
    return Outcome("It is snoozed again." if marks[0].until else "It is back on Today.")


def _find(profile: Profile, today: Today, typed: str) -> tuple[Row, Item]:
    try:
        return numbers.find(profile, today, typed, to_act=True)
    except numbers.RowGoneError as gone:
        unread = [each.detail for each in today.errors if typed.startswith(f"{each.feature}:")]
        raise GoneError([*unread, gone.detail][0]) from None
