"""Finds the folders that are projects. It lists names, and opens no file."""

import os
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from ...core.errors import LooseEndsError
from ...git.layout import is_repository
from ...hermes.chats.chat_reader import Chat
from ..privacy.privacy_filter import PrivacyFilter
from ..settings import expand, is_folder

USUAL_ROOTS = ("Projects", "Apps", "Developer", "Code", "code", "src", "dev", "repos", "GitHub",
               "Documents/GitHub")  # fmt: skip
NOT_SEARCHED = frozenset(("Library", "Applications", "Movies", "Music", "Pictures", "Public", "Downloads",
                          "Desktop", "AppData"))  # fmt: skip
NOISE = frozenset(("node_modules", "dist", "build", "target", "__pycache__", "venv"))
MAX_ENTRIES_LISTED = 2000
MAX_FOLDERS_SEARCHED = 1000
MAX_EXAMINED = 60
MAX_MENTIONS = 50


def is_noise(name: str) -> bool:
    return name.startswith(".") or name in NOISE


def modified_at(path: Path) -> float:
    try:
        return path.lstat().st_mtime
    except (OSError, ValueError):
        return 0.0


def project_holding(folder: str | Path) -> Path | None:
    """Finds the repository around a folder, or else the folder itself if it is one of the user's own."""
    path = real(str(folder))
    if path is None or not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises in a closed folder)
        return None
    if repository := _repository_around(path):
        return repository
    parts = path.relative_to(_home()).parts if path.is_relative_to(_home()) else ()
    is_general = not parts or "/".join(parts) in (*USUAL_ROOTS, *NOT_SEARCHED, "Documents")
    return None if is_general or any(map(is_noise, parts)) or _is_container(path) else path


def mentioned_repositories(chat: Chat) -> list[Path]:
    """Lists the repositories in the user's home that the chat named lately, the latest first."""
    written = islice(dict.fromkeys(filter(is_folder, chat.unmasked.paths)), MAX_MENTIONS)
    paths = [path for path in map(real, written) if path and path.is_relative_to(_home())]
    found = dict.fromkeys(filter(None, map(_repository_around, paths)))
    return [each for each in found if not any(map(is_noise, each.relative_to(_home()).parts))]


def report_missing_roots(privacy: PrivacyFilter) -> None:
    for root in privacy.settings.project_roots:
        if not os.path.isdir(expand(root)):  # noqa: PTH112
            detail = f"The project folder {root} is not there. Correct it in Pickup's settings."
            privacy.report(None, LooseEndsError("ROOT_MISSING", detail))


def under_roots(privacy: PrivacyFilter, mentioned: Iterable[Path]) -> list[Path]:
    """Gives the children of the roots that changed last, with or without git."""
    roots = [expand(root) for root in privacy.settings.project_roots] or _detect_roots(privacy, mentioned)
    children = {
        child.resolve()
        for root in dict.fromkeys(roots)
        for child in ([root] if is_repository(root) else _subfolders(root))
        if not child.name.startswith("_")
    }
    newest_first = sorted(children, key=lambda child: (-modified_at(child), child))
    projects = (
        child for child in newest_first if not (_home().is_relative_to(child) or _is_container(child))
    )
    return list(islice(projects, MAX_EXAMINED))


def _detect_roots(privacy: PrivacyFilter, mentioned: Iterable[Path]) -> list[Path]:
    def worth_searching(folder: Path) -> bool:
        return not is_repository(folder) and not privacy.exclusions.match(f"{folder}/")

    home = _home()
    upper = [each for each in _subfolders(home) if each.name not in NOT_SEARCHED and worth_searching(each)]
    lower = (child for folder in upper for child in _subfolders(folder) if worth_searching(child))
    containers = filter(_is_container, [*upper, *islice(lower, MAX_FOLDERS_SEARCHED)])
    parents = [repository.parent for repository in mentioned]
    roots = [*(home / name for name in USUAL_ROOTS), *containers, *parents]
    return [
        root for root in roots if root != home and not (root.parent == home and root.name in NOT_SEARCHED)
    ]


def _is_container(folder: Path) -> bool:
    if is_repository(folder):
        return False
    return len(list(islice(filter(is_repository, _subfolders(folder)), 2))) == 2


def _subfolders(folder: Path) -> list[Path]:
    try:
        with os.scandir(folder) as entries:
            listed = islice(entries, MAX_ENTRIES_LISTED)
            return sorted(Path(each.path) for each in listed if not is_noise(each.name) and _is_dir(each))
    except OSError:
        return []


def _is_dir(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # A loop of links.
        return False


def _repository_around(path: Path) -> Path | None:
    """Finds the nearest repository below the home, since a home with dotfiles in git is no chat's project."""
    home = _home()
    for folder in (path, *path.parents):
        if home.is_relative_to(folder):
            break
        if is_repository(folder):
            return folder
    return None


def real(written: str) -> Path | None:
    try:
        return Path(os.path.realpath(expand(written))) if is_folder(written) else None
    except (OSError, ValueError):
        return None


def _home() -> Path:
    return Path.home().resolve()
