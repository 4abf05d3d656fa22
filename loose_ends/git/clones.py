"""What came from the remote, in the kinds of clone that keep no remote-tracking ref to say so."""

import mmap
import re
from bisect import bisect_left
from contextlib import suppress
from pathlib import Path

from . import layout, log, origins, refs, run

_PACKED_HEAD = re.compile(rb"^([0-9a-f]{40,64}) refs/heads/", re.MULTILINE)
# Where the ids begin in a pack's index, after their count.
_INDEX_START = 1032


def untracked_commits(repository: Path, known: dict[str, refs.Ref]) -> set[str]:
    common = layout.common_dir(repository)
    with suppress(OSError):
        if layout.is_bare(layout.main_worktree(repository) or repository):
            if b"refs/heads/*" in (common / "config").read_bytes():
                return set()
            return (
                _objects_as_cloned(repository)
                if (common / "reftable").is_dir()
                else _branches_as_cloned(common)
            )
        if (common / "shallow").exists() and not refs.under(refs.REMOTE, known):
            return _tag_as_cloned(repository)
    return set()


def _branches_as_cloned(common: Path) -> set[str]:
    """Reads the commits that a bare clone's branches had when it was made.

    `clone --bare` packs the remote's branches and then writes HEAD. A later pack may hold local work.
    """
    packed = common / "packed-refs"
    if packed.stat().st_mtime_ns > (common / "HEAD").stat().st_mtime_ns:
        return set()
    return {each.decode() for each in _PACKED_HEAD.findall(packed.read_bytes())}


def _objects_as_cloned(repository: Path) -> set[str]:
    """Finds the same where refs are kept in tables, by the files that the clone brought.

    Those are older than HEAD if it was local. Else they are the first pack, until a repack replaces that.
    """
    common = layout.common_dir(repository)
    store, began = common / "objects", (common / "HEAD").stat().st_mtime_ns
    indexes = sorted(store.glob("pack/pack-*.idx"), key=lambda file: file.stat().st_mtime_ns)
    cloned = [file for file in indexes if file.stat().st_mtime_ns <= began]
    if not (cloned or (store / "info" / "packs").exists()):
        cloned = indexes[:1]
    commits = run.read(repository, "rev-list", "--branches", f"--max-count={log.MAX_UNPUSHED}").split()
    loose = ((oid, store / oid[:2] / oid[2:]) for oid in commits)
    found = {oid for oid, file in loose if file.exists() and file.stat().st_mtime_ns < began}
    return found.union(*(_in_pack(file, commits) for file in cloned))


def _in_pack(index: Path, ids: list[str]) -> set[str]:
    """Looks the ids up in a pack's index, which lists its own in order."""
    with index.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as listed:
        total = int.from_bytes(listed[_INDEX_START - 4 : _INDEX_START])

        def holds(oid: bytes) -> bool:
            def at(number: int) -> bytes:
                return listed[(start := _INDEX_START + number * len(oid)) : start + len(oid)]

            return at(bisect_left(range(total), oid, key=at)) == oid

        return {oid for oid in ids if holds(bytes.fromhex(oid))}


def _tag_as_cloned(repository: Path) -> set[str]:
    """Reads the commit that the clone began at, since a shallow clone of one tag has no branch at all."""
    return {each.commit for each in origins.reflog(repository)[:1] if each.what.startswith("clone: ")}
