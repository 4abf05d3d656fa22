"""What came from the remote, in the kinds of clone that keep no remote-tracking ref to say so."""

import re
from contextlib import suppress
from pathlib import Path

from . import layout, origins, refs

_PACKED_HEAD = re.compile(rb"^([0-9a-f]{40,64}) refs/heads/", re.MULTILINE)


def untracked_commits(repository: Path, known: dict[str, refs.Ref]) -> set[str]:
    common = layout.common_dir(repository)
    with suppress(OSError):
        if layout.is_bare(layout.main_worktree(repository) or repository):
            return _branches_as_cloned(common)
        if (common / "shallow").exists() and not refs.under(refs.REMOTE, known):
            return _tag_as_cloned(repository)
    return set()


def _branches_as_cloned(common: Path) -> set[str]:
    """Reads the commits that a bare clone's branches had when it was made.

    `clone --bare` packs the remote's branches and then writes HEAD. A later pack may hold local work.
    """
    packed = common / "packed-refs"
    is_tracking = b"refs/heads/*" in (common / "config").read_bytes()
    if is_tracking or packed.stat().st_mtime_ns > (common / "HEAD").stat().st_mtime_ns:
        return set()
    return {each.decode() for each in _PACKED_HEAD.findall(packed.read_bytes())}


def _tag_as_cloned(repository: Path) -> set[str]:
    """Reads the commit that the clone began at, since a shallow clone of one tag has no branch at all."""
    return {each.commit for each in origins.reflog(repository)[:1] if each.what.startswith("clone: ")}
