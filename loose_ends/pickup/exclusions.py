"""Matches text against the user's excluded words and folders. In doubt, it hides."""

import copy
import os
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .settings import expand, is_folder

# A shorter folder name, such as `src`, would hide nearly every chat.
SHORTEST_FOLDER_NAME = 4
_SEPARATORS = r"[\s._-]+"


class _Needle(NamedTuple):
    entry: str
    # Looked for first, since that is many times faster than the pattern.
    longest_word: str
    pattern: re.Pattern[str]


class Exclusions:
    def __init__(self, entries: Sequence[str]) -> None:
        homes = {_fold(str(home)).rstrip("/") for home in (Path.home(), Path.home().resolve())}
        self._homes = [f"{home}/" for home in homes if home] + ["$home/", "${home}/"]
        self._folders = {entry: expand(entry) for entry in entries if is_folder(entry)}
        self._needles = [needle for entry in entries for needle in self._needles_of(entry)]

    def match(self, *texts: str) -> str | None:
        """The first entry that one of the texts matches."""
        text = self._normal("\n".join(texts)) if self._needles else ""
        for entry, longest_word, pattern in self._needles:
            if longest_word in text and pattern.search(text):
                return entry
        return None

    def match_path(self, path: str | Path) -> str | None:
        """Matches a path and where it leads, since a link can hide an excluded folder's name."""
        return self.match(f"{path}/", f"{os.path.realpath(path)}/")

    def seen_from(self, working_folder: str) -> "Exclusions":
        """A copy that also matches the relative paths which would name an excluded folder from there."""
        widened = copy.copy(self)
        for entry, folder in self._folders.items():
            with suppress(ValueError):  # Another drive, or no path at all.
                relative = _fold(os.path.relpath(folder, working_folder))
                if relative.strip("./"):
                    pattern = re.compile(rf"(?:\./|(?<![\w/.-])){re.escape(relative)}(?![\w-])")
                    widened._needles = [*widened._needles, _Needle(entry, relative, pattern)]
        return widened

    def _normal(self, text: str) -> str:
        # The home's own name is in every path, and says nothing about the work.
        text = _fold(text)
        for home in self._homes:
            text = text.replace(home, "~/")
        return text

    def _needles_of(self, entry: str) -> list[_Needle]:
        if not is_folder(entry):
            return [_needle(entry, self._normal(entry))]
        folder = expand(entry)
        paths = {self._normal(f"{path}/").rstrip("/") for path in (folder, os.path.realpath(folder))}
        needles = [_needle(entry, path, end=r"(?![^\W_])") for path in paths]
        if Path.home().is_relative_to(folder):
            needles.append(_needle(entry, "~/"))
        elif len(folder.name) >= SHORTEST_FOLDER_NAME:
            needles.append(_needle(entry, _fold(folder.name)))
        return needles


def _fold(text: str) -> str:
    return (text if text.isascii() else unicodedata.normalize("NFKC", text)).casefold().replace("\\", "/")


def _needle(entry: str, text: str, end: str = "") -> _Needle:
    words = re.split(_SEPARATORS, text)
    # A leading run is matched by its last character alone, which keeps the search linear.
    start = "" if words[0] else r"(?<![^\s._-])"
    body = _SEPARATORS.join(map(re.escape, words if words[0] else words[1:]))
    return _Needle(entry, max(words, key=len), re.compile(start + body + end))
