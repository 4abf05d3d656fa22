"""Makes a merge or a rebase apart from every checkout, so that it can fail with nothing changed."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..core.errors import LooseEndsError
from ..git import merging
from . import store
from .changes import Change


def merge(
    change: Change, base: str, tip: str, message: str, *, squash: bool = False, unrelated: bool = False
) -> str:
    """Returns the id of the merge commit, which is on no branch yet."""
    with _room(change) as room:
        return merging.make_commit(
            change.folder, base, tip, message, room, squash=squash, unrelated=unrelated
        )


def rebase(change: Change, tip: str, onto: str, since: str | None = None) -> str:
    """Returns the id of the last rewritten commit, which is on no branch yet."""
    with _room(change) as room:
        return merging.rebase(change.folder, tip, onto, room, since)


@contextmanager
def _room(change: Change) -> Iterator[Path]:
    """Gives a folder for a scratch worktree, which the next run clears away after a kill."""
    profile, room = change.checkout.profile, Path(tempfile.mkdtemp(prefix="loose-ends-merge-")).resolve()
    try:
        store.note_scratch(profile, room, change.checkout.repository, None)
        yield room
    finally:
        merging.remove_scratch_worktree(change.folder, room)
        shutil.rmtree(room, ignore_errors=True)
        with suppress(LooseEndsError):
            store.forget_scratch(profile, room)
