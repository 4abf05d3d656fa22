"""Names of recently changed or opened files. No file is opened."""

import os
import re
import shutil
import stat
import subprocess
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.secrets import excerpt
from ...core.text import short_path
from ...processes import environment
from ..models import CitedPath
from ..privacy.privacy_filter import PrivacyFilter
from .folders import is_noise

FOLDERS = ("Desktop", "Downloads")
MAX_LISTED = 20_000
MAX_PER_FOLDER = 300
MAX_SPOTLIGHT = 80
SPOTLIGHT_SECONDS = 5
_LAST_USED = "kMDItemLastUsedDate"
_SPOTLIGHT_ENTRY = re.compile(rf"(/.*?)\s+{_LAST_USED} = (\d{{4}}-\S+ \S+ \S+)", re.DOTALL)
_LITTER = (".crdownload", ".part", ".download", ".tmp", ".app", "desktop.ini", "Thumbs.db")


@dataclass(frozen=True)
class RecentFile:
    path: Path
    is_folder: bool
    moved_at: float
    was_opened: bool

    def cite(self) -> CitedPath:
        return CitedPath("folder" if self.is_folder else "file", str(self.path), excerpt(self.path.name, 60))


def gather(privacy: PrivacyFilter, now: float) -> list[RecentFile]:
    """Lists the recent files, newest first."""
    settings = privacy.settings
    if not settings.include_files or not settings.max_files:
        return []
    window = settings.file_window_days * 86400
    found = [file for name in FOLDERS for file in _top_level(Path.home() / name, privacy)]
    found += _opened_lately(window, privacy)
    recent: dict[Path, RecentFile] = {}
    for file in _newest_first(found):
        if file.moved_at >= now - window:
            recent.setdefault(file.path, file)
    admitted = (file for file in recent.values() if privacy.allows_path("file", file.path))
    return list(islice(admitted, settings.max_files))


def parse_spotlight(output: str) -> list[tuple[Path, float]]:
    found = []
    for match in filter(None, map(_SPOTLIGHT_ENTRY.fullmatch, output.split("\0"))):
        try:
            found.append((Path(match[1]), datetime.strptime(match[2], "%Y-%m-%d %H:%M:%S %z").timestamp()))
        except ValueError:
            continue
    return found


def _top_level(folder: Path, privacy: PrivacyFilter) -> list[RecentFile]:
    try:
        with os.scandir(folder) as entries:
            paths = [Path(entry.path) for entry in islice(entries, MAX_LISTED)]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        detail = f"Cannot list {short_path(folder)}: {error.strerror}. Allow it, or switch include_files off."
        privacy.report(None, LooseEndsError("FILES_UNREADABLE", detail))
        return []
    return _newest_first([file for file in map(_describe, paths) if file])[:MAX_PER_FOLDER]


def _opened_lately(window: float, privacy: PrivacyFilter) -> list[RecentFile]:
    """Asks Spotlight, which only macOS has."""
    program, home = shutil.which("mdfind"), Path.home()
    if not program:
        return []
    query = f"{_LAST_USED} >= $time.now(-{int(window)})"
    try:
        command = [program, "-0", "-onlyin", str(home), "-attr", _LAST_USED, query]
        done = subprocess.run(
            command, env=environment(), capture_output=True, timeout=SPOTLIGHT_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError):
        privacy.report(
            None, LooseEndsError("SPOTLIGHT_FAILED", "Spotlight did not list recently opened files.")
        )
        return []
    opened = [
        _describe(path, at)
        for path, at in parse_spotlight(os.fsdecode(done.stdout))
        if path.is_relative_to(home) and not path.is_relative_to(home / "Library")
        if not any(map(is_noise, path.relative_to(home).parts))
    ]
    return _newest_first([file for file in opened if file])[:MAX_SPOTLIGHT]


def _describe(path: Path, opened_at: float | None = None) -> RecentFile | None:
    if is_noise(path.name) or path.name.endswith(_LITTER) or path.name.startswith("~$"):
        return None
    try:
        info = path.stat()
    except OSError:  # A dangling link, or a file that has just gone.
        return None
    return RecentFile(path, stat.S_ISDIR(info.st_mode), opened_at or info.st_mtime, opened_at is not None)


def _newest_first(files: list[RecentFile]) -> list[RecentFile]:
    return sorted(files, key=lambda file: (-file.moved_at, file.path))
