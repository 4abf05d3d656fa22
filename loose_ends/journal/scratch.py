"""Replaces and deletes files without losing what another process writes to them meanwhile.

A file is never overwritten where it lies. It is moved into a scratch folder, out of reach of its name, and
compared with how it was when it was saved. Its successor only takes a name that is still free. The folder
holds a plan too, by which the next run finishes or takes back the work of one that was killed.
"""

import errno
import json
import os
import shutil
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ..core.errors import LooseEndsError
from ..core.files import write_atomically
from ..core.text import printable_name, short_path, some
from ..git import index, layout
from ..git.run import RefusedError
from . import archives, changes, checkouts, file_states, store
from .archives import Contents, Entry, Manifest
from .changes import Change
from .checkouts import Checkout
from .file_states import FileState

_WAIT_FOR_WRITER_SECONDS = 1


class Scratch:
    """A folder on the checkout's own disk, for one step."""

    def __init__(self, change: Change, root: Path) -> None:
        self.change, self.folder, self.root = change, change.folder, root
        # What is taken out of the checkout, and what is ready to go in, each under its own path.
        self.old, self.new = root / "old", root / "new"
        # The id of the bytes that `place` put at each path.
        self.placed: dict[str, str] = {}
        # `seen` has the files in `old` whose bytes, as they were seen, exist elsewhere too. `phase` is
        # "taking", "taken" or "rewriting" while there is something to finish or to take back.
        self.plan: dict[str, Any] = {"seen": {}}
        with suppress(OSError, ValueError):
            self.plan = json.loads((root / "plan").read_bytes())

    @property
    def seen(self) -> dict[str, FileState]:
        return {path: FileState(tuple(marks), digest) for path, (marks, digest) in self.plan["seen"].items()}

    def note(self, **plan: Any) -> None:
        """Adds to the plan, before the work that it describes."""
        self.plan |= plan
        write_atomically(self.root / "plan", json.dumps(self.plan).encode())

    def take(
        self, paths: Collection[str], seen: Mapping[str, FileState], folders: Collection[Path] = ()
    ) -> None:
        """Takes all the files out and removes the folders. Refuses if anything differs from what was seen."""
        if writer := file_states.writer_of(self.folder, seen.keys()):
            raise RefusedError("STILL_CHANGING", f"{writer} Stop that first. Nothing was changed.")
        _require_same(self.folder, paths, seen)
        try:
            modes = {str(each): each.stat().st_mode for each in folders}
            self.note(phase="taking", seen=dict(seen), folders=modes)
            # Until the last, it stays a worktree.
            for path in sorted(seen, key=".git".__eq__):
                (self.old / path).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / path).rename(self.old / path)
            _require_same(self.old, seen.keys(), seen)
            self.note(phase="taken")
            for each in sorted(folders, reverse=True):
                each.rmdir()
        except OSError as error:
            raise _not_taken(error) from error

    def place(self, folder_modes: Mapping[str, int] | None = None) -> list[str]:
        """Moves in what is in `new`. Returns the paths that something else has taken."""
        ready = self.placed = index.blob_ids(self.new, file_states.files_in(self.new))
        return [path for path in ready if not move_in(self.new, self.folder, path, folder_modes or {})]

    def link(self, paths: Iterable[str]) -> None:
        """Hard-links files that git itself replaces. The second name keeps whatever is written to them."""
        linked = {}
        for path, state in file_states.read(self.folder, paths).items():
            with suppress(OSError, NotImplementedError):  # Not every disk has hard links.
                (self.old / path).parent.mkdir(parents=True, exist_ok=True)
                os.link(self.folder / path, self.old / path, follow_symlinks=False)
                linked[path] = state
        self.plan["seen"] = linked

    def require_unchanged(self) -> None:
        """Refuses if a linked file has changed, before a command that does not check them.

        An editor's save escapes a link.
        """
        _require_same(self.folder, self.plan["seen"], self.seen)

    def was_replaced(self, path: str) -> bool:
        with suppress(OSError):
            return not os.path.samestat((self.old / path).lstat(), (self.folder / path).lstat())
        return True

    def give_back(self) -> None:
        """Takes back `take` and `place`, as far as nothing else has written there."""
        self.note(phase="taking")
        placed = [
            path for path, oid in index.blob_ids(self.folder, self.placed).items() if self.placed[path] == oid
        ]
        for path in placed:
            (self.folder / path).unlink()
        remove_emptied(self.folder, [path for path in placed if path not in self.plan["seen"]])
        for name, mode in sorted(self.plan.get("folders", {}).items()):
            with suppress(FileExistsError):
                Path(name).mkdir()
                Path(name).chmod(mode)
        for path in file_states.files_in(self.old):
            if not move_in(self.old, self.folder, path, {}):
                # Its copy is about to go, so it has to be saved by itself.
                self.plan["seen"].pop(path, None)

    def close(self) -> None:
        """Saves whatever exists only here. What cannot be saved yet stays, for the next run to try."""
        with suppress(OSError):
            self.note(phase=None)
        shutil.rmtree(self.new, ignore_errors=True)
        held = list(filter(self.was_replaced, file_states.files_in(self.old)))
        stays = f"What was written meanwhile is in {printable_name(short_path(self.old))}."
        deadline = time.monotonic() + _WAIT_FOR_WRITER_SECONDS
        while file_states.writer_of(self.old, held):
            if time.monotonic() > deadline:
                return self.change.notes.append(stays)
            time.sleep(0.05)
        if late := file_states.differing(self.old, held, self.seen):
            manifest = Manifest(str(self.folder), [Entry(path, None, None) for path in late])
            names = some(list(map(printable_name, late)))
            try:
                self.change.apart().keep("files", names, manifest, Contents(source=self.old))
            except LooseEndsError:
                return self.change.notes.append(stays)
            self.change.notes.append(
                f"Something wrote to {names} meanwhile, and that is in a saved copy of its own."
            )
        # Before the plan, without which these would look like late writes after a kill.
        shutil.rmtree(self.old, ignore_errors=True)
        shutil.rmtree(self.root, ignore_errors=True)
        if not any(each.is_dir() for each in self.root.parent.glob("*")):
            shutil.rmtree(self.root.parent, ignore_errors=True)
        with suppress(LooseEndsError):
            store.forget_scratch(self.change.checkout.profile, self.root)
        return None


@contextmanager
def opened(change: Change, *, outside: bool = False) -> Iterator[Scratch]:
    """Opens a scratch folder. If the block fails, what it took is given back.

    `outside` is for removing the checkout's folder itself.
    """
    checkout = change.checkout
    try:
        held = Scratch(change, _new_root(checkout, outside))
        held.new.mkdir(parents=True)
    except OSError as error:
        detail = f"Cannot write to {printable_name(error.filename or checkout.folder)}: {error.strerror}."
        raise RefusedError("NOT_SAVED", f"{detail} Nothing was changed.") from error
    try:
        yield held
    except (OSError, LooseEndsError) as error:
        try:
            if held.plan.get("phase") in ("taking", "taken"):
                held.give_back()
        except OSError:
            # The next run tries again.
            change.stuck.append(held.root)
        else:
            held.close()
        raise changes.failure(error) if isinstance(error, OSError) else error from None
    held.close()


def remove_emptied(folder: Path, paths: Iterable[str], within: Path | None = None) -> None:
    """Removes the folders that held these files, unless they still hold something, like an ignored file."""
    parents = {parent for path in paths for parent in (folder / path).parents}
    for each in sorted(parents, reverse=True):
        if each != folder and each.is_relative_to(within or folder):
            with suppress(OSError):
                each.rmdir()


def move_in(source: Path, folder: Path, path: str, folder_modes: Mapping[str, int]) -> bool:
    """Moves a file in, and says whether it could. It never goes over another file, or through a link."""
    file = folder / path
    for inside in reversed(Path(path).parents):
        if not os.path.lexists(parent := folder / inside):
            parent.mkdir(exist_ok=True)
            if mode := folder_modes.get(inside.as_posix()):
                parent.chmod(mode | 0o700)
        elif parent.is_symlink() or not parent.is_dir():
            return False
    try:
        os.link(source / path, file, follow_symlinks=False)
    except (OSError, NotImplementedError):
        if os.path.lexists(file):
            # The same file, if a kill came between the link and the unlink.
            return os.path.samestat(file.lstat(), (source / path).lstat())
        # A disk without hard links.
        (source / path).rename(file)
    else:
        (source / path).unlink()
    return True


def _new_root(checkout: Checkout, outside: bool) -> Path:
    """Chooses the place of a scratch folder, and notes it before anything is made there.

    It is in the git folder, unless that is on another disk, to which a move would be a copy.
    """
    folder, name = checkout.folder, f"loose-ends-{checkouts.id_of_worktree(checkout.folder)}"

    def noted(base: Path) -> Path:
        store.note_scratch(checkout.profile, root := base / changes.new_id()[:8], checkout.repository, folder)
        base.mkdir(mode=0o700, exist_ok=True)
        return root

    root = noted(layout.common_dir(folder) / name)
    if root.is_relative_to(folder):
        return root
    try:
        (probe := root.with_name("probe")).unlink(missing_ok=True)
        os.link(folder / ".git", probe)
        probe.unlink()
    except OSError:
        root.parent.rmdir()
        store.forget_scratch(checkout.profile, root)
        root = noted((folder.parent if outside else folder) / f".{name}")
        root.with_name(".gitignore").write_text("*\n")
    return root


def _require_same(folder: Path, paths: Iterable[str], seen: Mapping[str, FileState]) -> None:
    if changed := file_states.differing(folder, paths, seen):
        raise archives.still_changing(some(list(map(printable_name, changed))))


def _not_taken(error: OSError) -> RefusedError:
    name = printable_name(short_path(error.filename or ""))
    if isinstance(error, FileNotFoundError) or error.errno == errno.ENOTEMPTY:
        return archives.still_changing(name)
    return RefusedError("NOT_MOVED", f"Cannot move {name}: {error.strerror}. Nothing was changed.")
