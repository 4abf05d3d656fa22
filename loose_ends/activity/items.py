"""Activity as a source of Today. It runs each check, and leaves out what the user has put away."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from ..core import stamps
from ..core.details import Detail
from ..core.errors import LooseEndsError
from ..core.items import Item, Listing
from ..core.text import count, plain
from ..hermes import homes, live, state_db
from ..hermes.homes import Profile
from ..hermes.kanban_progress import FinishedCard
from ..sources import Choice, Outcome, Source, UndoToken
from . import cards, findings, finished, jobs, store, unattended, waiting
from .findings import Finding, Report, Typed

MAX_ROWS, MAX_FINISHED = 50, 20
# By root, the processes in which the last listing saw a prompt wait.
_waiting_pids: dict[object, list[int]] = {}


@dataclass(frozen=True)
class _Checked:
    report: Report
    # Newest first, and not yet cleared.
    finished: list[FinishedCard]
    scope: str


def waiting_chats(profile: Profile) -> set[str]:
    with suppress(LooseEndsError):  # `_check` names a fault.
        return {
            prompt.session_id
            for prompt in store.load(profile).prompts
            if (prompt.profile, prompt.state) == (profile.name, "waiting")
            and live.is_alive(prompt.pid, prompt.asked_at)
        }
    return set()


def _check(own: Profile) -> _Checked:
    profiles, report = homes.all_profiles(own), Report()
    try:
        state = store.load(own)
    except LooseEndsError as error:
        state = store.State([], {}, None)
        report.add_error(None, error)
    waiting.check(own, profiles, state.prompts, report)
    _waiting_pids[own.root] = report.pids
    work = unattended.check(own, profiles)
    report.errors += work.report.errors
    if work.has_boards and state.first_run_at is None:
        with suppress(LooseEndsError):  # Until it is noted, the last day shows.
            store.note_first_run(own)
    report.findings = [
        each
        for each in (*report.findings, *work.report.findings)
        if state.dismissals.get(each.item.id) != str(each.item.news)
    ]
    horizon = finished.horizon(state.first_run_at)
    done = [
        card
        for card in work.finished
        if card.finished_at >= horizon and state.dismissals.get(finished.id_of(card)) != str(card.finished_at)
    ]
    report.findings += map(finished.finding, done[:MAX_FINISHED])
    return _Checked(report, done, f"live prompts, {work.scope}")


def _list_items(own: Profile) -> Listing:
    checked = _check(own)
    ranked = sorted((each.item for each in checked.report.findings), key=lambda item: -item.urgency)
    urgent = [item for item in ranked if item.section == "needs_you"]
    items = [*urgent[:MAX_ROWS], *(item for item in ranked if item.section == "finished")]
    if rest := urgent[MAX_ROWS:]:
        title, since = f"{len(rest):,} more jobs and cards are broken", min(each.since for each in rest)
        detail = "They show as those above are closed. See also: hermes cron list; hermes kanban diagnostics"
        items.append(findings.item("more", None, title, detail, since, urgency=-1, is_summary=True))
    if older := checked.finished[MAX_FINISHED:]:
        items.append(finished.summary(older))
    unlisted = (*(each.id for each in rest), *map(finished.id_of, older))
    return Listing(items, checked.report.errors, unlisted=unlisted, checked=checked.scope)


def _watched_files(own: Profile, profiles: Sequence[Profile]) -> list[str]:
    return [
        *(file for each in profiles for file in stamps.database(f"{each.home}/{state_db.NAME}")),
        *live.process_files(_waiting_pids.get(own.root, ())),
        *unattended.watched_files(own, profiles),
    ]


def _find(checked: _Checked, item: Item) -> Finding:
    for each in checked.report.findings:
        if (each.item.id, each.item.revision) == (item.id, item.revision):
            return each
    raise LooseEndsError("ROW_CHANGED", "It has just changed, so nothing was done. Read it again.", 409)


def _describe(own: Profile, item: Item) -> Detail:
    return Detail(_find(_check(own), item).blocks())


def _act(own: Profile, item: Item, choice: Choice) -> Outcome:
    checked, action = _check(own), choice.action
    if action.id == finished.CLEAR_ALL.id:
        return _clear_all(own, checked.finished, item, choice)
    if handler := _find(checked, item).handlers.get(action.id):
        return handler(Typed(plain(choice.text or "").strip(), plain(choice.note or "").strip()))
    store.dismiss(own, {item.id: str(item.news)})
    message = "Cleared." if action.id == finished.CLEAR.id else "Dismissed until it changes."
    return Outcome(message, {"ids": [item.id]} if action.can_undo else None)


def _clear_all(own: Profile, done: list[FinishedCard], named: Item, choice: Choice) -> Outcome:
    """Only those that this door has shown: as rows, or on the owner's own screen as the count of the rest."""
    listed, older = done[:MAX_FINISHED], done[MAX_FINISHED:]
    chosen = [
        card for card in listed if (item := finished.finding(card).item) == named or choice.has_read(item)
    ]
    if older and choice.door != "chat" and choice.has_read(finished.summary(older)):
        chosen += older
    ids, rest = finished.clear(own, chosen), len(done) - len(chosen)
    left = (
        f" {count(rest, 'other was', 'others were')} not shown here, and stay{'s' if rest == 1 else ''}."
        if rest
        else ""
    )
    return Outcome(f"Cleared {count(len(ids), 'finished card')}.{left}", {"ids": ids})


def _undo(own: Profile, token: UndoToken) -> Outcome:
    if "job" in token:
        return Outcome(jobs.resume(homes.resolve(token["owner"]), token))
    if "cards" in token:
        return Outcome(cards.assign_back(own, token))
    store.restore(own, token["ids"])
    return Outcome("It is back on Today." if len(token["ids"]) == 1 else "They are back on Today.")


SOURCE = Source("activity", _list_items, _watched_files, "details", _describe, _act, _undo)
