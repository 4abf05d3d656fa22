"""Finds out whether a branch has diverged from the one that it is pushed to, as of the last fetch."""

from pathlib import Path

from ...git import log, refs
from ..models import Destination, Divergence

MAX_FILES_NAMED = 30


def read(folder: Path, known: dict[str, refs.Ref], branch: str, to: Destination) -> Divergence | None:
    own = known.get(refs.LOCAL + branch)
    theirs = own and to.branch and known.get(f"{refs.REMOTE}{to.remote}/{to.branch}")
    if not (own and theirs) or theirs.hash == own.hash:
        return None
    ahead, behind = log.ahead_and_behind(folder, theirs.hash, own.hash)
    return Divergence(branch, own.hash, theirs.name, theirs.hash, ahead, behind) if ahead and behind else None


def task(found: Divergence, files: list[str]) -> str:
    """Drafts the task for a chat in the repository's folder."""
    listed = "".join(f"\n- {each}" for each in files[:MAX_FILES_NAMED])
    return (
        f"The branch {found.branch} has diverged from {found.theirs}, and they conflict in:{listed}\n\n"
        f"Merge {found.theirs} into {found.branch}, resolve the conflicts "
        "so that the intent of both sides is kept, and commit. Keep any uncommitted changes. Do not push."
    )
