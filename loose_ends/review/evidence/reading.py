"""Reads a worker's last tests, lints and builds from its chat, and what it did after them."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple

from ...core import freshness
from ...core.errors import LooseEndsError
from ...hermes import homes
from ...hermes.chats import state_db, tool_calls
from ...hermes.chats.tool_calls import Call, WorkerChat
from ...hermes.homes import Profile
from ...hermes.kanban.card_runs import Run
from ..models import Review, Tested
from . import commands
from .commands import Found, Kind

# How far back a chat is read: in calls that may be checks, and in calls after the last check.
MAX_CANDIDATES, MAX_LATER_CALLS = 2000, 200
# Once a test run is found, only this many checks are read.
MAX_CHECKS = 50
MAX_CHATS_KEPT = 64
Result = Literal["passed", "failed", "unproven"]

_EDITING_TOOLS = ("write_file", "patch")
_FAILURE = re.compile(
    r"(?m)\b[1-9]\d* (?:failed|failing|failures?)\b|^(?:FAILED|FAIL|--- FAIL|not ok)\b|test result: FAILED"
    r"|^make(?:\[\d+\])?: \*\*\*|\b[1-9]\d* errors? in [\d.]+s"
    r"|^Found [1-9]\d* errors?(?! \(\d+ fixed, 0)|^# fail [1-9]"
)
_NOT_STARTED = (126, 127)
_TIMED_OUT = 124


class Ran(NamedTuple):
    check: Found
    line: str
    result: Result
    status: int | None
    # Why its status proves nothing.
    doubt: Literal["", "hidden", "background", "unfinished"]
    output: str
    profile: str


class Evidence(NamedTuple):
    # The last run of each check that no later one stands for, the latest first.
    runs: list[Ran]
    # The files that it wrote after the last of its tests, or of its checks if it ran no test.
    edited: list[str]

    @property
    def tested(self) -> Tested:
        results = [each.result for each in self.runs if each.check.kind == "test"]
        return "failed" if "failed" in results else results[0] if results else "none"


_READ: dict[object, Evidence] = {}


def read(profile: Profile, review: Review) -> Evidence | None:
    """Reads the chats of the last attempt. None if the implementer's cannot be found or read."""
    found: list[Ran] = []
    edited: list[str] = []
    attempt = review.history.last_attempt
    for run in reversed(attempt):
        part = _of_run(profile, review, run)
        if part is None and run is attempt[0]:
            return None
        if part:
            edited += [] if any(each.check.kind == "test" for each in found) else part.edited
            found += part.runs
    standing = _standing(found)
    return Evidence(standing, list(dict.fromkeys(edited)) if standing else []) if attempt else None


def _of_run(own_profile: Profile, review: Review, run: Run) -> Evidence | None:
    noted = next((each.session_id for each in review.starts if each.run_id == run.id), None)
    session_id = noted or str(run.handover.get("worker_session_id") or "")
    try:
        # A run that has ended stays as it is, however often its profile's other chats change.
        with freshness.unrecorded():
            profile = next(
                (each for each in homes.all_profiles(own_profile) if each.name == run.profile), None
            )
            if profile is None:
                return None
            with state_db.opened(profile) as db:
                chat = db and tool_calls.of_run(db, review.card.id, session_id, run.started_at, run.ended_at)
                if not chat:
                    return None
                if len(_READ) > MAX_CHATS_KEPT:
                    _READ.clear()
                key = profile.home, chat.mark()
                return _READ.get(key) or _READ.setdefault(key, _in_chat(chat, run.profile))
    except LooseEndsError:
        return None


def _in_chat(chat: WorkerChat, profile: str) -> Evidence:
    runs: list[Ran] = []
    last: dict[bool, Call] = {}
    seen: set[tuple[Kind, str, frozenset[str]]] = set()
    candidates = islice(chat.calls(holding=commands.HINTS), MAX_CANDIDATES)
    for number, call in enumerate((each for each in candidates if commands.checks_in(_line_of(each))), 1):
        for check in reversed(commands.checks_in(_line_of(call))):
            if check[:3] not in seen and (ran := _judged(chat, call, check, profile)):
                seen.add(check[:3])
                runs.append(ran)
                last.setdefault(check.kind == "test", call)
        if number >= MAX_CHECKS and True in last:
            break
    return Evidence(runs, list(_edits_after(chat, last.get(True) or last.get(False))))


def _line_of(call: Call) -> str:
    return str(call.arguments.get("command") or "") if call.tool == "terminal" else ""


def _judged(chat: WorkerChat, call: Call, check: Found, profile: str) -> Ran | None:
    result = chat.result(call)
    if result.get("status") in ("blocked", "pending_approval", "approval_required"):
        return None
    ending = _ending_of(chat, call, result) if call.arguments.get("background") or "pid" in result else result
    status = ending.get("exit_code") if ending else None
    status = status if isinstance(status, int) and not isinstance(status, bool) else None
    output = str(
        (ending or {}).get("output") or (ending or {}).get("output_preview") or result.get("error") or ""
    )
    has_failure = bool(_FAILURE.search(output[-4000:]))

    def ran(verdict: Result, doubt: Literal["", "hidden", "background", "unfinished"] = "") -> Ran:
        return Ran(check, _line_of(call), verdict, status, doubt, output, profile)

    if ending is None:
        return ran("unproven", "background")
    if status is None or status < 0 or status == _TIMED_OUT:
        return ran("failed" if has_failure else "unproven", "unfinished")
    if status == 0 and check.zero_proves:
        return ran("passed")
    if status and check.is_last:
        return ran("failed")
    return ran("failed" if has_failure else "unproven", "hidden")


def _ending_of(chat: WorkerChat, call: Call, started: dict[str, Any]) -> dict[str, Any] | None:
    """Finds how a background command ended, if the worker asked."""
    if process_id := started.get("session_id"):
        for later in islice(chat.calls(call.message, (str(process_id),)), 20):
            if (
                later.tool.startswith("process")
                and (result := chat.result(later)).get("exit_code") is not None
            ):
                return result
    return None


def _edits_after(chat: WorkerChat, check: Call | None) -> Iterator[str]:
    for call in islice(chat.calls(check.message - 1 if check else 0), MAX_LATER_CALLS):
        line = _line_of(call)
        if call.tool in _EDITING_TOOLS and not chat.result(call).get("error"):
            yield str(call.arguments.get("path") or "a patch")
        elif line and commands.edits_files(line, after_checks=call == check):
            yield f"$ {line}"
        if call == check:
            return


def _standing(runs: list[Ran]) -> list[Ran]:
    """Leaves out each run that a later one stands for: the same again, or more of it."""
    kept: list[Ran] = []
    for ran in runs:
        later = [each for each in kept if each.check.kind == ran.check.kind]
        if not any(_covers(each, ran) for each in later):
            kept.append(ran)
    return kept


def _covers(later: Ran, earlier: Ran) -> bool:
    if earlier.status in _NOT_STARTED:
        return True
    is_same_program = later.check.program == earlier.check.program
    is_wider = not later.check.targets or (
        bool(earlier.check.targets)
        and all(each.startswith(tuple(later.check.targets)) for each in earlier.check.targets)
    )
    is_whole_suite = later.check.kind == "test" and not later.check.targets and bool(earlier.check.targets)
    # A run that proves nothing does not clear a failure.
    is_telling = later.result != "unproven" or earlier.result != "failed"
    return is_telling and ((is_same_program and is_wider) or is_whole_suite)
