"""Routes under /projects and /watch-paths, one file for each subject."""

from fastapi import APIRouter

from . import git, listing, patches, remotes, upkeep, watch_paths, worktrees

router = APIRouter()
for subject in (listing, upkeep, git, patches, remotes, worktrees, watch_paths):
    router.include_router(subject.router)
