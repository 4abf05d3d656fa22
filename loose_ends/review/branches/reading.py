"""Reads the branches of one repository's cards together, since that starts few more gits than one does."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from ...core import freshness, stamps
from ...core.secrets import excerpt
from ...git import config, layout, log, merged, objects, origins, remotes, run
from ...git.gh import Report
from ...hermes.kanban.card_reviews import ReviewCard
from ..memo import Memo
from ..models import Base, Branch, Merge, Place, Pull, Start
from . import bases, own_commits, places
from .bases import Beginning
from .places import Known


class Ask(NamedTuple):
    card: ReviewCard
    place: Place
    starts: Sequence[Start]
    chosen_base: str | None
    merge: Merge | None
    pull: Pull | None


class Found(NamedTuple):
    branch: Branch | None = None
    # The merge that was made here is still in the base.
    has_merge: bool = False


class Repository(NamedTuple):
    found: list[Found]
    # The address of each remote, by name.
    remotes: dict[str, str]


def read(repository: Path, asks: list[Ask], merges: list[Merge], memo: Memo) -> Repository:
    """Reads each card's branch. `merges` are all that were made here in this repository."""
    freshness.depends_on(*layout.ref_files(repository), layout.git_dir(repository) / "HEAD")
    heads = stamps.of(
        f"{each}/{name}" for each in layout.git_folders(repository) for name in ("HEAD", "reftable")
    )
    stamp = heads.is_settled and (of_refs := layout.refs_stamp(repository)) and (of_refs, heads.digest)
    key = (
        [
            (*_deciding(each.card), *each[1:5], each.pull and each.pull._replace(known_at=0, problem=""))
            for each in asks
        ],
        merges,
    )

    def afresh() -> Any:
        with freshness.unrecorded():
            return _Reader(repository, asks, merges).read()

    found, addresses = memo.of_files(stamp, key, afresh)
    return Repository([Found(each and _branch_from(each), *rest) for each, *rest in found], addresses)


def _branch_from(stored: Sequence[Any]) -> Branch:
    branch = Branch(*stored)
    return branch._replace(base=Base(*branch.base))


def _deciding(card: ReviewCard) -> tuple[object, ...]:
    return card.id, card.status == "done", card.branch, card.started_at, card.left_at, card.since


class _Reader:
    def __init__(self, repository: Path, asks: list[Ask], merges: list[Merge]) -> None:
        self._repository, self._asks, self._known = repository, asks, Known(repository)
        self._addresses = remotes.read(repository)
        self._own_branch = origins.checked_out(repository)
        self._push_addresses: dict[str, list[str]] = {}
        reports = [each.pull.report for each in asks if each.pull and each.pull.report]
        noted = [
            commit for each in asks for start in each.starts[:1] for commit in (start.head, start.base_commit)
        ]
        noted += [commit for each in reports for commit in (each.head, each.base_tip)]
        # Git drops a commit that nothing holds.
        self._present = objects.present(repository, filter(None, [*noted, *(each.after for each in merges)]))
        self._merges = [each for each in merges if each.after in self._present]
        self._merged_there = [each for each in reports if each.state == "MERGED"]
        # Where each branch that was merged went, which is all that is known of one that has been removed.
        self._went_to = {each.head_name: each.base for each in self._merged_there}
        self._went_to |= {each.branch: each.base for each in self._merges}

    def read(self) -> tuple[list[Found], dict[str, str]]:
        tips = {at: named for at, ask in enumerate(self._asks) if (named := self._name_and_tip(ask))}
        groups: dict[str, list[tuple[int, Branch, str]]] = defaultdict(list)
        for at in tips.keys() - self._long_landed(tips):
            if beginning := self._beginning(self._asks[at], *tips[at]):
                branch = self._branch(self._asks[at], *tips[at], beginning)
                groups[branch.base.onto].append((at, branch, beginning.commit))
        found = {
            at: each for onto, members in groups.items() for at, each in self._sorted(onto, members).items()
        }
        return [found.get(at, Found()) for at in range(len(self._asks))], self._addresses

    def _name_and_tip(self, ask: Ask) -> tuple[str, str] | None:
        known, report = self._known, ask.pull and ask.pull.report
        name = places.branch_name(ask.card, ask.place, ask.starts, known)
        tip = places.tip_of(name, known) if name and not places.is_base(name, ask.card, known) else None
        if ask.pull and report and report.head in self._present:
            if name not in known.local or not tip:
                return report.head_name, self._latest_there(report)
            tip = report.head if self._has_overtaken(ask.pull, report, name, tip) else tip
        return (name, tip) if name and tip else None

    def _latest_there(self, report: Report) -> str:
        """Gives its commit, or one that was pushed since. A closed pull request stays at the old one."""
        copy = None if report.is_from_fork else self._known.copy_of(report.head_name)
        if not copy or copy.hash == report.head:
            return report.head
        earlier = {each.commit for each in origins.reflog(self._repository, copy.full_name)}
        is_later = report.head in earlier or places.is_ancestor(self._repository, report.head, copy.hash)
        return copy.hash if is_later else report.head

    def _has_overtaken(self, pull: Pull, report: Report, name: str, tip: str) -> bool:
        """Says whether the pull request has gone on from the branch, or was rewritten on its forge."""
        repository, copy = self._repository, self._known.copy_of(report.head_name)
        if report.head == tip or any(each.commit == report.head for each in origins.reflog(repository, name)):
            return False
        if places.is_ancestor(repository, tip, report.head):
            return True
        sent = [each.commit for each in origins.reflog(repository, copy.full_name)] if copy else []
        if report.head in sent and tip in sent:
            return sent[::-1].index(report.head) < sent[::-1].index(tip)
        # One that has ended stays at its commit, whatever is pushed afterwards.
        return tip == pull.pushed or (tip in sent and report.state == "OPEN")

    def _long_landed(self, tips: dict[int, tuple[str, str]]) -> set[int]:
        """Finds the finished cards whose branch others have merged. Of those there can be thousands."""
        asks = self._asks
        over = {at for at in tips if asks[at].card.status == "done" and not asks[at].merge}
        over -= {at for at in over if (pull := asks[at].pull) and pull.report}
        landed: set[int] = set()
        for base in self._known.tips_of(self._known.usual[0]) if over and self._known.usual else ():
            commits = frozenset(tips[at][1] for at in over)
            held, beyond = (
                _held(self._repository, commits, base),
                merged.beyond(self._repository, commits, base),
            )
            # The same change in the main branch says nothing of a backport, which began elsewhere.
            landed |= {
                at
                for at in over
                if tips[at][1] in held
                and (tips[at][1] not in beyond or self._began_on_main(asks[at], tips[at][0]))
            }
        return landed

    def _began_on_main(self, ask: Ask, name: str) -> bool:
        origin = origins.of(self._repository, name, ask.place.folder)
        return not ask.chosen_base and bool(
            origin and self._known.name_of(origin.branch) == self._known.usual[0]
        )

    def _beginning(self, ask: Ask, name: str, tip: str) -> Beginning | None:
        known, report = self._known, ask.pull and ask.pull.state != "CLOSED" and ask.pull.report
        starts = [each for each in ask.starts[:1] if {each.head, each.base_commit} <= {*self._present, ""}]
        found = bases.beginning_of(
            ask.card, ask.place, name, tip, starts, known, self._has_landed, self._went_to
        )
        commit = found.commit if found else ""
        if ask.merge and ask.merge.tip == tip and self._is_in(ask.merge, known.tips_of(ask.merge.base)):
            return Beginning(ask.merge.base, found.source if found else "inferred", commit)
        if report and known.tips_of(report.base) and (report.state == "OPEN" or not ask.chosen_base):
            return Beginning(report.base, "recorded", commit)
        if ask.chosen_base and ask.chosen_base != name and known.tips_of(ask.chosen_base):
            return Beginning(ask.chosen_base, "chosen", commit)
        return found

    def _branch(self, ask: Ask, name: str, tip: str, beginning: Beginning) -> Branch:
        report = ask.pull.report if ask.pull and ask.pull.state != "CLOSED" else None
        theirs = report.base_tip if report and report.base_tip in self._present else ""
        base = bases.read(self._known, beginning, theirs)
        base = base._replace(push_to=self._push_to(base.name, base.remote))
        if report and report.state == "OPEN":
            base = base._replace(
                landed_in=bases.home_of(base.name, name, self._known, self._has_landed) or ""
            )
        if _lands_there(ask):
            # It lands through its forge, and so on the remote's base whatever ours has.
            base = base._replace(onto=base.remote_tip or base.onto)
        own = self._known.local.get(name)
        if own and ask.pull and not places.is_ancestor(self._repository, own.hash, tip):
            # The owner may have checked out the pull request's branch, and gone on there.
            own = own if name == places.branch_name(ask.card, ask.place, ask.starts, self._known) else None
        worktree, merge = ask.place.worktree, ask.merge
        return Branch(
            name,
            tip,
            base,
            local_tip=own.hash if own else "",
            push_to=self._push_to(name, base.remote),
            is_in_worktree=bool(worktree and origins.checked_out(worktree) == name),
            is_in_own_folder=self._own_branch == name,
            is_merge_pushed=bool(merge and base.remote_tip and self._is_in(merge, [base.remote_tip])),
        )

    def _sorted(self, onto: str, members: list[tuple[int, Branch, str]]) -> dict[int, Found]:
        repository, known = self._repository, self._known
        tips = frozenset(branch.tip for _, branch, _ in members)
        others = {each.hash for each in known.bases} | {branch.base.remote_tip for _, branch, _ in members}
        begun = {commit for *_, commit in members}
        reports = (pull.report for at, *_ in members if (pull := self._asks[at].pull))
        begun |= {each.head for each in reports if each}
        graph = merged.beyond(
            repository, filter(None, {*tips, *others, *objects.present(repository, begun)}), onto
        )
        in_base = [each for each in self._merges if each.tip in graph or each.tip in tips]
        in_base = [each for each in in_base if self._is_in(each, [onto])]
        landed = {
            *(_held(repository, tips, onto) if tips & graph.keys() else ()),
            *(each.tip for each in in_base),
        }
        found = {}
        for at, branch, began_at in members:
            ask, base = self._asks[at], branch.base
            report = ask.pull and ask.pull.report
            elsewhere = {report.head} if report and report.state == "MERGED" else set()
            if base.behind and base.ahead:
                elsewhere |= {branch.tip} & _held(repository, tips, base.remote_tip)
            below = merged.reachable(graph, [branch.tip]) - {branch.tip}
            reverted = [
                each.tip
                for each in in_base
                if each.tip in below and _is_reverted(repository, each.after, onto)
            ]
            logged = origins.reflog(repository, branch.name)
            made, not_made = _by_reflog(graph, logged, ask.card.left_at)
            commits = own_commits.sort(
                graph,
                branch.tip,
                landed=(landed - merged.reachable(graph, reverted)) | elsewhere,
                began_at=began_at,
                other_bases=others,
                made_on_it=made,
                before_worker=_before_worker(ask, branch.name, logged),
                not_by_worker=not_made,
                main=known.tips_of(known.usual[0]) if known.usual and base.name != known.usual[0] else (),
            )
            has_merge = bool(ask.merge and ask.merge.tip == branch.tip and ask.merge in in_base)
            found[at] = Found(self._completed(ask, branch, commits, has_merge), has_merge)
        return found

    def _completed(self, ask: Ask, branch: Branch, commits: own_commits.Sorted, has_merge: bool) -> Branch:
        base, repository = branch.base, self._repository
        by_others = commits.by_others | self._taken_from_others(ask, branch, commits.own)
        branch = branch._replace(
            cut=commits.cut,
            own=len(commits.own),
            left_out=commits.left_out,
            landed=commits.landed,
            by_others=len(by_others),
        )
        if _lands_there(ask):
            # A forge merges all of the branch, so that is the diff to show.
            branch = branch._replace(left_out=0, landed=0, by_others=branch.by_others + branch.left_out)
        if base.ahead and base.tip:
            held = ask.merge.before if ask.merge and has_merge else base.tip
            shared = log.merge_base(repository, branch.tip, held) if branch.own or has_merge else None
            branch = branch._replace(
                unpushed_base=bases.apart(repository, shared, base.remote_tip)[0] if shared else 0
            )
        # A parent that has gone, and left nothing behind, is not worth a question.
        is_worth_saying = branch.is_replayed or self._known.tips_of(base.in_place_of)
        return branch if is_worth_saying else branch._replace(base=base._replace(in_place_of=""))

    def _taken_from_others(self, ask: Ask, branch: Branch, own: set[str]) -> set[str]:
        """Finds what a fast-forward or a rebase brought: another branch's commits, not made on this one."""
        logs = (
            origins.reflog(self._repository, branch.name),
            origins.reflog(ask.place.worktree) if ask.place.worktree else [],
        )
        made = {each.commit for logged in logs for each in logged if each.is_commit}
        if not logs[0] or not (doubtful := own - made):
            return set()
        report = ask.pull and ask.pull.report
        names = (branch.name, places.given_branch(ask.card), report.head_name if report else "")
        others = [branch.base.onto, *self._known.tips_but(names)]
        only_here = run.read_bytes(
            self._repository, "rev-list", "--stdin", given=merged.revisions([branch.tip], others)
        )
        return doubtful.difference(only_here.decode().split())

    def _has_landed(self, name: str, base: str) -> bool:
        tip, onto = self._known.tips_of(name)[0], self._known.tips_of(base)
        for report in (each for each in self._merged_there if (each.head_name, each.base) == (name, base)):
            if report.head in self._present and places.is_ancestor(self._repository, tip, report.head):
                return True
        return any(each.tip == tip and self._is_in(each, onto) for each in self._merges) or any(
            tip in _held(self._repository, frozenset([tip]), each) for each in onto
        )

    def _is_in(self, merge: Merge, tips: list[str], depth: int = bases.MAX_STACK) -> bool:
        """Says whether they hold that merge, or a later one of the branch that it went into."""
        if merge.after not in self._present or not depth:
            return False
        holds = partial(places.is_ancestor, self._repository, merge.after)
        onward = (each for each in self._merges if each.branch == merge.base and holds(each.tip))
        return any(map(holds, tips)) or any(self._is_in(each, tips, depth - 1) for each in onward)

    def _push_to(self, name: str, usual: str) -> list[str]:
        """Gives the remote that a push of the branch goes to, and its address."""
        own = self._known.local.get(name)
        chosen = own.push_remote if own else self._push_default()
        remote = next(
            (each for each in (chosen, usual, remotes.usual(self._addresses)) if each in self._addresses),
            None,
        )
        if remote and remote not in self._push_addresses:
            listed = run.read(
                self._repository, "remote", "get-url", "--push", "--all", "--", remote
            ).splitlines()
            self._push_addresses[remote] = [remote, excerpt(", ".join(map(remotes.clean, listed)), 300)]
        return self._push_addresses.get(remote or "", [])

    def _push_default(self) -> str | None:
        return config.value(self._repository, "remote.pushDefault") if len(self._addresses) > 1 else None


def _by_reflog(
    graph: merged.Graph, logged: list[origins.LogEntry], left_at: int
) -> tuple[set[str], set[str]]:
    """Finds the commits that were made on a branch, and those that its worker did not make.

    Those came after it had left, or were only rebased onto.
    """
    made, below = {each.commit for each in logged if each.is_own_work}, set()
    for each in logged:
        if onto := each.rebased_onto:
            below |= (under := merged.reachable(graph, [onto]))
            made |= merged.reachable(graph, [each.commit]) - under
    later = {each.commit for each in logged if each.is_commit and 0 < left_at < each.at}
    return made, later | (below - made - {each.commit for each in logged if each.is_commit})


def _lands_there(ask: Ask) -> bool:
    return bool(ask.pull and ask.pull.state == "OPEN" and ask.pull.is_followed)


def _before_worker(ask: Ask, name: str, logged: list[origins.LogEntry]) -> str:
    """Finds the commit that a branch was at, here or on its remote, before the card's first worker."""
    if ask.starts and ask.starts[0].branch == name:
        return ask.starts[0].head
    if earlier := list(takewhile(lambda each: each.at < ask.card.started_at, logged)):
        return earlier[-1].commit
    is_its_own = name in (places.given_branch(ask.card), *(each.left_on for each in ask.starts[:-1]))
    is_taken_up = logged and (logged[0].created_from or "").endswith(f"/{name}")
    return logged[0].commit if is_taken_up and not is_its_own else ask.starts[0].head if ask.starts else ""


@lru_cache(maxsize=256)
def _is_reverted(repository: Path, commit: str, base: str) -> bool:
    asked = ("rev-list", "--max-count=1", f"--grep=This reverts commit {commit}", f"{commit}..{base}", "--")
    return bool(run.read(repository, *asked))


@lru_cache(maxsize=256)
def _held(repository: Path, tips: frozenset[str], base: str) -> frozenset[str]:
    """Finds up to where the tips' changes are in the base. All are ids, so the answer never changes."""
    return frozenset(merged.held(repository, tips, base))
