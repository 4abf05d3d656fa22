"""Removes or prunes a worktree, after saving all in it that no commit holds, and takes that back."""

import os
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.text import count, one_line, printable_name, short_path, some
from ..git import index, layout, log, operations, refs, run, status, worktrees
from ..git.run import RefusedError
from ..git.worktrees import Gone, Worktree
from . import archives, checkouts, file_states, files, overwriting, scratch
from .archives import Contents, Manifest
from .changes import Change
from .restoring import Restoring
from .scratch import Scratch

PROTECTED_BRANCHES = ("main", "master", "hermes")
# What a worktree's record holds of the user's own.
_OWN_FILES = ("info/sparse-checkout", "config.worktree")


def is_protected(own: Path, worktree: Worktree) -> bool:
    """Says whether a worktree is protected from removal. The main worktree holds the repository itself."""
    return (
        worktree.path == own
        or worktree.branch in PROTECTED_BRANCHES
        or not layout.main_worktree(worktree.path)
    )


def remove(change: Change, worktree: Worktree, force: bool) -> None:
    """Removes a worktree. Its branch stays. Without `force`, only one that holds nothing of its own."""
    there = change.at(folder := worktree.path)
    name = there.checkout.name
    _require_removable(change.folder, worktree, name)
    # Before git looks, so that any write which its status misses shows as a difference.
    seen = file_states.read(folder, file_states.files_in(folder))
    changed = status.each_file(folder)
    unseen = unseen_by_status(folder, {each.path for each in changed})
    if not force and (changed or unseen):
        held = [count(len(changed), "uncommitted change")] if changed else []
        held += [f"files that git ignores ({tops_of(unseen)})"] if unseen else []
        raise LooseEndsError("WORKTREE_DIRTY", one_line(f"{name} holds {' and '.join(held)}."), 400)
    checkouts.require_free(there.checkout)
    if operation := operations.half_done(folder) or (
        any(each.is_conflict for each in changed) and "conflict"
    ):
        detail = f"{name} is in the middle of a {operation}, which Undo could not bring back."
        raise RefusedError("OPERATION_IN_PROGRESS", detail)
    if not worktree.head.strip("0"):
        raise RefusedError("NOT_SAVED", f"{name} has no commit yet, so Undo could not bring it back.")
    if worktree.branch is None and log.is_on_no_branch(folder):
        raise RefusedError(
            "WORKTREE_DETACHED", f"{name} has commits that are on no branch. Make one for them first."
        )
    manifest = Manifest(
        str(folder),
        files.entries_of(folder, changed, [], unseen),
        branch=worktree.branch,
        head=worktree.head,
        odd_modes=_odd_modes(folder, seen),
    )
    record = layout.git_dir(folder)
    own = operations.files_under(record, [record / each for each in _OWN_FILES])
    contents = Contents([] if worktree.branch else [worktree.head], state=own)
    with (
        there.step("worktree", short_path(folder), manifest, contents),
        scratch.opened(there, outside=True) as moved,
    ):
        if status.each_file(folder) != changed or log.resolve(folder, "HEAD") not in (
            worktree.head,
            None,
        ):
            raise archives.still_changing(name)
        moved.plan["record"] = str(record)
        # Only an empty folder can be removed, so a file that comes at the last moment stops it.
        folders = [Path(parent) for parent, _, _ in os.walk(folder)]
        moved.take({*seen, *file_states.files_in(folder)}, seen, folders)
        _delete_record(record, moved)


def finish(held: Scratch) -> None:
    """Finishes the removal of a killed process, which had taken all the files out."""
    for name in sorted(held.plan["folders"], reverse=True):
        with suppress(OSError):
            Path(name).rmdir()
    # Another worktree may have taken its name since.
    link = layout.points_to((record := Path(held.plan["record"])) / "gitdir")
    if link == held.folder / ".git" and not os.path.lexists(link):
        _delete_record(record, held)


def restore(undo: Restoring) -> None:
    folder, saved, repository = undo.folder, undo.manifest, undo.change.folder
    if worktrees.belongs_to(folder, repository):
        there = files.checkout_of(undo)
        if log.resolve(folder, "HEAD") != saved.head or refs.current(folder) not in (saved.branch, None):
            raise RefusedError("NEWER_WORK", f"Another worktree is at {printable_name(folder)} now.")
        if not (layout.git_dir(folder) / "index").exists():
            _fill(there, undo)
        seen = files.look_at(folder, saved.entries)
        files.refuse_newer_work(undo)
        undo.begin()
        files.from_copy(there, undo.archive, seen)
        return _set_modes(folder, saved)
    _clear_place(repository, folder, saved.head, undo.is_resumed)
    undo.begin()
    _add(undo)
    folder.chmod(saved.odd_modes.get(".", stat.S_IMODE(folder.stat().st_mode)))
    try:
        _fill(there := undo.change.at(folder), undo)
    except RefusedError:
        # With nothing in it but a part of the checkout, it can go again.
        if set(file_states.files_in(folder)) <= {".git", *index.committed(folder)}:
            shutil.rmtree(layout.git_dir(folder))
            shutil.rmtree(folder)
            undo.call_off()
        raise
    files.from_copy(there, undo.archive)
    return _set_modes(folder, saved)


def differing(undo: Restoring) -> list[str]:
    folder = undo.folder
    if (
        not worktrees.belongs_to(folder, undo.change.folder)
        or log.resolve(folder, "HEAD") != undo.manifest.head
    ):
        return [str(folder)]
    saved = {each.path for each in undo.manifest.entries}
    missing = (each.path for each in status.each_file(folder) if "D" in (each.staged, each.unstaged))
    return files.differing(undo) + [path for path in missing if path not in saved]


def is_removed(undo: Restoring) -> bool:
    return not worktrees.belongs_to(undo.folder, undo.change.folder)


def prune(change: Change, gone: Gone) -> None:
    """Removes git's record of a worktree whose folder is gone. Its branch stays."""
    folder, name = change.folder, printable_name(short_path(gone.path))
    if os.path.lexists(gone.record / "modules"):
        detail = f"{name} had a submodule, whose commits Undo could not bring back. Prune it with git."
        raise RefusedError("NESTED_REPOSITORY", detail)
    contents = Contents(
        [gone.head] if gone.head else [],
        blobs=index.staged_in(folder, gone.record / "index", gone.head),
        state=operations.files_under(checkouts.shared_folder(folder), [gone.record]),
    )
    manifest = Manifest(str(gone.path), [], branch=gone.branch, head=gone.head)
    with change.step("pruned", short_path(gone.path), manifest, contents):
        # In one move, so that a kill leaves all of the record or none.
        gone.record.rename(away := gone.record.parent.with_name(f"loose-ends-pruned-{gone.record.name}"))
        shutil.rmtree(away, ignore_errors=True)


def restore_record(undo: Restoring) -> None:
    common, saved, state = checkouts.shared_folder(undo.change.folder), undo.manifest, undo.archive.state()
    records = {common.joinpath(*Path(name).parts[:2]) for name in state}
    if any(map(os.path.lexists, records)) and not undo.is_resumed:
        raise RefusedError("NEWER_WORK", "Another worktree has taken its name.")
    holders = (each.path for each in worktrees.read(undo.change.folder) if each.branch == saved.branch)
    if saved.branch and any(each != undo.folder for each in holders):
        raise RefusedError("NEWER_WORK", f"{printable_name(saved.branch)} is checked out elsewhere now.")
    undo.begin()
    operations.write_files(common, state)
    folder = undo.change.folder
    if saved.branch and saved.head and log.resolve(folder, refs.LOCAL + saved.branch) != saved.head:
        # Its files and its index are of the old commit, and would look like a change that reverts the new.
        for record in records:
            run.write(folder, "--git-dir", str(record), "update-ref", "--no-deref", "HEAD", saved.head)
        undo.change.notes.append(f"It is detached, since {printable_name(saved.branch)} has moved on.")


def missing_of_record(undo: Restoring) -> list[str]:
    common = checkouts.shared_folder(undo.change.folder)
    # Git replaces its tables as it writes.
    kept = (name for name in undo.archive.state() if not name.endswith(".ref"))
    return [name for name in kept if not (common / name).is_file()]


def unseen_by_status(folder: Path, changed: set[str]) -> tuple[str, ...]:
    """Lists ignored files, and those whose edits git overlooks or filters out. No status lists them."""

    def refuse(error: OSError) -> None:
        raise RefusedError("NOT_SAVED", f"Cannot read {printable_name(error.filename)}: {error.strerror}.")

    staged, name = index.read(folder), printable_name(short_path(folder))
    doubtful = {*staged.overlooked, *index.filtered(folder, staged.entries)}
    hidden = {path for path in doubtful if not index.holds_exactly(folder / path, staged.entries[path])}
    known = (staged.entries.keys() - hidden) | changed | {".git"}
    unseen = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        inside = Path(parent).relative_to(folder)
        is_bare = "HEAD" in names and {"objects", "refs"} <= set(folders)
        if inside.parts and (is_bare or ".git" in folders + names):
            raise _nested(name)
        links = [each for each in folders if Path(parent, each).is_symlink()]
        unseen += [path for each in names + links if (path := (inside / each).as_posix()) not in known]
        if len(unseen) > 2 * archives.MAX_FILES:
            raise archives.too_large(name, f"over {len(unseen):,} files")
    return tuple(sorted(unseen))


def tops_of(paths: tuple[str, ...]) -> str:
    return some(list(dict.fromkeys(printable_name(path).partition("/")[0] for path in paths)))


def _require_removable(own: Path, worktree: Worktree, name: str) -> None:
    if worktree.path == own:
        raise LooseEndsError("WORKTREE_IS_CURRENT", f"{name} is the project's own folder.", 400)
    if worktree.lock_reason is not None:
        raise LooseEndsError("WORKTREE_LOCKED", f"{name} is locked. Unlock it with git first.", 400)
    if is_protected(own, worktree):
        detail = f"{name} is the main worktree, or is on main, master or hermes, so it is protected."
        raise LooseEndsError("WORKTREE_PROTECTED", detail, 400)
    if os.path.lexists(layout.git_dir(worktree.path) / "modules"):
        raise _nested(name)


def _odd_modes(folder: Path, paths: Iterable[str]) -> dict[str, int]:
    everything = {each.as_posix() for path in paths for each in (Path(path), *Path(path).parents)}
    found = {}
    for path in everything:
        with suppress(OSError):
            found[path] = (folder / path).lstat().st_mode
    return {
        path: stat.S_IMODE(mode)
        for path, mode in found.items()
        if not stat.S_ISLNK(mode) and stat.S_IMODE(mode) not in (0o644, 0o755)
    }


def _set_modes(folder: Path, saved: Manifest) -> None:
    for path, mode in sorted(saved.odd_modes.items(), reverse=True):
        if (folder / path).exists() and not (folder / path).is_symlink():
            (folder / path).chmod(mode)


def _delete_record(record: Path, held: Scratch) -> None:
    """Moves the record into the scratch folder, so that all of it goes or none."""
    shutil.move(record, held.root / "record")


def _clear_place(repository: Path, folder: Path, head: str | None, is_leftover: bool) -> None:
    """Takes away the empty folders and the record that a killed removal or undo may have left."""
    if not file_states.files_in(folder) and not (folder.is_symlink() or folder.is_file()):
        for parent, _, _ in os.walk(folder, topdown=False):
            Path(parent).rmdir()
        for gone in worktrees.gone(repository, with_locked=True):
            if gone.path == folder and gone.head in (head, None):
                is_moved = any(each.record == gone.record for each in worktrees.displaced(repository))
                has_index = (gone.record / "index").exists()
                if is_moved or (
                    has_index and not is_leftover and worktrees.has_staged_changes(repository, gone)
                ):
                    detail = (
                        f"Git has another worktree at {printable_name(folder)}. Repair or prune that first."
                    )
                    raise RefusedError("NEWER_WORK", detail)
                shutil.rmtree(gone.record)
    if os.path.lexists(folder):
        raise RefusedError("NEWER_WORK", f"Something else is at {printable_name(folder)} now.")


def _add(undo: Restoring) -> None:
    """Adds the worktree, empty, at the commit that it had, since the saved changes are changes to that."""
    repository, branch, head = undo.change.folder, undo.manifest.branch, undo.manifest.head or ""
    tip = branch and log.resolve(repository, refs.LOCAL + branch)
    taken = [each.branch for each in worktrees.read(repository)]
    is_taken = branch in (*taken, *(each.branch for each in worktrees.gone(repository)))
    if branch and (tip is None or (tip == head and not is_taken)):
        worktrees.add_empty(repository, undo.folder, branch if tip else head, None if tip else branch)
        return
    worktrees.add_empty(repository, undo.folder, head)
    if branch:
        undo.change.notes.append(f"It is detached, since {printable_name(branch)} has moved on or is in use.")


def _fill(there: Change, undo: Restoring) -> None:
    """Checks out the worktree's files, by its own sparse patterns."""
    folder, own = there.folder, undo.archive.state()
    # Git gives a new worktree those of the one that it was added from.
    for name in _OWN_FILES if undo.manifest.format >= 3 else ():
        (layout.git_dir(folder) / name).unlink(missing_ok=True)
    operations.write_files(layout.git_dir(folder), own)
    committed = index.committed(folder)
    present = (path for path in file_states.files_in(folder) if path in committed)
    if edited := [path for path in present if not index.is_checkout_of(folder, path, committed[path])]:
        step = overwriting.save_files(there.apart(), edited)
        there.notes.append(f"What {step.label} held is in a saved copy of its own.")
    index.reset_to(folder, "HEAD")


def _nested(name: str) -> RefusedError:
    detail = f"{name} holds a submodule or another repository, which Undo could not bring back."
    return RefusedError("NESTED_REPOSITORY", f"{detail} Remove it with git.")
