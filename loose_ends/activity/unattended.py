"""Checks the work that runs unattended: cron jobs, boards and the gateway. No chat bears on these rows."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..core import stamps
from ..core.errors import LooseEndsError
from ..core.text import count, one_line
from ..hermes import cron_jobs, cron_runs, kanban, kanban_progress, live
from ..hermes.homes import Profile
from ..hermes.kanban_progress import ActiveCard, FinishedCard
from . import cards, finished, gateway, jobs
from .findings import Report

# A job falls overdue, and a worker dies, with no file to show it.
TRUSTED_SECONDS = 10
_BOARDS = stamps.Cache[kanban_progress.Progress]()


@dataclass(frozen=True)
class Checked:
    report: Report
    # Newest first.
    finished: list[FinishedCard]
    scope: str
    has_boards: bool


# By the caller's home: the state of the files, when they were read, and what they gave.
_kept: dict[Path, tuple[stamps.Stamp, float, Checked]] = {}


def check(own: Profile, profiles: list[Profile]) -> Checked:
    """Keeps its result while no file of its own changes, since every message in any chat has Activity ask."""
    files = [f"{each.home}/config.yaml" for each in profiles]
    with suppress(LooseEndsError):  # `_read_boards` names it.
        files += watched_files(own, profiles)
    stamp = stamps.of(files)
    if kept := _kept.get(own.home):
        is_fresh = stamp.is_settled and kept[0] == stamp and abs(time.time() - kept[1]) < TRUSTED_SECONDS
        # An error, such as a lock, can pass without a trace in any file.
        if is_fresh and not kept[2].report.errors:
            return kept[2]
    checked = _check(own, profiles)
    _kept[own.home] = stamp, time.time(), checked
    return checked


def watched_files(own: Profile, profiles: Sequence[Profile]) -> list[str]:
    kept = _kept.get(own.home)
    return [
        *(file for board in kanban.boards(own).values() for file in stamps.database(board.path)),
        *(cron_jobs.path_of(each) for each in profiles),
        *(file for each in profiles for file in (*cron_runs.files(each), *live.gateway_files(each))),
        *live.process_files(kept[2].report.pids if kept else ()),
    ]


def _check(own: Profile, profiles: list[Profile]) -> Checked:
    report = Report(pids=list(filter(None, map(live.gateway_pid, profiles))))
    job_count, unserved = jobs.check(profiles, report)
    board_count, active, done = _read_boards(own, report)
    if down := gateway.finding(own, profiles, unserved, cards.check(own, profiles, active, report)):
        report.findings.append(down)
    scope = f"{count(job_count, 'cron job')}, {count(board_count, 'board')} and the gateway"
    return Checked(report, sorted(done, key=lambda card: -card.finished_at), scope, board_count > 0)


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
