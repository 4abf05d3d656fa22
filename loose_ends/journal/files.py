"""Puts files back as the last commit has them, and from a saved copy with their staging."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from ..core.text import printable_name, some
from ..git import index, log, stash, status, worktrees
from ..git.run import RefusedError
from . import archives, checkouts, file_states, overwriting, scratch, store
from .archives import Archive, Entry
from .changes import Change
from .file_states import FileState
from .restoring import Restoring, refuse_newer
from .scratch import Scratch


def entries_of(
    folder: Path,
    changes: list[status.Change],
    scope: list[str],
    also: tuple[str, ...] = (),
    stays: Collection[str] = (),
) -> list[Entry]:
    staged, overlooked = index.read(folder, scope)
    committed = index.committed(folder, scope) if log.resolve(folder, "HEAD") else {}
    announced = {change.path for change in changes if change.unstaged == "A"}
    sides = index.conflicts(folder) if any(change.is_conflict for change in changes) else {}
    return [
        Entry(
            path, staged.get(path), committed.get(path), path in announced, path in stays,
            overlooked.get(path), sides.get(path, []),
        )
        for path in dict.fromkeys([*(change.path for change in changes), *also])
    ]  # fmt: skip


def look_at(folder: Path, entries: list[Entry]) -> dict[str, FileState]:
    """Reads the state of the files that are about to be replaced. Call it before they are judged or saved."""
    return file_states.read(folder, _replaced(folder, entries))


def from_head(
    held: Scratch, entries: list[Entry], seen: Mapping[str, FileState], within: Path | None = None
) -> None:
    """Puts the files back as HEAD has them, once their changes are saved."""
    folder = held.folder
    written = {each.path: each.committed for each in entries if each.committed and not each.stays}
    index.write_out(folder, written, held.new)
    held.plan["staging"] = {each.path: (each.staged, each.committed) for each in entries}
    held.take(_replaced(folder, entries), seen)
    taken = held.place()
    scratch.remove_emptied(folder, seen, within)
    _stage_as_committed(folder, {each.path: each.committed for each in entries})
    if taken:
        held.change.notes.append(f"Something has written to {_named(taken)} again, which stays.")


def finish(held: Scratch) -> None:
    """Finishes the work of a killed process, which had taken all the files out."""
    folder, plan = held.folder, held.plan
    if plan.get("stash") and stash.number_of(folder, plan["stash"]) is None:
        # The owner has popped or dropped it since, so the files that were taken are saved by themselves.
        plan["seen"] = {}
    elif staging := plan.get("staging"):
        held.place()
        scratch.remove_emptied(folder, plan["seen"])
        now = index.read(folder).entries
        _stage_as_committed(
            folder, {path: new for path, (old, new) in staging.items() if now.get(path) == old}
        )
    elif "modes" in plan:
        held.place(plan["modes"])


def take_back(held: Scratch) -> None:
    """Takes back the work of a killed process, which had not."""
    seen = held.seen
    held.give_back()
    # The stash is a second copy only while the files are all as they were.
    if held.plan.get("stash") and not file_states.differing(held.folder, seen, seen):
        stash.drop(held.folder, held.plan["stash"])


def bytes_from_copy(
    change: Change, archive: Archive, seen: Mapping[str, FileState], only: Collection[str] | None = None
) -> None:
    folder, modes = change.folder, archive.manifest.folder_modes
    entries = [each for each in archive.manifest.entries if only is None or each.path in only]
    with scratch.opened(change) as held:
        for entry in entries:
            if archive.has(entry.path):
                archive.put_back(entry.path, held.new / entry.path)
        held.plan["modes"] = modes
        held.take(_replaced(folder, entries), seen)
        # Before the files come, since one may take a folder's place.
        scratch.remove_emptied(folder, (path for path in seen if not archive.has(path)))
        if taken := held.place(modes):
            obstacles = [in_the_way(folder, path) or path for path in taken]
            raise RefusedError("PATH_IN_THE_WAY", f"Move {_named(obstacles)} away, and undo again.")


def from_copy(change: Change, archive: Archive, seen: Mapping[str, FileState] | None = None) -> None:
    folder, entries = change.folder, archive.manifest.entries
    bytes_from_copy(change, archive, look_at(folder, entries) if seen is None else seen)
    index.set_stages(folder, {each.path: _stages(each) for each in entries if not each.is_announced})
    index.announce(
        folder, [each.path for each in entries if each.is_announced and os.path.lexists(folder / each.path)]
    )
    index.overlook(folder, {each.path: each.overlooked for each in entries if each.overlooked})


def restore_discard(undo: Restoring) -> None:
    change = checkout_of(undo)
    seen = look_at(change.folder, undo.manifest.entries)
    refuse_newer_work(undo)
    _require_files_that_stayed(undo)
    undo.begin()
    from_copy(change, undo.archive, seen)


def restore_bytes(undo: Restoring) -> None:
    """Restores a copy of files alone, which fits on any commit."""
    change = checkout_of(undo)
    seen, staged = look_at(change.folder, undo.manifest.entries), index.read(change.folder).entries
    paths = [entry.path for entry in undo.manifest.entries]
    refuse_newer(_holding_newer_bytes(undo, {path: staged.get(path) for path in paths}))
    undo.begin()
    bytes_from_copy(change, undo.archive, seen)


def differing_bytes(undo: Restoring) -> list[str]:
    """Reads back the files that are not as the copy has them."""
    folder, archive = undo.folder, undo.archive

    def is_as_saved(path: str) -> bool:
        if archive.has(path):
            return archive.is_same(path, folder / path)
        return not os.path.lexists(folder / path) or bool(in_the_way(folder, path))

    return [each.path for each in undo.manifest.entries if not (each.stays or is_as_saved(each.path))]


def differing(undo: Restoring) -> list[str]:
    """Reads back the files whose bytes or staging are not as the copy has them."""
    now = index.stages(undo.folder)
    restaged = (each for each in undo.manifest.entries if not each.is_announced)
    return [
        *differing_bytes(undo),
        *(each.path for each in restaged if now.get(each.path, []) != _stages(each)),
    ]


def checkout_of(undo: Restoring) -> Change:
    """Gives the undo's change in the folder that the step was made in, once that is free."""
    if not worktrees.belongs_to(undo.folder, undo.step.repository):
        raise RefusedError("WORKTREE_NOT_FOUND", f"The worktree {printable_name(undo.folder)} is gone.")
    checkouts.require_free((there := undo.change.at(undo.folder)).checkout)
    return there


def refuse_newer_work(undo: Restoring) -> None:
    """Refuses over newer work. A path may be as it was saved, or as the step left it."""
    folder, saved = undo.folder, undo.manifest
    now = index.read(folder, saved.scope).entries
    committed = index.committed(folder, saved.scope) if log.resolve(folder, "HEAD") else {}
    newer, to_compare = [], {}
    for entry in saved.entries:
        path = entry.path
        if committed.get(path) != entry.committed or now.get(path) not in (entry.staged, entry.committed):
            newer.append(path)
        elif entry.stays or in_the_way(folder, path):
            newer += [path] if undo.archive.has(path) else []
        else:
            to_compare[path] = entry.committed
    refuse_newer(newer + _holding_newer_bytes(undo, to_compare))


def in_the_way(folder: Path, path: str) -> Path | None:
    """Finds a folder at the file's place, or a file or link at that of one of its folders."""

    def is_folder(each: Path) -> bool:
        return (folder / each).is_dir() and not (folder / each).is_symlink()

    file = Path(path)
    blocked = (each for each in file.parents if os.path.lexists(folder / each) and not is_folder(each))
    return file if is_folder(file) else next(blocked, None)


def _holding_newer_bytes(undo: Restoring, in_git: Mapping[str, str | None]) -> list[str]:
    """Lists the files whose bytes are neither in the copy, nor in git, nor those that the step left."""
    folder, left = undo.folder, undo.step.facts.get("left", {})

    def is_known(path: str) -> bool:
        file = folder / path
        if not os.path.lexists(file) or index.holds_exactly(file, in_git[path]):
            return True
        return undo.archive.is_same(path, file) or (file.is_file() and left.get(path) == index.blob_id(file))

    unknown = [path for path in in_git if not is_known(path)]
    # Git may write them otherwise than it stores them.
    converted = {path: entry for path in unknown if (entry := in_git[path]) and (folder / path).is_file()}
    if converted:
        with scratch.opened(undo.change.at(folder)) as held:
            same = converted.keys() - overwriting.not_held_by_git(held, converted)
        unknown = [path for path in unknown if path not in same]
    return unknown


def _require_files_that_stayed(undo: Restoring) -> None:
    """Refuses if a later step has the file which this one only unstaged. Else it notes its loss."""
    folder = undo.folder
    gone = {
        each.path for each in undo.manifest.entries if each.stays and not os.path.lexists(folder / each.path)
    }
    if not (gone := gone - set(undo.step.facts.get("absent", ()))):
        return
    profile = undo.change.checkout.profile
    for later in store.steps(profile, "at > ? AND kind = 'discard'", undo.step.at):
        if _holds_any(store.archive(profile, later.id), folder, gone):
            raise RefusedError(
                "NEWER_WORK", f"Nothing was restored, since {_named(sorted(gone))} has gone since."
            )
    undo.change.notes.append(
        f"Only the staged version of {_named(sorted(gone))} is back. The file has gone since."
    )


def _holds_any(file: Path, folder: Path, paths: Collection[str]) -> bool:
    with suppress(RefusedError), archives.opened(file) as copy:
        return copy.manifest.folder == str(folder) and any(map(copy.has, paths))
    return False


def _stage_as_committed(folder: Path, committed: Mapping[str, str | None]) -> None:
    index.set_stages(folder, {path: [f"{entry} 0"] if entry else [] for path, entry in committed.items()})
    index.refresh(folder)


def _stages(entry: Entry) -> list[str]:
    return entry.sides or ([f"{entry.staged} 0"] if entry.staged else [])


def _replaced(folder: Path, entries: list[Entry]) -> list[str]:
    return [each.path for each in entries if not (each.stays or in_the_way(folder, each.path))]


def _named(paths: Collection[str | Path]) -> str:
    return some(list(map(printable_name, paths)))
