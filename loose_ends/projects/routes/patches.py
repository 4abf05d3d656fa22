"""The diff of a commit, a stash or a branch."""

from typing import Annotated

from fastapi import Query

from ...core.errors import invalid
from ..workbench import patches
from ..workbench.patches import Patch
from . import shared
from .shared import Where

router = shared.router("/projects/{name}")


@router.get("/git/patch")
def read_patch(
    where: Where,
    commit: Annotated[str | None, Query(description="A commit's id")] = None,
    stash: Annotated[str | None, Query(description="A stash's full id")] = None,
    branch: Annotated[str | None, Query(description="A branch, local or as in origin/x")] = None,
) -> Patch:
    """What a commit, a stash or a branch changes, file by file. A branch is compared with its merge base."""
    readers = ((patches.of_commit, commit), (patches.of_stash, stash), (patches.of_branch, branch))
    wanted = [(read, name) for read, name in readers if name]
    if len(wanted) != 1:
        raise invalid("Give one of commit, stash and branch.")
    read, name = wanted[0]
    return read(where.checkout().folder, name)
