"""Finds a card's repository, branch and base. Git is asked again only after a ref has moved."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ..core import freshness
from ..git import layout, log, merged, origins, refs
from ..git.run import RefusedError
from ..hermes.kanban.card_reviews import ReviewCard


class Refs(NamedTuple):
    # The local branches, by name.
    local: dict[str, refs.Ref]
    everything: dict[str, refs.Ref]
    # Those that work is usually merged into, the likeliest first.
    bases: list[refs.Ref]


_REFS = freshness.Cache[Refs]()


@dataclass(frozen=True)
class Place:
    repository: Path
    # The checkout that the worker used, unless it is gone.
    folder: Path | None

    @property
    def worktree(self) -> Path | None:
        """Returns the folder, unless that is the repository's own."""
        return None if self.folder == self.repository else self.folder


@dataclass(frozen=True)
class Branch:
    name: str
    tip: str
    base: str
    base_tip: str
    # Of the base's upstream, where a pull request may have been merged.
    upstream_tip: str | None


def place_of(card: ReviewCard) -> Place | None:
    """Finds the card's repository and checkout, or None if it works outside any repository.

    A scratch folder goes with its card, and counts as none.
    """
    if card.folder is None or card.workspace == "scratch":
        return None
    if card.workspace == "worktree":
        freshness.depends_on(card.folder / ".git")
    # A home that is kept in git is not the repository of every folder in it.
    around = takewhile(lambda each: each != Path.home(), card.folder.parents)
    top = next((each for each in (card.folder, *around) if layout.is_repository(each)), None)
    if top is None:
        return None
    repository = layout.main_worktree(top) or top
    is_own = card.workspace != "worktree" or top == card.folder != repository
    return Place(repository, top if is_own else None)


def read_refs(repository: Path) -> Refs:
    def read() -> Refs:
        if freshness.is_recording():
            freshness.depends_on(*layout.ref_files(repository))
        known = refs.read(repository)
        local = {each.name: each for each in refs.under(refs.LOCAL, known)}
        return Refs(
            local, known, [each for each in merged.bases(known) if each.full_name.startswith(refs.LOCAL)]
        )

    return _REFS.get(repository, read)


def branch_of(card: ReviewCard, place: Place, known: Refs) -> Branch | None:
    """Finds the card's branch. None if it is gone, or if the worker worked on the base itself."""
    # A worker may have left the branch that Hermes made for it.
    present = place.folder and origins.checked_out(place.folder)
    # The owner goes on working in a folder that the card only borrowed.
    if place.folder and card.workspace != "worktree" and card.left_at:
        present = origins.left_since(place.folder, card.left_at) or present
    recorded = card.branch or (f"wt/{card.id}" if card.workspace == "worktree" else None)
    own = known.local.get(present or recorded or "")
    if own is None:
        return None
    # A folder that the card only borrowed may be on anyone's branch by now.
    if card.status == "done" and own.name != recorded and not card.started_at <= own.at <= card.since:
        own = known.local.get(recorded or "")
    base = own and _base_of(place.repository, own.name, known)
    if own is None or base is None or base == own:
        return None
    upstream = known.everything.get(base.upstream)
    return Branch(own.name, own.hash, base.name, base.hash, upstream and upstream.hash)


@lru_cache(maxsize=256)
def held(repository: Path, tips: frozenset[str], base: str) -> frozenset[str]:
    """Returns the tips whose changes are in the base. All are ids, so the answer never changes."""
    return tips & merged.held(repository, tips, base)


@lru_cache(maxsize=256)
def fork(repository: Path, one: str, other: str) -> str | None:
    return log.merge_base(repository, one, other)


def has_commit(repository: Path, base: str, commit: str) -> bool:
    try:
        return commit == base or fork(repository, commit, base) == commit
    except RefusedError:  # Git has since dropped the commit, as one that nothing holds.
        return False


def _base_of(repository: Path, branch: str, known: Refs) -> refs.Ref | None:
    """Finds the branch to merge into.

    It is the repository's main branch, unless the branch was started from other work that this lacks.
    """
    usual = known.bases
    if any(each.name == branch for each in usual):
        return None
    origin = origins.of(repository, branch)
    parent = origin and origin.branch != branch and known.local.get(origin.branch)
    if not (origin and parent):
        return usual[0] if usual else known.local.get(origins.checked_out(repository) or "")
    if parent in usual or not usual or fork(repository, origin.commit, usual[0].hash) != origin.commit:
        return parent
    return usual[0]
