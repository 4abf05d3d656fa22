"""Asks after the pull requests on Today, in a process of its own, so that no caller waits."""

import time
from collections import defaultdict
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from ... import processes
from ...core import freshness
from ...core.errors import LooseEndsError, as_known
from ...git import gh, log, merged, objects, origins, refs, transfer
from ...git.forges import Address
from ...git.gh import Report
from ...git.run import RefusedError
from ...hermes.homes import Profile
from .. import store
from ..branches import places
from ..models import Pull, Review
from ..store import DATABASE
from .finding import key_of_other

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
    # The branch's commit, for one that a worker named, and which may be another branch's.
    if_at: str = ""


def watched(review: Review, pull: Pull) -> Watched:
    branch, repository = review.branch, str(review.place.repository) if review.place else ""
    if not branch:
        return Watched(review.id, pull, repository)
    return Watched(
        review.id,
        pull,
        repository,
        branch.name,
        branch.base.name,
        branch.tip if pull in review.mentioned else "",
    )


def start_if_due(profile: Profile, reviews: list[Review], hosts: dict[str, tuple[int, float]]) -> None:
    by_host = defaultdict(list)
    for each in reviews:
        for pull in (*([each.pull] if each.pull and each.pull.state != "MERGED" else []), *each.mentioned):
            by_host[pull.host].append(watched(each, pull))
    for host, members in by_host.items():
        due_at = _due_at(*hosts.get(host, (0, 0)))
        freshness.changes_at(due_at)
        if due_at <= time.time() and _claim(profile, host):
            given = [(each.id, each.pull.to_json(), *each[2:]) for each in members[:MAX_IN_QUERY]]
            arguments = (profile.name, str(profile.home), str(profile.root), host, given)
            with suppress(OSError):  # The row then says how old its state is.
                processes.start_apart("review.pulls.following:run", arguments)


def run(name: str, home: str, root: str, host: str, given: list[list[Any]]) -> None:
    profile, started_at = Profile(name, Path(home), Path(root)), time.time()
    members = [Watched(key, Pull.from_json(facts), *rest) for key, facts, *rest in given]
    own: dict[str, Pull] = {}
    answered = zip(members, look(profile, host, members), strict=True)
    # Of several that are a card's own, an open one counts, and else the latest.
    for each, pull in sorted(answered, key=lambda pair: (pair[1].state != "OPEN", -pair[1].number)):
        if each.id not in own and (not each.if_at or (pull.report and _is_its_own(each, pull.report))):
            own[each.id] = pull
            store.note_pull(profile, each.id, pull, unless_since=started_at)
        elif each.if_at and not pull.problem:
            store.note_pull(profile, key_of_other(each.id, pull, each.if_at), pull._replace(report=None))


def look(profile: Profile, host: str, members: list[Watched]) -> list[Pull]:
    """Reads how they stand now. One that cannot be read keeps what was known, and says why."""
    answers: list[tuple[Address, Report] | None] = []
    fault, has_gh = None, gh.serves(host)
    if has_gh:
        try:
            answers = gh.ask(host, [(each.pull.address, each.branch) for each in members])
        except LooseEndsError as error:
            fault = error
        is_limited = fault and fault.code == gh.RATE_LIMITED
        store.put(
            profile, "hosts", host, store.load(profile).hosts.get(host, (0, 0))[0] + 1 if is_limited else 0
        )

    def now(each: Watched, answer: tuple[Address, Report] | None) -> Pull:
        try:
            if answer and (each.pull.number or answer[1].head == each.pull.pushed):
                return _by_report(each, *answer)
            if has_gh and each.pull.number:
                raise fault or LooseEndsError("GH_FAILED", "It was not found, or this login cannot see it.")
            return _by_git(each)
        except Exception as error:
            return each.pull._replace(
                problem=as_known(error).detail, is_followed=has_gh and bool(each.pull.number)
            )

    return [now(each, answer) for each, answer in zip_longest(members, answers)]


def _is_its_own(each: Watched, report: Report) -> bool:
    """Says whether it holds the branch's work. A closed one may be of an earlier branch of that name."""
    repository, is_namesake = Path(each.repository), report.head_name == each.branch
    if report.head == each.if_at or (is_namesake and report.state == "OPEN" and not report.is_from_fork):
        return True
    if any(one.is_commit and one.commit == report.head for one in origins.reflog(repository, each.branch)):
        return True
    if not (is_namesake and objects.present(repository, [report.head])):
        return False
    if places.is_ancestor(repository, each.if_at, report.head):
        return True
    is_comparable = report.state == "MERGED" and objects.present(repository, filter(None, [report.base_tip]))
    return bool(is_comparable) and merged.is_merged(repository, each.if_at, report.base_tip)


def _by_report(each: Watched, address: Address, report: Report) -> Pull:
    if each.repository and (not each.if_at or report.head_name == each.branch or _is_its_own(each, report)):
        own = [] if report.is_from_fork else [refs.LOCAL + report.head_name]
        _fetch(each, report.head, [f"refs/pull/{address.number}/head", *own])
        _fetch(each, report.base_tip, [refs.LOCAL + report.base])
        _fetch_if_merged(each, report)
    found = each.pull._replace(url=address.url, number=address.number, report=report)
    return found._replace(is_followed=True, known_at=time.time(), problem="")


def _by_git(each: Watched) -> Pull:
    """Without gh, git can still tell that the branch has landed, or has gone."""
    pull, repository = each.pull._replace(is_followed=False), Path(each.repository)
    earlier = pull.report or Report("OPEN", "", each.branch, each.base, "")
    if not (each.repository and earlier.head_name):
        raise LooseEndsError("GH_MISSING", f"Only gh can follow it, and that is not set up for {pull.host}.")
    numbered = [f"refs/{kind}/{pull.number}/head" for kind in ("pull", "merge-requests")]
    names = [refs.LOCAL + earlier.base, refs.LOCAL + earlier.head_name]
    listed = transfer.tips_there(repository, pull.remote, *names, *numbered)
    if each.if_at and not {each.if_at, listed.get(names[1], "")} & set(map(listed.get, numbered)):
        return pull._replace(problem="")
    if pull.push_remote not in ("", pull.remote):
        listed[names[1]] = transfer.tip_there(repository, pull.push_remote, earlier.head_name) or ""
    base_tip, there = (listed.get(name, "") for name in names)
    _fetch(each, base_tip, names[:1])
    _fetch(each, there, names[1:])
    head = there or earlier.head or log.resolve(repository, names[1]) or ""
    is_merged = bool(head and base_tip) and merged.is_merged(repository, head, base_tip)
    state = "MERGED" if is_merged else "OPEN" if there or not pull.pushed else "CLOSED"
    report = Report(state, head, earlier.head_name, earlier.base, base_tip)
    _fetch_if_merged(each, report)
    return pull._replace(report=report, known_at=time.time(), problem="")


def _fetch(each: Watched, commit: str, names: list[str]) -> None:
    for name in names:
        if commit and not objects.present(Path(each.repository), [commit]):
            with suppress(RefusedError):  # The row then says that it cannot show the commit.
                transfer.fetch_commits(Path(each.repository), each.pull.remote, name)


def _fetch_if_merged(each: Watched, report: Report) -> None:
    """Updates our copy of its base, by which the branches that build on it see that it has landed."""
    if report.state == "MERGED":
        with suppress(RefusedError):
            transfer.fetch_branch(Path(each.repository), each.pull.remote, report.base)


def _due_at(limits: int, asked_at: float) -> float:
    wait: int = min(EVERY_SECONDS * 2**limits, MAX_WAIT_SECONDS)
    return asked_at + wait if asked_at <= time.time() else 0


def _claim(profile: Profile, host: str) -> bool:
    """Takes the host's turn, which only one of all the processes that list Today gets."""
    with suppress(LooseEndsError), DATABASE.write(profile.data_folder) as db:
        row = db.execute("SELECT limits, at FROM hosts WHERE id = ?", (host,)).fetchone()
        limits, asked_at = row or (0, 0)
        if _due_at(limits, asked_at) <= time.time():
            db.execute("REPLACE INTO hosts VALUES (?, ?, ?)", (host, limits, time.time()))
            return True
    return False
