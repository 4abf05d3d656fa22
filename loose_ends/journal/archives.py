"""Saves files, staging and commits before they are destroyed, in a tar file that also opens by hand."""

import hashlib
import io
import json
import os
import shutil
import stat
import tarfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

from ..core.errors import LooseEndsError
from ..core.text import count, printable_name, short_path, size
from ..git import index, objects, ref_writes, refs
from ..git.run import RefusedError

MAX_BYTES = 1024**3
MAX_FILES = 100_000
FORMAT = 3
_MANIFEST, _STAGED, _FILES, _STATE = "manifest.json", "staged.pack", "files/", "git/"


@dataclass(frozen=True)
class Entry:
    """One path, as it was."""

    path: str
    # "<mode> <id>" in the index and in HEAD, or None where it was absent.
    staged: str | None
    committed: str | None
    # Added with --intent-to-add.
    is_announced: bool = False
    # Its bytes stay on disk, so none are saved.
    stays: bool = False
    # The option by which git overlooked its edits.
    overlooked: str | None = None
    # "<mode> <id> <stage>" for each side of a conflict.
    sides: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Manifest:
    folder: str
    entries: list[Entry]
    # The paths that were named; none for a whole worktree.
    scope: list[str] = field(default_factory=list)
    branch: str | None = None
    head: str | None = None
    # Of the folders that hold the saved files.
    folder_modes: dict[str, int] = field(default_factory=dict)
    # Of a removed worktree's files and folders, where they are not the usual ones.
    odd_modes: dict[str, int] = field(default_factory=dict)
    # The id of each ref that the action deleted or moved, and the settings of a branch or a remote.
    refs: dict[str, str] = field(default_factory=dict)
    settings: list[list[str]] = field(default_factory=list)
    # By ref, the entries of its reflog that we go by, such as where a branch began.
    logs: dict[str, list[list[Any]]] = field(default_factory=dict)
    # The stash that was dropped, and what its list called it.
    stash: str | None = None
    subject: str = ""
    format: int = FORMAT


class Contents(NamedTuple):
    """What a copy holds besides the manifest's files."""

    # Of these, it holds what no branch or tag that stays does, and none of the `kept` commits.
    commits: Collection[str] = ()
    kept: Collection[str] = ()
    # Refs that will move, besides the manifest's.
    moving: Collection[str] = ()
    blobs: Collection[str] = ()
    # Files of git's own.
    state: Mapping[str, bytes] | None = None
    # Where the files are, if not in the checkout.
    source: Path | None = None


class Archive:
    def __init__(self, tar: tarfile.TarFile) -> None:
        self._tar = tar
        self._members = {member.name: member for member in tar}
        stored = json.load(self._open(_MANIFEST))
        if stored["format"] > FORMAT:
            raise RefusedError("STORE_TOO_NEW", "A newer Loose Ends saved this copy. Update the plugin.")
        self.manifest = Manifest(**stored | {"entries": [Entry(**each) for each in stored["entries"]]})

    def has(self, path: str) -> bool:
        return _FILES + path in self._members

    def is_same(self, path: str, file: Path) -> bool:
        member = self._members.get(_FILES + path)
        if member is None or member.issym() != file.is_symlink():
            return False
        if member.issym():
            return os.readlink(file) == member.linkname  # noqa: PTH115 (a Path would tidy the text)
        if not file.is_file():
            return False
        with file.open("rb") as present:
            return _digest(present) == _digest(self._open(member.name))

    def put_back(self, path: str, file: Path) -> None:
        """Writes a saved file back, as a new file."""
        member = self._members[_FILES + path]
        file.parent.mkdir(parents=True, exist_ok=True)
        if member.issym():
            file.symlink_to(member.linkname)
            return
        with _new_private_file(file) as target:
            shutil.copyfileobj(self._open(member.name), target)
        file.chmod(member.mode)

    def state(self) -> dict[str, bytes]:
        """Reads git's own files, such as those of a half-done merge, by their paths in the git folder."""
        names = (name for name in self._members if name.startswith(_STATE))
        return {name.removeprefix(_STATE): self._open(name).read() for name in names}

    def staged_objects(self) -> bytes | None:
        return self._open(_STAGED).read() if _STAGED in self._members else None

    def _open(self, name: str) -> IO[bytes]:
        return cast(IO[bytes], self._tar.extractfile(self._members[name]))


@contextmanager
def opened(file: Path) -> Iterator[Archive]:
    try:
        with tarfile.open(file, "r:", encoding="utf-8") as tar:
            yield Archive(tar)
    except (tarfile.TarError, KeyError, ValueError, TypeError) as error:
        raise RefusedError("UNDO_DAMAGED", f"The saved copy {short_path(file)} is damaged.") from error
    except OSError as error:
        name = printable_name(error.filename or "the files")
        detail = f"Could not restore {name}: {error.strerror}. The copy is kept."
        raise RefusedError("UNDO_FAILED", detail) from error


def save(folder: Path, file: Path, label: str, manifest: Manifest, extra: Contents) -> int:
    """Saves a copy, and returns its size only once it is on the disk."""
    source = extra.source or folder
    found = _look_at(source, [entry.path for entry in manifest.entries if not entry.stays])
    staged = {*extra.blobs, *_staged_ids(manifest)}
    if extra.commits:
        others = ref_writes.tips(folder, refs.LOCAL, "refs/tags")
        moving = {*manifest.refs, *extra.moving}
        staying = [*extra.kept, *(others[ref] for ref in others.keys() - moving)]
        staged |= objects.behind(folder, extra.commits, staying)
    total = sum(each.st_size for each in found.values()) + objects.size_of(folder, staged)
    if total > MAX_BYTES or len(found) > MAX_FILES:
        raise too_large(label, f"{size(total)} in {count(len(found), 'file')}")
    try:
        folders = {parent for path in found for parent in Path(path).parents}
        modes = {each.as_posix(): stat.S_IMODE((source / each).stat().st_mode) for each in folders}
        contents = {_MANIFEST: json.dumps(asdict(replace(manifest, folder_modes=modes))).encode()}
        contents |= {_STAGED: objects.pack(folder, staged)} if staged else {}
        contents |= {_STATE + name: content for name, content in (extra.state or {}).items()}
        _write(file, contents, source, found)
    except (OSError, LooseEndsError) as error:
        with suppress(OSError):
            file.unlink()
        if isinstance(error, LooseEndsError):
            raise
        if isinstance(error, FileNotFoundError) or str(error) == "unexpected end of data":
            raise still_changing(label) from error
        detail = f"Could not save a copy of {label} ({error.strerror or error}), so it was left as it is."
        raise RefusedError("NOT_SAVED", detail) from error
    return total


def still_changing(name: str) -> RefusedError:
    return RefusedError("STILL_CHANGING", f"Something is writing to {name}, so it was left as it is.")


def too_large(label: str, amount: str) -> RefusedError:
    limit = f"{size(MAX_BYTES)} or {MAX_FILES:,} files"
    detail = (
        f"{printable_name(label)} is too large to save for Undo: {amount}, and the limit is {limit}. "
        "Nothing was changed. Delete by hand what you do not need."
    )
    return RefusedError("TOO_LARGE_TO_SAVE", detail)


def _staged_ids(manifest: Manifest) -> set[str]:
    entries = (each for each in manifest.entries if not each.is_announced)
    staged = (side for each in entries for side in (each.staged, *each.sides) if side != each.committed)
    return {side.split()[1] for side in staged if side and not side.startswith(index.SUBMODULE_MODE)}


def _look_at(folder: Path, paths: list[str]) -> dict[str, os.stat_result]:
    found, is_link = {}, cache(lambda inner: (folder / inner).is_symlink())
    # What lies behind a link is not this folder's.
    for path in (each for each in paths if not any(map(is_link, Path(each).parents[:-1]))):
        try:
            found[path] = (folder / path).lstat()
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            raise RefusedError(
                "NOT_SAVED", f"Cannot read {printable_name(path)}: {error.strerror}."
            ) from error
    return {
        path: each for path, each in found.items() if stat.S_ISREG(each.st_mode) or stat.S_ISLNK(each.st_mode)
    }


def _write(file: Path, contents: dict[str, bytes], folder: Path, found: dict[str, os.stat_result]) -> None:
    file.parent.mkdir(mode=0o700, exist_ok=True)
    with _new_private_file(file) as target:
        with tarfile.open(fileobj=target, mode="w", encoding="utf-8") as tar:
            for name, content in contents.items():
                member = tarfile.TarInfo(name)
                member.size, member.mode = len(content), 0o600
                tar.addfile(member, io.BytesIO(content))
            for path, seen in found.items():
                _add(tar, folder / path, _FILES + path, seen)
        target.flush()
        os.fsync(target.fileno())


def _add(tar: tarfile.TarFile, source: Path, name: str, seen: os.stat_result) -> None:
    member = tarfile.TarInfo(name)
    member.mode, member.mtime = stat.S_IMODE(seen.st_mode), int(seen.st_mtime)
    if stat.S_ISLNK(seen.st_mode):
        member.type, member.linkname = tarfile.SYMTYPE, os.readlink(source)  # noqa: PTH115
        tar.addfile(member)
        return
    member.size = seen.st_size
    with source.open("rb") as content:
        tar.addfile(member, content)


def _new_private_file(path: Path) -> IO[bytes]:
    return open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))


def _digest(content: IO[bytes]) -> bytes:
    digest = hashlib.sha256()
    while chunk := content.read(1 << 20):
        digest.update(chunk)
    return digest.digest()
