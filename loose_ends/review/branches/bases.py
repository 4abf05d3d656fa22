"""Works out the branch that a card's work goes into: where it began, unless that has landed since."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from ...git import log, merged, origins, refs
from ...git.origins import Origin
from ...hermes.kanban.card_reviews import ReviewCard
from ..models import Base, Place, Start
from . import places
from .places import Known

MAX_STACK = 10
# What a worker can name its own commit by.
_EXPRESSION = re.compile(r"^[0-9a-f]{7,64}$|[~^]|@\{|^\w*HEAD$")


class Beginning(NamedTuple):
    base: str
    source: Literal["recorded", "inferred", "chosen"]
    # The commit that the branch was made at, if that is known.
    commit: str = ""
    in_place_of: str = ""


def beginning_of(
    card: ReviewCard, place: Place, name: str, tip: str, starts: Sequence[Start], known: Known,
    has_landed: Callable[[str, str], bool], went_to: Mapping[str, str],
) -> Beginning | None:  # fmt: skip
    """Finds where the branch began. `has_landed` says whether one branch is in another."""
    origin, source = _origin(card, place, name, starts, known)
    parent = origin and (
        known.name_of(origin.branch) if origin.branch else _parent_at(origin.commit, name, known)
    )
    if parent == name:
        origin = parent = None
    dead = origin.branch if origin and not parent and not _EXPRESSION.search(origin.branch) else ""
    gone = dead.removeprefix(refs.LOCAL).removeprefix("origin/")
    for _ in range(MAX_STACK):
        if not parent and gone in went_to:
            parent = known.name_of(gone := went_to[gone])
    for _ in range(MAX_STACK):
        if not (parent and (home := home_of(parent, name, known, has_landed))):
            break
        dead, parent = dead or parent, home
    if not (base := parent or _nearest(name, tip, known)):
        return None
    is_as_noted = bool(origin and origin.branch and parent and not dead)
    return Beginning(base, source if is_as_noted else "inferred", origin.commit if origin else "", dead)


def home_of(parent: str, name: str, known: Known, has_landed: Callable[[str, str], bool]) -> str | None:
    """Names the branch in which the parent of that branch has landed, if that was its end."""
    if _lives_on(parent, known):
        return None
    below = origins.of(known.repository, parent)
    homes = (each for each in (below and known.name_of(below.branch), *known.usual) if each)
    return next((each for each in homes if each not in (parent, name) and has_landed(parent, each)), None)


def read(known: Known, beginning: Beginning, heard_of: str = "") -> Base:
    """Reads how the base stands, here and on its remote, which may since have gone on to `heard_of`."""
    name, source, _, in_place_of = beginning
    own, copy = known.local.get(name), known.copy_of(name)
    tip = own.hash if own else None
    if copy and heard_of and places.is_ancestor(known.repository, copy.hash, heard_of):
        copy = copy._replace(hash=heard_of)
    if not copy:
        assert tip
        return Base(name, source, tip, tip, in_place_of=in_place_of)
    ahead, behind = apart(known.repository, tip, copy.hash) if tip else (0, 0)
    onto = tip if tip and ahead else copy.hash
    return Base(name, source, tip, onto, copy.name.partition("/")[0], copy.hash, ahead, behind, in_place_of)


def _origin(
    card: ReviewCard, place: Place, name: str, starts: Sequence[Start], known: Known
) -> tuple[Origin | None, Literal["recorded", "inferred"]]:
    """Follows the branches that the worker made itself back to the one that it was given."""
    first, given = starts[0] if starts and starts[0].head else None, places.given_branch(card)
    for _ in range(MAX_STACK):
        if first and name == first.branch and first.base_commit:
            return Origin(first.base, first.base_commit), "recorded"
        origin = origins.of(known.repository, name, place.folder)
        if name == given:
            return origin, "inferred"
        if origin and origin.branch and _was_made_for(card, origin.branch, known):
            name = origin.branch
        elif origin and origin.branch and not _EXPRESSION.search(origin.branch):
            if first and first.branch == origin.branch and _committed(card, place, origin.commit):
                # The worker began to commit on the base, and made its branch afterwards.
                return Origin(first.branch, first.head), "recorded"
            is_noted = first is not None and origin == (first.branch, first.head)
            return origin, "recorded" if is_noted else "inferred"
        elif given:
            # It may have been made at the worker's own commit.
            name = given
        else:
            break
    return (
        (Origin(first.branch, first.head), "recorded")
        if first and first.branch != name
        else (None, "inferred")
    )


def _committed(card: ReviewCard, place: Place, commit: str) -> bool:
    logged = origins.reflog(place.folder) if place.folder else []
    return any(each.commit == commit and each.is_own_work and each.at >= card.started_at for each in logged)


def _lives_on(name: str, known: Known) -> bool:
    """Says whether it is a base although another holds all of it: by its name, or as new and shared."""
    if name in known.usual or (merged.LONG_LIVED.fullmatch(name) and known.copy_of(name)):
        return True
    logged = origins.reflog(known.repository, name)
    is_new = len({each.commit for each in logged}) == 1 and logged[0].created_from not in (
        None,
        f"origin/{name}",
        f"refs/remotes/origin/{name}",
    )
    return bool(is_new and known.copy_of(name))


def _was_made_for(card: ReviewCard, name: str, known: Known) -> bool:
    if name == places.given_branch(card):
        return True
    if name in known.usual or not card.folder or not card.started_at:
        return False
    was_there = any(each.what.endswith(f" to {name}") for each in origins.reflog(card.folder))
    # The clock keeps whole seconds, and no worker gets that far in its first.
    return was_there and (origins.created_at(known.repository, name) or 0) > card.started_at


def _parent_at(commit: str, name: str, known: Known) -> str | None:
    """Names the branch that a detached folder stood on."""
    found = [each for each in known.names_at(commit) if each != name and not each.startswith("wt/")]
    return next((each for each in (*known.usual, *found) if each in found), None)


def _nearest(name: str, tip: str, known: Known) -> str | None:
    """Picks the usual base that lacks the fewest of its commits."""
    if not known.usual:
        own = origins.checked_out(known.repository)
        return own if own != name and own in known.local else None
    if len(known.usual) == 1:
        return known.usual[0]
    return min(
        known.usual,
        key=lambda base: min(apart(known.repository, tip, each)[0] for each in known.tips_of(base)),
    )


@lru_cache(maxsize=1024)
def apart(repository: Path, own: str, other: str) -> tuple[int, int]:
    return (0, 0) if own == other else log.ahead_and_behind(repository, other, own)
