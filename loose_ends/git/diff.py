"""Diffs, made by git itself and never by a program that a repository names."""

import re
from pathlib import Path
from typing import NamedTuple

from . import log, run, sizes

MAX_CHARACTERS = 400_000
_PLAIN = ("diff", "--no-ext-diff", "--no-textconv", "--no-color", "--submodule=short", "--find-renames")
_BINARY = re.compile(r"^Binary files .*differ$", re.MULTILINE)


class Diff(NamedTuple):
    text: str = ""
    is_binary: bool = False
    is_cut: bool = False


def unstaged(repository: Path, paths: list[str]) -> Diff:
    return _of_tracked(repository, *run.literal(paths))


def staged(repository: Path, paths: list[str]) -> Diff:
    return _of_tracked(repository, "--cached", *run.literal(paths))


def since_head(repository: Path) -> bool:
    """Says whether a tracked file differs from the last commit, or there is no commit."""
    if not log.resolve(repository, "HEAD") or sizes.too_large(repository, "diff", "HEAD", "--"):
        return True
    return bool(run.read_bytes(repository, *_PLAIN, "--numstat", "HEAD", "--"))


def of_new_file(repository: Path, path: str) -> Diff:
    if sizes.is_too_large(repository / path):
        return Diff(is_cut=True)
    # The dot keeps a file named `-` from meaning standard input.
    return _read(repository, "--no-index", "--", "/dev/null", f"./{path}", allowed=(0, 1))


def _of_tracked(repository: Path, *arguments: str) -> Diff:
    large = sizes.too_large(repository, "diff", *arguments)
    found = _read(repository, *arguments, *run.excluded(large))
    return found._replace(is_cut=True) if large else found


def _read(repository: Path, *arguments: str, allowed: tuple[int, ...] = (0,)) -> Diff:
    # A character is at most four bytes.
    output = run.read_start(repository, *_PLAIN, *arguments, limit=4 * MAX_CHARACTERS + 4, allowed=allowed)
    # Replaced by one mark, two bytes that are not UTF-8 would look the same.
    text = output.decode("utf-8", "backslashreplace")
    if "\n@@" not in text and _BINARY.search(text):
        return Diff(is_binary=True)
    return Diff(text[:MAX_CHARACTERS], is_cut=len(text) > MAX_CHARACTERS)
