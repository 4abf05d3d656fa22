"""Reads a worker's last tests, lints and builds from its chat, and what it did after them."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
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
from .commands import Found, Subject

# How far back a chat is read: in calls that may be checks, and in calls after the last check.
MAX_CANDIDATES, MAX_LATER_CALLS = 2000, 200
# Once a test run is found, only this many checks are read.
MAX_CHECKS = 50
MAX_CHATS_KEPT = 64
Doubt = Literal["", "hidden", "background", "unfinished", "empty"]
Result = Literal["passed", "failed", "unproven"]

_EDITING_TOOLS = ("write_file", "patch")
_FAILURE = re.compile(
    r"(?m)\b[1-9]\d* (?:failed|failing|failures?)\b|^(?:FAILED|FAIL|--- FAIL|not ok)\b|test result: FAILED"
    r"|\b[1-9]\d* errors? in [\d.]+s|^# fail [1-9]"
)
# A runner's own last word, which no test's name or log looks like.
_FAILED_SUMMARY = re.compile(
    r"(?m)^[= ]*[1-9]\d* failed\b.* in [\d.]+s|^ *Tests:? +[1-9]\d* failed|^ +[1-9]\d* failing$|^FAILED \("
    r"|^FAIL$|^test result: FAILED|^# fail [1-9]"
)
_LINT_FAILURE = re.compile(r"(?m)^Found [1-9]\d* errors?(?! \(\d+ fixed, 0)")
_MAKE_FAILURE = re.compile(r"(?m)^make(?:\[\d+\])?: \*\*\* (?:\[(?:.*: )?([\w./-]+)\])?")
_SUCCESS = re.compile(r"(?m)\b[1-9]\d* pass(?:ed|ing)\b|^(?:OK|PASS|ok )|test result: ok")
_NO_SUCH_RUNNER = re.compile(
    r"No module named (?:pytest|nose2|tox)|command not found|no tests ran|No rule to make target"
)
_COUNTED = re.compile(r"\b[1-9]\d* (?:failed|failing|passed|passing)\b|\bRan [1-9]|--- FAIL")
_FAILED_FILE = re.compile(r"(?m)^(?:FAILED|ERROR|FAIL) +([\w.-]+/[\w./-]+)")
_NOT_STARTED = (126, 127)
_TIMED_OUT = 124


class Ran(NamedTuple):
    subject: Subject
    line: str
    result: Result
    status: int | None
    # Why its status proves nothing.
    doubt: Doubt
    output: str
    profile: str

    @property
    def seems_passed(self) -> bool:
        if self.result != "unproven":
            return self.result == "passed"
        # What these let through says nothing of the rest.
        is_cut = re.search(r"\|&?\s*(?:head|e?grep|rg)\b", self.line)
        return not is_cut and self.doubt != "empty" and bool(_SUCCESS.search(self.output[-2000:]))

    @property
    def never_began(self) -> bool:
        if _COUNTED.search(self.output[-4000:]):
            return False
        is_usage = (
            self.subject.program == "pytest" and self.status in (4, 5) and "conftest" not in self.output
        )
        return is_usage or self.status in _NOT_STARTED or bool(_NO_SUCH_RUNNER.search(self.output[-500:]))


class Evidence(NamedTuple):
    # The last run of each check that no later one stands for, the latest first.
    runs: list[Ran]
    # The files that it wrote after the last of its tests, or of its checks if it ran no test.
    edited: list[str]

    @property
    def tested(self) -> Tested:
        tests = [each for each in self.runs if each.subject.kind == "test"]
        if not tests or tests[0].result == "failed":
            return "failed" if tests else "none"
        if any(each.result == "failed" for each in tests):
            return "failed_earlier"
        return "seems_passed" if tests[0].result == "unproven" and tests[0].seems_passed else tests[0].result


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
            edited += [] if any(each.subject.kind == "test" for each in found) else part.edited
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
                return _READ.get(key) or _READ.setdefault(
                    key, _in_chat(chat, run.profile, review.card.folder)
                )
    except LooseEndsError:
        return None


def _in_chat(chat: WorkerChat, profile: str, folder: Path | None) -> Evidence:
    runs: list[Ran] = []
    last: dict[bool, Call] = {}
    seen: set[Subject] = set()
    stashed, number = _stashed(chat), 0
    for call in islice(chat.calls(holding=commands.HINTS), MAX_CANDIDATES):
        checks = commands.checks_in(_as_it_ran(chat, call), any(call.message in each for each in stashed))
        number += bool(checks)
        for found in reversed(checks):
            check = found._replace(subject=_placed(found.subject, call, folder))
            if check.subject not in seen and (ran := _judged(chat, call, check, profile)):
                # One that shows nothing does not hide an earlier failure.
                if (ran.result == "failed" and not ran.never_began) or ran.seems_passed:
                    seen.add(check.subject)
                runs.append(ran)
                last.setdefault(check.subject.kind == "test", call)
        if number >= MAX_CHECKS and True in last:
            break
    return Evidence(runs, list(_edits_after(chat, last.get(True) or last.get(False))))


def _placed(subject: Subject, call: Call, top: Path | None) -> Subject:
    """Names its folder from the card's own."""
    subject = subject.inside(str(call.arguments.get("workdir") or ""))
    folder = os.path.realpath(subject.folder) if subject.folder.startswith("/") else ""
    if top and folder and Path(folder).is_relative_to(top):
        return subject._replace(folder=os.path.relpath(folder, top)).inside("")
    return subject


def _line_of(call: Call) -> str:
    return str(call.arguments.get("command") or "") if call.tool == "terminal" else ""


def _as_it_ran(chat: WorkerChat, call: Call) -> str:
    """Gives its line, without a stash that found nothing to put away."""
    line = _line_of(call)
    is_idle = "git stash" in line and "No local changes to save" in str(chat.result(call).get("output"))
    return line.replace("git stash", "true") if is_idle else line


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
    has_failure = _shows_failure(check.subject, output[-4000:])

    def ran(verdict: Result, doubt: Doubt = "") -> Ran:
        return Ran(check.subject, _line_of(call), verdict, status, doubt, output, profile)

    if ending is None:
        return ran("unproven", "background")
    if status is None or status < 0 or status == _TIMED_OUT:
        return ran("failed" if has_failure else "unproven", "unfinished")
    if status == 0 and re.search(r"(?m)^Ran 0 tests|^[= ]*\d+ skipped in ", output[-500:]):
        return ran("unproven", "empty")
    if status == 0 and check.zero_proves:
        # A script or a recipe can swallow the status of what it runs.
        is_swallowed = check.subject.kind == "test" and _FAILED_SUMMARY.search(output[-500:])
        return ran("failed", "hidden") if is_swallowed else ran("passed")
    if status and check.is_last:
        return ran("failed")
    return ran("failed" if has_failure else "unproven", "hidden")


def _shows_failure(subject: Subject, output: str) -> bool:
    """Says whether the output, which may be of several checks, shows that this one failed."""
    is_of_make = subject.program.startswith("make") and any(
        subject.program in ("make", f"make {target}") or not target
        for target in _MAKE_FAILURE.findall(output)
    )
    return is_of_make or bool((_FAILURE if subject.kind == "test" else _LINT_FAILURE).search(output))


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
        later = [each for each in kept if each.subject.kind == ran.subject.kind]
        if not any(_covers(each, ran) for each in later):
            kept.append(ran)
    return kept


def _covers(later: Ran, earlier: Ran) -> bool:
    wide, narrow = later.subject, earlier.subject
    if earlier.never_began:
        return True
    if earlier.result == "failed" and later.result == "unproven" and not later.seems_passed:
        return False
    # A run of everything is made good by one of the tests' folder, unless it failed elsewhere.
    is_usual = wide.targets <= {"test", "tests"}
    files = narrow.targets or (is_usual and {*_FAILED_FILE.findall(earlier.output)}) or ()
    has_its_files = not wide.targets or (
        bool(files or is_usual) and all(_is_among(each, wide.targets) for each in files)
    )
    is_alike = wide.program == narrow.program or (_is_one_script(narrow) and not _is_one_script(wide))
    # A project's settings can leave tests out of a plain run.
    leaves_out = narrow.choices != wide.choices and " deselected" in later.output[-500:]
    has_its_options = wide.choices <= narrow.choices and narrow.extras <= wide.extras and not leaves_out
    return is_alike and has_its_files and has_its_options and wide.folder in ("", narrow.folder)


def _is_among(target: str, wider: frozenset[str]) -> bool:
    starts = (each.removesuffix("/...") for each in wider)
    return any(re.match(rf"{re.escape(each)}(?:$|[/:.\[])", target) for each in starts)


def _is_one_script(subject: Subject) -> bool:
    """Says whether it is a file of tests that was run by itself, as to reproduce a fault."""
    return bool(re.fullmatch(r"\S*(?:test_|_test\b|\.test\b|verify)\S*", subject.program))


def _stashed(chat: WorkerChat) -> list[range]:
    """Finds the messages during which the worker's changes were stashed, so that what ran is not its code."""
    found, since = [], None
    for call in reversed(list(islice(chat.calls(holding=("git stash",)), MAX_LATER_CALLS))):
        is_stashed = commands.leaves_stashed(_as_it_ran(chat, call), since is not None)
        if since is not None and not is_stashed:
            found.append(range(since + 1, call.message + 1))
        since = (call.message if since is None else since) if is_stashed else None
    return found
