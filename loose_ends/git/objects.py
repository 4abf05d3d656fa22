"""Copies objects out of a repository and back, so that they outlive git's garbage collection."""

from collections.abc import Collection, Iterable
from pathlib import Path

from . import log, run


def behind(repository: Path, tips: Collection[str], kept: Iterable[str]) -> set[str]:
    """Finds the commits, trees and files that the tips need, and that the `kept` commits do not."""
    if not tips:
        return set()
    options = ("--objects", "--no-object-names", "--missing=allow-any", "--stdin")
    wanted = _lines([*tips, *(f"^{each}" for each in kept)])
    listed = run.read_bytes(repository, "rev-list", *options, given=wanted, timeout=run.WRITE_SECONDS)
    return set(listed.decode().split())


def on_no_ref(repository: Path, tips: Collection[str]) -> set[str]:
    """Finds the tips that no branch, tag or stash leads to."""
    if not tips:
        return set()
    listed = run.read_bytes(repository, "rev-list", "--stdin", "--not", "--all", given=_lines(tips))
    return set(listed.decode().split()).intersection(tips)


def is_whole(repository: Path, tips: Collection[str]) -> bool:
    """Says whether everything that these commits need is there."""
    # From git 2.45 on, the walk below passes over a tip that is missing.
    if not all(log.resolve(repository, tip) for tip in tips):
        return False
    options = ("--objects", "--quiet", "--missing=allow-promisor", "--stdin", "--not", "--all")
    try:
        run.read_bytes(repository, "rev-list", *options, given=_lines(tips), timeout=run.WRITE_SECONDS)
    except run.RefusedError:
        return False
    return True


def size_of(repository: Path, objects: Collection[str]) -> int:
    if not objects:
        return 0
    sizes = run.read_bytes(repository, "cat-file", "--batch-check=%(objectsize)", given=_lines(objects))
    return sum(int(size) for size in sizes.splitlines() if size.isdigit())


def pack(repository: Path, objects: Collection[str]) -> bytes:
    options = ("--stdout", "--quiet", "--window=0")
    return run.read_bytes(
        repository, "pack-objects", *options, given=_lines(objects), timeout=run.WRITE_SECONDS
    )


def unpack(repository: Path, packed: bytes) -> None:
    run.write(repository, "unpack-objects", "-q", given=packed)


def _lines(objects: Iterable[str]) -> bytes:
    return "".join(f"{oid}\n" for oid in objects).encode()


def present(repository: Path, ids: Iterable[str]) -> set[str]:
    """Picks the commits that git has."""
    if not (asked := "".join(f"{each}\n" for each in ids).encode()):
        return set()
    listed = run.read_bytes(repository, "cat-file", "--batch-check", given=asked, allowed=(0, 128))
    return {words[0] for words in map(str.split, listed.decode().splitlines()) if words[1:2] == ["commit"]}
