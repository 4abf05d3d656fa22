"""Finds where a card was worked on: its repository, its branch, or what it left outside any branch."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from ...core import freshness
from ...git import layout, log, merged, origins, refs, status
from ...git.refs import Ref
from ...hermes.kanban.card_reviews import ReviewCard
from ...hermes.kanban.card_runs import History
from ..models import Direct, Place, Start

MAX_STRETCHES = 20
# Not a merge of the remote's own branch, which only catches up.
_MAKING = re.compile(r"commit|cherry-pick|revert|merge (?!origin/|upstream/|FETCH_HEAD|@)")


class Known:
    """A repository's branches, each by the name that it has here or on a remote."""

    def __init__(self, repository: Path) -> None:
        self.repository, self._refs = repository, refs.read(repository)
        self.local = {each.name: each for each in refs.under(refs.LOCAL, self._refs)}
        on_remotes = sorted(
            refs.under(refs.REMOTE, self._refs), key=lambda each: each.name.startswith("origin/")
        )
        self._copies = {each.name.partition("/")[2]: each for each in on_remotes}
        # Those that work is usually merged into, the likeliest first.
        self.bases = merged.bases(self._refs)
        self.usual = list(dict.fromkeys(filter(None, (self.name_of(each.full_name) for each in self.bases))))

    def name_of(self, given: str) -> str | None:
        """Gives the branch that `main`, `origin/main` or a full name means."""
        if (name := given.removeprefix(refs.LOCAL)) in self.local:
            return name
        if copy := self._refs.get(given) or self._refs.get(refs.REMOTE + given.removeprefix("remotes/")):
            return copy.name.partition("/")[2]
        return name if name in self._copies else None

    def copy_of(self, name: str) -> Ref | None:
        """Finds the remote's branch of that name. One that merely began on another's is no copy of it."""
        own = self.local.get(name)
        if own and own.upstream.startswith(refs.REMOTE) and own.upstream_branch == name:
            return self._refs.get(own.upstream)
        return self._copies.get(name)

    def tips_of(self, name: str) -> list[str]:
        return list(dict.fromkeys(each.hash for each in (self.local.get(name), self.copy_of(name)) if each))

    def tips_but(self, names: Collection[str]) -> set[str]:
        branches = (each for each in self._refs.values() if each.full_name != refs.STASH)
        return {each.hash for each in branches if self.name_of(each.full_name) not in names}

    def names_at(self, commit: str) -> list[str]:
        found = (self.name_of(each.full_name) for each in self._refs.values() if each.hash == commit)
        return [name for name in found if name]


def place_of(card: ReviewCard) -> Place | None:
    """Finds the card's repository and checkout, or None if it works outside any repository.

    A scratch folder goes with its card, and counts as none.
    """
    if card.folder is None or card.workspace == "scratch":
        return None
    # A home that is kept in git is not the repository of every folder in it.
    around = takewhile(lambda each: each != Path.home(), card.folder.parents)
    top = next((each for each in (card.folder, *around) if layout.is_repository(each)), None)
    if top is None:
        return None
    repository = layout.main_worktree(top) or top
    is_own = card.workspace != "worktree" or top == card.folder != repository
    return Place(repository, top if is_own else None)


def given_branch(card: ReviewCard) -> str:
    """Names the branch that Hermes made for the card."""
    return card.branch or (f"wt/{card.id}" if card.workspace == "worktree" else "")


def branch_name(card: ReviewCard, place: Place, starts: Sequence[Start], known: Known) -> str | None:
    """Names the branch that the worker left its work on, which may be a base."""
    present = origins.checked_out(place.folder) if place.folder else None
    # The owner goes on working in a folder that the card only borrowed, and a later card in any.
    if place.folder and card.left_at and (card.workspace != "worktree" or card.status == "done"):
        present = origins.left_since(place.folder, card.left_at) or present
    given, left_on = given_branch(card), starts[-1].left_on if starts else ""
    if place.folder and (aside := _left_aside(card, place.folder, present, known)):
        return aside
    for name in (present, left_on, given):
        is_sure = name in (given, left_on) or card.status != "done"
        if name and known.tips_of(name) and (is_sure or _was_worked_on(card, name, known)):
            return name
    # It may have been pushed under another name, and then been deleted here.
    left_at = starts[-1].left_head if starts and starts[-1].left_head != starts[0].head else ""
    pushed = (each for each in known.names_at(left_at) if each not in known.local) if left_at else ()
    return next((each for each in pushed if each not in known.usual and not each.startswith("wt/")), None)


def tip_of(name: str, known: Known) -> str:
    """Gives the branch's commit: the remote's, where someone has gone on from ours there."""
    ours, *theirs = known.tips_of(name)
    if theirs and is_ancestor(known.repository, ours, theirs[0]):
        was_ours = any(each.commit == theirs[0] for each in origins.reflog(known.repository, name))
        return ours if was_ours else theirs[0]
    return ours


def is_base(name: str, card: ReviewCard, known: Known) -> bool:
    """Says whether it is a branch that work goes into, and so none of the card's own."""
    if name in known.usual:
        return True
    is_shared = name != given_branch(card) and merged.LONG_LIVED.fullmatch(name) and known.copy_of(name)
    return bool(is_shared) and (origins.created_at(known.repository, name) or 0) <= card.started_at


def direct_commits(
    card: ReviewCard, place: Place, history: History, starts: Sequence[Start]
) -> Direct | None:
    """Finds what the card's workers committed on a base or on no branch, or pushed to a base."""
    runs = [each for each in history.runs if each.had_worker and each.ended_at]

    def was_then(at: int) -> bool:
        return any(run.started_at <= at <= run.ended_at for run in runs)

    made = [each for each in _commits_in(place.folder) if was_then(each.at)] if place.folder else []
    # The clock keeps whole seconds, so the noted commit tells what came before.
    made = made[
        next((at + 1 for at, each in enumerate(made) if starts and each.commit == starts[0].head), 0) :
    ]
    if not (
        own := {each.commit for each in made}
        | {each.left_head for each in starts if each.left_head not in ("", each.head)}
    ):
        return None
    known = Known(place.repository)
    found = _made_off_branch(card, place.folder, made, known) if place.folder and made else None
    began_at = made[0].before if made else starts[0].head
    for copy in (each for each in known.bases if not found and each.full_name.startswith(refs.REMOTE)):
        for each in origins.reflog(place.repository, copy.full_name):
            if each.what == "update by push" and each.commit in own and was_then(each.at):
                found = Direct(copy.name, [[began_at, each.commit]])
    return found


def _made_off_branch(card: ReviewCard, folder: Path, made: "list[_Made]", known: Known) -> Direct | None:
    last = made[-1]
    is_on_base = is_base(last.on, card, known) or (not known.usual and last.on in known.local)
    if not (is_on_base or (not origins.checked_out(folder) and log.is_on_no_branch(folder))):
        return None
    stretches: list[list[str]] = []
    for each in (each for each in made if each.on == last.on):
        if stretches and stretches[-1][1] == each.before:
            stretches[-1][1] = each.commit
        else:
            stretches.append([each.before, each.commit])
    return Direct(last.on if is_on_base else "", stretches[-MAX_STRETCHES:])


class _Made(NamedTuple):
    commit: str
    before: str
    at: int
    # The branch, or what a detached folder had been switched to.
    on: str


def _commits_in(folder: Path) -> Iterator[_Made]:
    """Yields what was committed or merged in that folder, the oldest first."""
    entries = origins.reflog(folder)
    first = next(filter(None, (each.switch for each in entries)), None)
    on = first[0] if first else origins.checked_out(folder) or ""
    for earlier, each in pairwise(entries):
        on = each.switch[1] if each.switch else earlier.switch[1] if earlier.switch else on
        if _MAKING.match(each.what):
            yield _Made(each.commit, earlier.commit, each.at, on)


def _left_aside(card: ReviewCard, folder: Path, present: str | None, known: Known) -> str | None:
    """Names the branch of the worker's last commit, if it then left on one that has no work of its."""
    made = [each for each in _commits_in(folder) if card.started_at <= each.at <= card.left_at]
    if not made or (last := made[-1]).on in (present, *known.usual) or last.on not in known.local:
        return None
    if present not in known.usual and any(each.on == present for each in made):
        return None
    tips = known.tips_of(present or "")
    return (
        None
        if any(is_ancestor(known.repository, known.local[last.on].hash, each) for each in tips)
        else last.on
    )


def changed_files(card: ReviewCard, place: Place) -> int:
    """Counts the uncommitted files. In a borrowed folder, only those written while its workers ran."""
    if not place.folder or layout.is_bare(place.folder):
        return 0
    folder, changed = place.folder, status.each_file(place.folder)
    changed = [
        each for each in changed if not (each.is_untracked and layout.is_repository(folder / each.path))
    ]

    def was_written_then(path: str) -> bool:
        with suppress(OSError):
            return card.started_at <= os.lstat(folder / path).st_mtime < card.left_at + 1
        return False

    return sum(card.workspace == "worktree" or was_written_then(each.path) for each in changed)


def watch(place: Place) -> None:
    """Notes that a listing depends on what the folder is on."""
    if place.folder:
        freshness.depends_on(place.folder / ".git", layout.git_dir(place.folder) / "HEAD")


@lru_cache(maxsize=1024)
def is_ancestor(repository: Path, commit: str, other: str) -> bool:
    """Both are ids, so the answer never changes."""
    return commit == other or log.merge_base(repository, commit, other) == commit


def _was_worked_on(card: ReviewCard, name: str, known: Known) -> bool:
    logged = (each.at for each in origins.reflog(known.repository, name) if each.is_commit)
    times = [*logged, *([known.local[name].at] if name in known.local else [])]
    return any(card.started_at <= at <= card.since for at in times)
