"""Activity as a source of Today, in three parts that go stale apart: prompts, unattended work and results."""

from collections.abc import Callable, Container
from functools import partial

from ..core.details import Detail
from ..core.errors import LooseEndsError
from ..core.items import Item, Listing
from ..core.lazy import lazy_callbacks
from ..core.text import plain
from ..hermes import homes
from ..hermes.homes import Profile
from ..sources import Choice, Outcome, Source, UndoToken
from . import findings, store
from .findings import CheckedRow, Report, Typed

# For each part.
MAX_ROWS = 50
_PROMPTS = ("activity:prompt/", "activity:goal/")
_RESULTS = ("activity:done/", "activity:more-finished")
# A change in a chat has only the first of these loaded.
_check_prompts = lazy_callbacks(f"{__package__}.waiting")("check")
_check_unattended = lazy_callbacks(f"{__package__}.unattended")("check")

# Gives the `card_key` of each completion that is another feature's to tell of.
Elsewhere = Callable[[Profile], Container[str]]


def source(elsewhere: Elsewhere) -> Source:
    parts: dict[str, Callable[[Profile], Listing]] = {
        "prompts": _list_prompts,
        "unattended": _list_unattended,
        "results": partial(_list_results, elsewhere),
    }
    return Source(
        "activity",
        lambda own: Listing.joined([each(own) for each in parts.values()]),
        privacy="details",
        describe=lambda own, item: Detail(_finding(elsewhere, own, item).blocks()),
        act=partial(_act, elsewhere),
        undo=partial(_undo, elsewhere),
        parts=parts,
    )


def _state(profile: Profile, report: Report) -> store.State:
    try:
        return store.load(profile)
    except LooseEndsError as error:
        report.add_error(None, error)
        return store.State([], {}, None)


def _prompts(profile: Profile) -> Report:
    state = _state(profile, report := Report())
    _check_prompts(profile, homes.all_profiles(profile), state.prompts, report)
    return _without_dismissed(report, state)


def _unattended(profile: Profile) -> Report:
    state = _state(profile, report := Report())
    report.scope = _check_unattended(profile, homes.all_profiles(profile), report)
    return _without_dismissed(report, state)


def _without_dismissed(report: Report, state: store.State) -> Report:
    report.findings = [
        each for each in report.findings if state.dismissals.get(each.item.id) != str(each.item.news)
    ]
    return report


def _list_prompts(profile: Profile) -> Listing:
    return _listing(_prompts(profile), "more-waiting", "more chats wait", "live prompts")


def _list_unattended(profile: Profile) -> Listing:
    report = _unattended(profile)
    also = " See also: hermes cron list; hermes kanban diagnostics"
    return _listing(report, "more", "more jobs and cards are broken", report.scope, also)


def _listing(report: Report, key: str, counted: str, checked: str, also: str = "") -> Listing:
    ranked = sorted((each.item for each in report.findings), key=lambda item: -item.urgency)
    items, rest = ranked[:MAX_ROWS], ranked[MAX_ROWS:]
    if rest:
        title, detail = f"{len(rest):,} {counted}", f"They show as those above are closed.{also}"
        since = min(each.since for each in rest)
        items.append(findings.item(key, None, title, detail, since, urgency=-1, is_summary=True))
    return Listing(items, report.errors, unlisted=tuple(each.id for each in rest), checked=checked)


def _list_results(elsewhere: Elsewhere, profile: Profile) -> Listing:
    from . import finished

    return finished.listing(profile, elsewhere(profile))


def _finding(elsewhere: Elsewhere, profile: Profile, item: Item) -> CheckedRow:
    from . import finished

    if item.id.startswith(_RESULTS):
        found = [
            finished.finding(card)
            for card in finished.uncleared(profile, elsewhere(profile))
            if finished.id_of(card) == item.id
        ]
    else:
        found = (_prompts(profile) if item.id.startswith(_PROMPTS) else _unattended(profile)).findings
    for each in found:
        if (each.item.id, each.item.revision) == (item.id, item.revision):
            return each
    raise LooseEndsError("ROW_CHANGED", "It has just changed, so nothing was done. Read it again.", 409)


def _act(elsewhere: Elsewhere, profile: Profile, item: Item, choice: Choice) -> Outcome:
    from . import finished

    action = choice.action
    if action.id == finished.CLEAR_ALL.id:
        return finished.clear_all(profile, elsewhere(profile), item, choice)
    if handler := _finding(elsewhere, profile, item).handlers.get(action.id):
        return handler(Typed(plain(choice.text or "").strip(), plain(choice.note or "").strip()))
    store.dismiss(profile, {item.id: str(item.news)})
    message = "Cleared." if action.id == finished.CLEAR.id else "Dismissed until it changes."
    return Outcome(message, {"ids": [item.id]} if action.can_undo else None)


def _undo(elsewhere: Elsewhere, profile: Profile, token: UndoToken) -> Outcome:
    from . import cards, jobs

    if "job" in token:
        return Outcome(jobs.resume(homes.resolve(token["owner"]), token))
    if "cards" in token:
        return Outcome(cards.assign_back(profile, token))
    store.restore(profile, token["ids"])
    if not {*token["ids"]} & {each.id for each in source(elsewhere).list_items(profile).items}:
        return Outcome("That is undone, but the row is no longer on Today.")
    return Outcome("It is back on Today." if len(token["ids"]) == 1 else "They are back on Today.")
