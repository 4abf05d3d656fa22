"""What came from the remote, in the kinds of clone that keep no remote-tracking ref to say so."""

import mmap
from bisect import bisect_left
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from . import config, layout, log, origins, refs, run

# Where the ids begin in a pack's index, after their count.
_INDEX_START = 1032
_ASKED = "looseendsgoesbyfetches"
_RECEIVED = ("clone: ", "fetch", "pull")


def untracked_commits(repository: Path, known: dict[str, refs.Ref], remotes: Collection[str]) -> set[str]:
    """Finds them, as long as the remote that they came from is among those that still exist."""
    common, found = layout.common_dir(repository), set[str]()
    with suppress(OSError):
        # A remote with no branch here has none of them, or has yet to say.
        if (common / "shallow").exists() and refs.under(refs.REMOTE, known):
            found |= {
                *(common / "shallow").read_text("ascii", "replace").split(),
                *_received(repository, known),
            }
        if "origin" in remotes and _is_bare(repository):
            settings = (common / "config").read_text("utf-8", "replace")
            if "refs/heads/*:refs/remotes/" not in settings and _ASKED not in settings:
                found |= _as_cloned(repository, known)
    return found


def go_by_fetches(repository: Path, remote: str) -> None:
    """Notes that what a bare clone was made with no longer tells what that remote has."""
    if remote == "origin" and _is_bare(repository):
        config.put(repository, f"remote.{remote}.{_ASKED}", "true")


def fetched_by_tag(folder: Path, heads: Collection[str]) -> set[str]:
    """Picks the detached HEADs that are at a tag, on a commit that was not made here."""
    tagged = run.read(folder, "for-each-ref", "--format=%(objectname) %(*objectname)", "refs/tags").split()
    found = set(heads).intersection(tagged)
    return found and found - made_here(folder, "--all", "HEAD")


def _is_bare(repository: Path) -> bool:
    return layout.is_bare(layout.main_worktree(repository) or repository)


def _received(repository: Path, known: dict[str, refs.Ref]) -> set[str]:
    """Reads what a shallow clone got earlier. A later fetch can cut that off from the remote's branch."""
    upstreams = {each.upstream for each in known.values() if each.upstream.startswith(refs.REMOTE)}
    logs = [origins.reflog(repository)[:1], *(origins.reflog(repository, ref) for ref in upstreams)]
    return {each.commit for logged in logs for each in logged if each.what.startswith(_RECEIVED)}


def _as_cloned(repository: Path, known: dict[str, refs.Ref]) -> set[str]:
    """Finds the commits that a bare clone was made with, by the files that it brought.

    Those are older than HEAD if it was local. Else they are the first pack, until a repack replaces that.
    """
    common = layout.common_dir(repository)
    store = common / "objects"
    began = min(
        each.stat().st_mtime_ns for each in (common / "HEAD", common / "description") if each.exists()
    )
    indexes = sorted(store.glob("pack/pack-*.idx"), key=lambda file: file.stat().st_mtime_ns)
    cloned = [file for file in indexes if file.stat().st_mtime_ns <= began]
    if not (cloned or (store / "info" / "packs").exists()):
        cloned = indexes[:1]
    commits = run.read(repository, "rev-list", "--branches", f"--max-count={log.MAX_UNPUSHED}").split()
    commits += [each.hash for each in refs.under(refs.LOCAL, known)]
    loose = ((oid, store / oid[:2] / oid[2:]) for oid in commits)
    found = {oid for oid, file in loose if file.exists() and file.stat().st_mtime_ns <= began}
    # A copy of the folder, or a new HEAD, can make later files look as old.
    return found.union(*(_in_pack(file, commits) for file in cloned)) - made_here(repository, "--branches")


def made_here(repository: Path, *logs: str, surely: bool = False) -> set[str]:
    """Finds the commits that these reflogs show to have been made in this clone.

    Unless `surely`, that includes where a rebase ended, which may be on another's commit.
    """
    options = ("--walk-reflogs", "--format=%H %gs", f"--max-count={log.MAX_UNPUSHED * 10}")
    lines = run.read(repository, "log", *options, *logs, "--", allowed=(0, 128)).splitlines()
    entries = (
        origins.LogEntry(commit, 0, what) for commit, _, what in (line.partition(" ") for line in lines)
    )
    return {each.commit for each in entries if each.is_commit or ("(finish)" in each.what and not surely)}


def _in_pack(index: Path, ids: list[str]) -> set[str]:
    """Looks the ids up in a pack's index, which lists its own in order."""
    with index.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as listed:
        total = int.from_bytes(listed[_INDEX_START - 4 : _INDEX_START])

        def holds(oid: bytes) -> bool:
            def at(number: int) -> bytes:
                return listed[(start := _INDEX_START + number * len(oid)) : start + len(oid)]

            return at(bisect_left(range(total), oid, key=at)) == oid

        return {oid for oid in ids if holds(bytes.fromhex(oid))}
