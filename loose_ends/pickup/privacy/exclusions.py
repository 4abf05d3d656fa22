"""Matches text against the user's excluded words and folders. In doubt, it hides."""

import copy
import os
import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple

from ...git import layout
from ..settings import expand, is_folder

# A shorter folder name, such as `src`, would hide nearly every chat.
SHORTEST_FOLDER_NAME = 4
_SEPARATORS = r"[\s._-]+"
_PLAIN = dict.fromkeys("‘’‛ʼ′", "'") | dict.fromkeys("“”„", '"') | dict.fromkeys("‐‑‒–—―−", "-")
# Those, and what is left out: accents, and marks that do not show.
_TYPESET = re.compile(f"[{''.join(_PLAIN)}\u0300-\u036f\u00ad\u200b-\u200d\u2060\ufeff]")
# As a shell writes a space in a path.
_ESCAPE = re.compile(r"\\{1,4}(?=[ ()&'!,\[\]])")
# What a relative path can follow: no other folder's name, but `./`, a bare `/`, or a diff's `a/` or `b/`.
_PATH_START = r"(?:\./|(?<![\w/.-])(?:[ab]?/)?)"
# What goes before a folder's name in a command that enters it.
_GOING_TO = r"""(?:\bcd|\bpushd| -c) +["']?(?:\S{0,200}/)?"""


class _Needle(NamedTuple):
    entry: str
    # Looked for first, since that is many times faster than the pattern.
    longest_word: str
    pattern: re.Pattern[str]


class Exclusions:
    def __init__(self, entries: Sequence[str], in_worktrees: Mapping[str, list[str]] | None = None) -> None:
        """`in_worktrees` has the other paths of the entries that are folders."""
        homes = {_fold(str(home)).rstrip("/") for home in (Path.home(), Path.home().resolve())}
        self._homes = [f"{home}/" for home in homes if home] + ["$home/", "${home}/"]
        self._folders = {entry: expand(entry) for entry in entries if is_folder(entry)}
        self._in_worktrees = in_worktrees or {}
        self._needles = [needle for entry in entries for needle in self._needles_of(entry)]
        self._needles += [
            _needle(entry, self._normal(path), end=r"(?![^\W_])")
            for entry, paths in (in_worktrees or {}).items()
            for path in paths
        ]

    def match(self, *texts: str) -> str | None:
        """Finds the first entry that one of the texts matches."""
        text = self._normal("\n".join(texts)) if self._needles else ""
        for entry, longest_word, pattern in self._needles:
            if longest_word in text and pattern.search(text):
                return entry
        return None

    def match_path(self, path: str | Path) -> str | None:
        """Matches a path, where it leads, and in a linked worktree the same place in its repository."""
        real = Path(os.path.realpath(path))
        top = next((each for each in (real, *real.parents) if layout.is_repository(each)), None)
        twins = [main / real.relative_to(top)] if top and (main := layout.main_worktree(top)) else []
        return self.match(*(f"{each}/" for each in (path, real, *twins)))

    def seen_from(self, *working_folders: str | Path) -> "Exclusions":
        """Makes a copy that also matches the relative paths which would name an excluded folder from there.

        People and git name files from the top of the repository, so that counts as a working folder too.
        """
        if not self._folders:
            return self
        bases = {base for folder in working_folders if folder for base in _bases(str(folder))}
        for base in list(map(Path, bases)):
            for other in filter(self._other_tops.__contains__, (base, *base.parents)):
                bases |= {str(top := self._other_tops[other]), str(top / base.relative_to(other))}
        widened = copy.copy(self)
        widened._needles = self._needles.copy()
        for entry, folder in self._folders.items():
            places = {str(folder), os.path.realpath(folder), *self._in_worktrees.get(entry, ())}
            for relative in _relative_paths(places, bases):
                pattern = re.compile(rf"{_PATH_START}{re.escape(relative)}(?![\w-])")
                widened._needles.append(_Needle(entry, relative, pattern))
        return widened

    def projects_named_in(self, *texts: str) -> list[Path]:
        """Lists the repositories that hold an excluded folder, and that one of the texts names or enters."""
        text = self._normal("\n".join(texts)) if self._projects else ""
        others = {other: top for other, top in self._other_tops.items() if self._normal(str(other)) in text}
        named = [top for top, pattern in self._projects.items() if pattern.search(text)]
        return list(dict.fromkeys([*named, *others.values()]))

    @cached_property
    def _other_tops(self) -> dict[Path, Path]:
        """Gives the repository of each worktree that holds an excluded folder, also once that is removed."""
        found: dict[Path, Path] = {}
        for entry, paths in self._in_worktrees.items():
            folder = Path(os.path.realpath(self._folders[entry]))
            if paths and (top := _repository_around(folder.parent)):
                inside = folder.relative_to(top).parts
                twins = (Path(each).parts for each in paths)
                found |= {
                    Path(*each[: -len(inside)]): top for each in twins if each[-len(inside) :] == inside
                }
        return found

    @cached_property
    def _projects(self) -> dict[Path, re.Pattern[str]]:
        tops = filter(None, (_repository_around(folder.parent) for folder in self._folders.values()))
        ways = {
            top: f"{re.escape(self._normal(str(top)))}|{_GOING_TO}{re.escape(_fold(top.name))}"
            for top in tops
        }
        return {top: re.compile(rf"(?:{each})(?![\w-])") for top, each in ways.items()}

    def _normal(self, text: str) -> str:
        # The home's own name is in every path, and says nothing about the work.
        text = _fold(text)
        for home in self._homes:
            text = text.replace(home, "~/")
        return text

    def _needles_of(self, entry: str) -> list[_Needle]:
        if relative := re.fullmatch(r"(?:\.\.?/)+(.+?)/?", _fold(entry)):
            # Nothing says from where, so it is a folder of that name anywhere.
            name = relative[1] if len(relative[1]) >= SHORTEST_FOLDER_NAME else f"/{relative[1]}"
            return [_needle(entry, name, end=r"(?![^\W_])")]
        if not is_folder(entry):
            # "Acme Inc." is also written without its full stop, and "zorg/" without its slash.
            words = self._normal(entry)
            words = words.strip("\"'") or words
            return [_needle(entry, re.sub(r"(?<=\w\w)\.$|(?<=\w{4})/$", "", words))]
        folder = expand(entry)
        paths = {self._normal(f"{path}/").rstrip("/") for path in (folder, os.path.realpath(folder))}
        needles = [_needle(entry, path, end=r"(?![^\W_])") for path in paths]
        if Path.home().is_relative_to(folder):
            needles.append(_needle(entry, "~/"))
        elif len(folder.name) >= SHORTEST_FOLDER_NAME:
            needles.append(_needle(entry, _fold(folder.name)))
        elif not Path.home().is_relative_to(folder.parent):
            # With its parent's name before it, even a short name is plain enough.
            needles.append(_needle(entry, _fold(f"{folder.parent.name}/{folder.name}"), end=r"(?![^\W_])"))
        return needles


def readings_of_branch(name: str) -> list[str]:
    """Gives a branch's name, and what follows each `/`, `_` or `-` in it.

    A branch has no spaces to set a path apart from a prefix such as `fix/`.
    """
    return [name, *(name[mark.end() :] for mark in re.finditer(r"[/_-]", name))]


def _bases(working_folder: str) -> set[str]:
    """Gives the folders that a path written there may be relative to.

    A worktree has its repository's files.
    """
    given = expand(working_folder) if is_folder(working_folder) else Path(working_folder)
    bases = {given}
    with suppress(OSError, ValueError):  # No path at all.
        bases.add(real := Path(os.path.realpath(given)))
        if top := _repository_around(real):
            bases.add(top)
            if main := layout.main_worktree(top):
                bases |= {main, main / real.relative_to(top)}
    return set(map(str, bases))


def _repository_around(folder: Path) -> Path | None:
    """Finds the nearest repository below the home, since a home with dotfiles in git is no project."""
    below_home = (each for each in (folder, *folder.parents) if not Path.home().is_relative_to(each))
    return next(filter(layout.is_repository, below_home), None)


def _relative_paths(folders: set[str], bases: set[str]) -> set[str]:
    found = set()
    for folder, base in product(folders, bases):
        with suppress(ValueError):  # Another drive, or no path at all.
            found.add(_fold(os.path.relpath(folder, base)))
    return {each for each in found if each.strip("./")}


def _fold(text: str) -> str:
    """Folds a text's case, accents, typographic marks and slashes, for matching.

    It also undoes Markdown's marks and an address's encoded spaces, which can stand inside a phrase.
    """
    if not text.isascii():
        text = _TYPESET.sub(lambda mark: _PLAIN.get(mark[0], ""), unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", text)
    text = (_ESCAPE.sub("", text) if "\\" in text else text).casefold().replace("\\", "/")
    return text.replace("*", "").replace("`", "").replace("%20", " ").replace("&amp;", "&")


def _needle(entry: str, text: str, end: str = "") -> _Needle:
    words = re.split(_SEPARATORS, text)
    # A leading run is matched by its last character alone, which keeps the search linear.
    start = "" if words[0] else r"(?<![^\s._-])"
    body = _SEPARATORS.join(map(re.escape, words if words[0] else words[1:]))
    return _Needle(entry, max(words, key=len), re.compile(start + body + end))
