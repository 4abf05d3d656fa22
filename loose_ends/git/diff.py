"""Diffs, made by git itself and never by a program that a repository names."""

import re
from pathlib import Path
from typing import NamedTuple

from . import log, run

MAX_CHARACTERS = 400_000
_PLAIN = ("diff", "--no-ext-diff", "--no-textconv", "--no-color", "--submodule=short", "--find-renames")
_BINARY = re.compile(r"^Binary files .*differ$", re.MULTILINE)


class Diff(NamedTuple):
    text: str = ""
    is_binary: bool = False
    is_cut: bool = False


def unstaged(repository: Path, paths: list[str]) -> Diff:
    return _read(repository, *run.literal(paths))


def staged(repository: Path, paths: list[str]) -> Diff:
    return _read(repository, "--cached", *run.literal(paths))


def since_head(repository: Path) -> bool:
    """Whether a tracked file differs from the last commit, or there is no commit."""
    asked = (*_PLAIN, "--numstat", "HEAD", "--")
    return not log.resolve(repository, "HEAD") or bool(run.read_bytes(repository, *asked))


def of_new_file(repository: Path, path: str) -> Diff:
    # The dot keeps a file named `-` from meaning standard input.
    return _read(repository, "--no-index", "--", "/dev/null", f"./{path}", allowed=(0, 1))


def _read(repository: Path, *arguments: str, allowed: tuple[int, ...] = (0,)) -> Diff:
    # A character is at most four bytes.
    output = run.read_start(repository, *_PLAIN, *arguments, limit=4 * MAX_CHARACTERS + 4, allowed=allowed)
    # Replaced by one mark, two bytes that are not UTF-8 would look the same.
    text = output.decode("utf-8", "backslashreplace")
    if "\n@@" not in text and _BINARY.search(text):
        return Diff(is_binary=True)
    return Diff(text[:MAX_CHARACTERS], is_cut=len(text) > MAX_CHARACTERS)
