"""Activity as a source of Today. It runs each check, and leaves out what the user has put away."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from ..core import stamps
from ..core.details import Detail
from ..core.errors import LooseEndsError
from ..core.items import Action, Item, Listing
from ..core.text import count, one_line, plain
from ..hermes import cron_jobs, homes, kanban, kanban_progress, live, state_db
from ..hermes.homes import Profile
from ..hermes.kanban_progress import ActiveCard, FinishedCard
from ..sources import Outcome, Source, UndoToken
from . import cards, findings, finished, gateway, jobs, store, waiting
from .findings import Finding, Report, Typed

MAX_ROWS, MAX_FINISHED = 50, 20
_BOARDS = stamps.Cache[kanban_progress.Progress]()
# By root, the processes that the last listing saw alive. On Linux, their end shows in the poll at once.
_seen_alive: dict[object, list[int]] = {}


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
    job_count, unserved = jobs.check(profiles, report)
    board_count, active, done = _read_boards(own, report)
    if down := gateway.finding(own, unserved, cards.check(own, profiles, active, report)):
        report.findings.append(down)
    if board_count and state.first_run_at is None:
        with suppress(LooseEndsError):  # Until it is noted, the last day shows.
            store.note_first_run(own)
    _seen_alive[own.root] = [*report.pids, *filter(None, map(live.gateway_pid, profiles))]
    report.findings = [
        each for each in report.findings if state.dismissals.get(each.item.id) != str(each.item.revision)
    ]
    horizon = finished.horizon(state.first_run_at)
    done = [
        card
        for card in sorted(done, key=lambda card: -card.finished_at)
        if card.finished_at >= horizon and state.dismissals.get(finished.id_of(card)) != str(card.finished_at)
    ]
    report.findings += map(finished.finding, done[:MAX_FINISHED])
    scope = f"live prompts, {count(job_count, 'cron job')}, {count(board_count, 'board')} and the gateway"
    return _Checked(report, done, scope)


def _read_boards(own: Profile, report: Report) -> tuple[int, list[ActiveCard], list[FinishedCard]]:
    boards, active, done = {}, [], []
    try:
        boards = kanban.boards(own)
    except LooseEndsError as error:
        report.add_error(None, error)
    for board in boards.values():
        try:
            read = partial(kanban_progress.read, board, time.time() - finished.KEPT_DAYS * 86400)
            progress = _BOARDS.get(stamps.database(board.path), read)
        except LooseEndsError as error:
            report.add_error(None, error)
            continue
        active += progress.active
        done += progress.finished
        for status in progress.unknown_statuses:
            which = f"The cards in “{one_line(status, 40)}” on the board “{board.name}”"
            detail = f"{which} were not checked: Loose Ends does not know that status."
            report.add_error(None, LooseEndsError("STATUS_UNKNOWN", detail))
    return len(boards), active, done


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
    databases = [
        *(f"{each.home}/{state_db.NAME}" for each in profiles),
        *(str(board.path) for board in kanban.boards(own).values()),
    ]
    return [
        *(file for each in databases for file in stamps.database(each)),
        *(file for each in profiles for file in (cron_jobs.path_of(each), *live.gateway_files(each))),
        *(f"/proc/{pid}/exe" for pid in _seen_alive.get(own.root, ())),
    ]


def _find(checked: _Checked, item: Item) -> Finding:
    for each in checked.report.findings:
        if (each.item.id, each.item.revision) == (item.id, item.revision):
            return each
    raise LooseEndsError("ROW_CHANGED", "It has just changed, so nothing was done. Read it again.", 409)


def _describe(own: Profile, item: Item) -> Detail:
    return Detail(_find(_check(own), item).blocks())


def _act(own: Profile, item: Item, action: Action, text: str | None, note: str | None) -> Outcome:
    checked = _check(own)
    if action.id == finished.CLEAR_ALL.id:
        ids = finished.clear(own, checked.finished)
        return Outcome(f"Cleared {count(len(ids), 'finished card')}.", {"ids": ids})
    if handler := _find(checked, item).handlers.get(action.id):
        return handler(Typed(plain(text or "").strip(), plain(note or "").strip()))
    store.dismiss(own, {item.id: str(item.revision)})
    message = "Cleared." if action.id == finished.CLEAR.id else "Dismissed until it changes."
    return Outcome(message, {"ids": [item.id]} if action.can_undo else None)


def _undo(own: Profile, token: UndoToken) -> str:
    if "job" in token:
        return jobs.resume(homes.resolve(token["owner"]), token)
    if "cards" in token:
        return cards.assign_back(own, token)
    store.restore(own, token["ids"])
    return "It is back on Today." if len(token["ids"]) == 1 else "They are back on Today."


SOURCE = Source("activity", _list_items, _watched_files, "masked", _describe, _act, _undo)
