"""Asks after the pull requests on Today, in a process of its own, so that no caller waits."""

import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ... import processes
from ...core import freshness
from ...core.errors import LooseEndsError, as_known
from ...git import gh, log, merged, objects, refs, transfer
from ...git.gh import Report
from ...git.run import RefusedError
from ...hermes.homes import Profile
from .. import store
from ..models import Pull, Review
from ..store import DATABASE
from .finding import ANOTHER_BRANCH

EVERY_SECONDS = 300
MAX_WAIT_SECONDS = 3600
MAX_IN_QUERY = 100


class Watched(NamedTuple):
    id: str
    pull: Pull
    # Empty where the card has none.
    repository: str = ""
    branch: str = ""
    base: str = ""
    # A worker only mentioned it, so it may be another branch's.
    is_doubtful: bool = False


def watched(review: Review) -> Watched:
    assert review.pull
    pull, branch = review.pull, review.branch
    names = (branch.name, branch.base.name) if branch else ("", "")
    is_doubtful = bool(branch and not (pull.pushed or pull.known_at))
    return Watched(review.id, pull, str(review.place.repository) if review.place else "", *names, is_doubtful)


def start_if_due(profile: Profile, reviews: list[Review], hosts: dict[str, tuple[int, float]]) -> None:
    by_host = defaultdict(list)
    for each in reviews:
        if each.pull and each.pull.state != "MERGED":
            by_host[each.pull.host].append(watched(each))
    for host, members in by_host.items():
        due_at = _due_at(*hosts.get(host, (0, 0)))
        freshness.changes_at(due_at)
        if due_at <= time.time() and _claim(profile, host):
            given = [(each.id, each.pull.to_json(), *each[2:]) for each in members[:MAX_IN_QUERY]]
            arguments = (profile.name, str(profile.home), str(profile.root), host, given)
            with suppress(OSError):  # The row then says how old its state is.
                processes.start_apart("review.pulls.following:run", arguments, processes.environment())


def run(name: str, home: str, root: str, host: str, given: list[list[Any]]) -> None:
    profile, started_at = Profile(name, Path(home), Path(root)), time.time()
    members = [Watched(key, Pull.from_json(facts), *rest) for key, facts, *rest in given]
    for each, pull in zip(members, look(profile, host, members), strict=True):
        store.note_pull(profile, each.id, pull, unless_since=started_at)


def look(profile: Profile, host: str, members: list[Watched]) -> list[Pull]:
    """Reads how they stand now. One that cannot be read keeps what was known, and says why."""
    reports: dict[str, Report | LooseEndsError | None] = {}
    if (asked := [each for each in members if each.pull.number]) and gh.serves(host):
        limits = 0
        try:
            reports |= zip(
                (each.id for each in asked), gh.ask(host, [each.pull.address for each in asked]), strict=True
            )
        except LooseEndsError as error:
            reports = dict.fromkeys((each.id for each in asked), error)
            limits = (
                store.load(profile).hosts.get(host, (0, 0))[0] + 1 if error.code == gh.RATE_LIMITED else 0
            )
        store.put(profile, "hosts", host, limits)
    found = []
    for each in members:
        try:
            found.append(_by_report(each, reports[each.id]) if each.id in reports else _by_git(each))
        except Exception as fault:
            found.append(each.pull._replace(problem=as_known(fault).detail, is_followed=each.id in reports))
    return found


def _by_report(each: Watched, report: Report | LooseEndsError | None) -> Pull:
    if not isinstance(report, Report):
        raise report or LooseEndsError("GH_FAILED", "It was not found, or this login cannot see it.")
    if each.is_doubtful and report.head_name != each.branch:
        return each.pull._replace(problem=ANOTHER_BRANCH)
    if each.repository and report.state == "OPEN":
        names = [
            f"refs/pull/{each.pull.number}/head",
            *[refs.LOCAL + report.head_name] * (not report.is_from_fork),
        ]
        _fetch(each, report.head, names)
        _fetch(each, report.base_tip, [refs.LOCAL + report.base])
    return each.pull._replace(report=report, is_followed=True, known_at=time.time(), problem="")


def _by_git(each: Watched) -> Pull:
    """Without gh, git can still tell that the branch has landed, or has gone."""
    pull, repository = each.pull._replace(is_followed=False), Path(each.repository)
    earlier = pull.report or Report("OPEN", "", each.branch, each.base, "")
    if not (each.repository and earlier.head_name):
        raise LooseEndsError("GH_MISSING", f"Only gh can follow it, and that is not set up for {pull.host}.")
    base_tip = transfer.tip_there(repository, pull.remote, earlier.base) or ""
    there = transfer.tip_there(repository, pull.push_remote or pull.remote, earlier.head_name)
    _fetch(each, base_tip, [refs.LOCAL + earlier.base])
    _fetch(each, there or "", [refs.LOCAL + earlier.head_name])
    head = there or earlier.head or log.resolve(repository, refs.LOCAL + earlier.head_name) or ""
    is_merged = bool(head and base_tip) and merged.is_merged(repository, head, base_tip)
    state = "MERGED" if is_merged else "OPEN" if there else "CLOSED"
    report = Report(state, head, earlier.head_name, earlier.base, base_tip)
    return pull._replace(report=report, known_at=time.time(), problem="")


def _fetch(each: Watched, commit: str, names: list[str]) -> None:
    for name in names:
        if commit and not objects.present(Path(each.repository), [commit]):
            with suppress(RefusedError):  # The row then says that it cannot show the commit.
                transfer.fetch_commits(Path(each.repository), each.pull.remote, name)


def _due_at(limits: int, asked_at: float) -> float:
    wait: int = min(EVERY_SECONDS * 2**limits, MAX_WAIT_SECONDS)
    return asked_at + wait if asked_at <= time.time() else 0


def _claim(profile: Profile, host: str) -> bool:
    """Takes the host's turn, which only one of all the processes that list Today gets."""
    with suppress(LooseEndsError), DATABASE.write(profile.data_folder) as db:
        limits, asked_at = db.execute("SELECT limits, at FROM hosts WHERE id = ?", (host,)).fetchone() or (
            0,
            0,
        )
        if _due_at(limits, asked_at) <= time.time():
            db.execute("REPLACE INTO hosts VALUES (?, ?, ?)", (host, limits, time.time()))
            return True
    return False
