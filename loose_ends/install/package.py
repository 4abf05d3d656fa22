"""The package's own files, and copies of them in plugin folders."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from ..core.files import write_atomically
from ..core.text import short_path
from .models import FileState

SOURCE = Path(__file__).resolve().parents[1]
# Lists the files of a copy that setup made. It goes when the user installs over that copy.
RECEIPT = ".installed-by-setup"


def files(folder: Path) -> list[str]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if _belongs(name)]
        found += [Path(parent, name).relative_to(folder).as_posix() for name in names if _belongs(name)]
    return sorted(found)


def is_newer(version: str | None, than: str) -> bool:
    return _numbers(version or "") > _numbers(than)


def is_ours(folder: Path) -> bool:
    return not folder.is_symlink() and (folder / RECEIPT).is_file()


def is_checkout(folder: Path) -> bool:
    return os.path.lexists(folder / ".git")


def users_own(folder: Path) -> str | None:
    """Describes a copy that someone may be working in, and that setup therefore never writes to."""
    if folder.is_symlink():
        what = f"is your own link, to {short_path(folder.resolve())}"
    elif is_checkout(folder):
        what = "is a git checkout"
    else:
        parts = {part for name in map(Path, files(SOURCE)) for part in (name, *name.parents)}
        if not (links := [part for part in parts if (folder / part).is_symlink()]):
            return None
        what = f"holds your own link, {min(links).as_posix()}"
    return f"{short_path(folder)} {what}. Update it there."


def compare(folder: Path) -> dict[str, FileState]:
    """Says what copying would do to each file."""
    states = {name: _state(SOURCE / name, folder / name) for name in files(SOURCE)}
    return states | {name: "removed" for name in _received(folder) if name not in states}


def copy(folder: Path, states: dict[str, FileState], done: dict[str, FileState]) -> None:
    """Copies the plugin into the folder.

    Every file is written before any is put in place, so a full disk leaves the old version whole.
    """
    is_new = not (folder.is_dir() and files(folder))
    # Hermes takes a folder for a plugin as soon as it has a manifest.
    changed = [name for name in states if states[name] in ("installed", "updated")]
    changed.sort(key=lambda name: name == "plugin.yaml")
    staged = {name: _beside(folder / name) for name in changed}
    if folder.is_symlink() and not folder.exists():
        folder.unlink()
    try:
        for name, temporary in staged.items():
            temporary.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(SOURCE / name, temporary)
        if is_new or is_ours(folder):
            _write_receipt(folder, list(states))
        for name, temporary in staged.items():
            temporary.replace(folder / name)
            done[name] = states[name]
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()
        if is_new and not done:
            _prune(folder)
    if stale := [name for name in states if states[name] == "removed"]:
        _delete(folder, stale, done)
        _write_receipt(folder, [name for name in states if name not in stale])
        _prune(folder)
    done |= states


def removal(folder: Path) -> dict[str, FileState]:
    return dict.fromkeys(_received(folder), "removed")


def remove(folder: Path, done: dict[str, FileState]) -> None:
    """Removes the files that setup copied. Files that the user put there stay."""
    _delete(folder, _received(folder), done)
    (folder / RECEIPT).unlink()
    _prune(folder)


def _belongs(name: str) -> bool:
    return name != "__pycache__" and not name.startswith(".")


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", version)[:3]]


def _state(source: Path, target: Path) -> FileState:
    if not target.is_file():
        return "installed"
    return "unchanged" if target.read_bytes() == source.read_bytes() else "updated"


def _beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.new")


def _received(folder: Path) -> list[str]:
    """Lists the files that the receipt names.

    Only those that are found inside the folder count, whatever the receipt says.
    """
    if not is_ours(folder):
        return []
    listed = set((folder / RECEIPT).read_text(encoding="utf-8", errors="replace").splitlines())
    return [name for name in files(folder) if name in listed]


def _write_receipt(folder: Path, names: list[str]) -> None:
    write_atomically(folder / RECEIPT, "".join(f"{name}\n" for name in names).encode())


def _delete(folder: Path, names: list[str], done: dict[str, FileState]) -> None:
    for name in names:
        (folder / name).unlink()
        done[name] = "removed"


def _prune(folder: Path) -> None:
    """Removes empty folders, but none in a hidden one: a repository needs its empty folders."""
    walked = []
    for parent, folders, _ in os.walk(folder):
        walked.append(Path(parent))
        folders[:] = filter(_belongs, folders)
    for each in reversed(walked):
        shutil.rmtree(each / "__pycache__", ignore_errors=True)
        with suppress(OSError):
            each.rmdir()
