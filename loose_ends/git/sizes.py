"""Finds the files of a change that are too large to compare, before git reads them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from . import run

# Git needs about twenty times a text's size in memory to compare it.
MAX_COMPARED_BYTES = 4 * 1024 * 1024
_SUBMODULE = "160000"


def too_large(folder: Path, *diff: str) -> list[str]:
    """Names them, given a diff command with its sides and paths, which is asked only for the files' ids."""
    command, *rest = diff
    listed = run.read_names(folder, command, "-r", "--raw", "-z", "--no-abbrev", "--no-renames", *rest)
    fields = listed.split("\0")[:-1]
    blobs: dict[str, list[str]] = {}
    large = set()
    for entry, path in zip(fields[::2], fields[1::2], strict=True):
        # A conflict has a mode and an id for each further side.
        *sides, _ = entry.lstrip(":").split()
        blobs[path] = [
            oid for mode, oid in zip(sides, sides[len(sides) // 2 :], strict=False) if mode != _SUBMODULE
        ]
        if command != "diff-tree" and "--cached" not in rest and is_too_large(folder / path):
            large.add(path)
    over = large_blobs(folder, (oid for each in blobs.values() for oid in each))
    return [path for path, oids in blobs.items() if path in large or over.intersection(oids)]


def large_blobs(repository: Path, oids: Iterable[str]) -> set[str]:
    """Gives those of the ids whose content is too large. One that a partial clone lacks is not."""
    asked = "".join(f"{oid}\n" for oid in set(oids) if oid.strip("0")).encode()
    listed = (
        run.read_bytes(repository, "cat-file", "--batch-check=%(objectname) %(objectsize)", given=asked)
        if asked
        else b""
    )
    sizes = (line.split() for line in listed.decode().splitlines())
    return {oid for oid, size in sizes if size.isdigit() and int(size) > MAX_COMPARED_BYTES}


def is_too_large(file: Path) -> bool:
    with suppress(OSError):
        return file.lstat().st_size > MAX_COMPARED_BYTES
    return False
