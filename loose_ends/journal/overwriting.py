"""Guards a git command that rewrites files itself: a switch, a merge, a pop, or a step of an operation.

Git checks that a file is unchanged and then replaces it. That loses a write between the two, and whatever a
clean filter hides from git, such as a notebook's outputs. And where it fails midway, it leaves what it wrote.
"""

import filecmp
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.text import hashed, printable_name, some
from ..git import index, layout, log, operations, run, traces
from . import file_states, scratch
from .archives import Contents, Entry, Manifest
from .changes import Change
from .scratch import Scratch
from .store import Step

# Git has to read each linked file again, twice.
MAX_LINKED = 2000
# The mode and id that git is to give each path. None where it is to delete the file.
Target = Mapping[str, str | None]


def target_of(folder: Path, old: str | None, new: str) -> dict[str, str | None]:
    """Works out what a move between two commits rewrites."""
    with run.fetching_what_is_missing():
        entries = index.committed(folder, commit=new)
        return {path: entries.get(path) for path in (index.differing(folder, old, new) if old else entries)}


@contextmanager
def guarded(change: Change, target: Target, saved: Sequence[str] | None = None) -> Iterator[Scratch]:
    """Keeps what would be lost while git rewrites the files, of which the caller saves `saved`.

    If the block fails before git has moved on, the files and their staging are put back.
    """
    folder = change.folder
    with scratch.opened(change) as held:
        staged, stages = index.read(folder), index.stages(folder)
        _require_no_submodule_replaced(folder, staged, target)
        if saved is None:
            _require_room_if_sparse(
                folder, [path for path in target if target[path] and path not in staged.entries]
            )
            saved = ()
        tracked = [path for path in dict.fromkeys([*saved, *target]) if path in staged.entries]
        overlooked = [path for path in tracked if path in staged.overlooked and (folder / path).is_file()]
        held.link(list(dict.fromkeys([*overlooked, *tracked]))[:MAX_LINKED])
        hiding = sorted({*index.filtered(folder, tracked), *overlooked}.difference(saved))
        lossy = not_held_by_git(held, {path: staged.entries[path] for path in hiding})
        step = save_files(change, lossy) if lossy else None
        index.refresh(folder)
        held.note(
            phase="rewriting",
            progress=_progress(folder),
            target=dict(target),
            stages={path: stages.get(path, []) for path in target},
            overlooked={path: how for path, how in staged.overlooked.items() if path in target},
            absent=[path for path in target if not os.path.lexists(folder / path)],
            lossy=step and step.id,
        )
        try:
            with traces.kept_in(held.root / "trace"):
                yield held
        except (OSError, LooseEndsError):
            try:
                roll_back(held)
            except (OSError, LooseEndsError):
                change.notes.append(
                    "Some files could not be put back as they were. Look at the changed files."
                )
            raise
        finally:
            if step:
                _keep_overlooked(held, staged, lossy)
                _settle_lossy(held, step, lossy)
    index.refresh(folder)
    if behind := _submodules_left_behind(folder, target):
        change.notes.append(f"To move the submodule {some(behind)} along, run: git submodule update")


def _require_no_submodule_replaced(folder: Path, staged: index.Index, target: Target) -> None:
    """Refuses where git would delete a submodule's whole folder, to put a file or a link there."""
    for path, entry in target.items():
        is_replaced = entry and not entry.startswith(index.SUBMODULE_MODE)
        is_submodule = is_replaced and staged.entries.get(path, "").startswith(index.SUBMODULE_MODE)
        if is_submodule and (folder / path).is_dir() and any((folder / path).iterdir()):
            detail = f"It would delete the submodule {printable_name(path)}, which Undo cannot bring back."
            raise run.RefusedError("NESTED_REPOSITORY", f"{detail} Move that away first.")


def _require_room_if_sparse(folder: Path, coming: list[str]) -> None:
    """Refuses to write over untracked or ignored files. In a sparse checkout, git only warns of that."""
    if not layout.is_sparse(folder):
        return
    places = {each.as_posix() for path in coming for each in Path(path).parents[:-1]}
    taken = [path for path in coming if os.path.lexists(folder / path)]
    taken += [each for each in places if (folder / each).is_symlink() or (folder / each).is_file()]
    if taken and (own := index.untracked(folder, taken)):
        detail = f"It would overwrite your {some(list(map(printable_name, own)))}, which git does not track."
        raise run.RefusedError("NEWER_WORK", f"{detail} Move that away first.")


def settle(held: Scratch) -> float | None:
    """Rolls back, after a kill, what a git left that did not succeed. Returns when it ended, if it did."""
    folder, plan, ending = held.folder, held.plan, traces.read(held.root / "trace")
    if ending and ending.status != 0:
        now = index.stages(folder)
        after = {path: [f"{entry} 0"] if entry else [] for path, entry in plan["target"].items()}
        # Git writes the index whole, so any other staging than before it or after it is the owner's.
        if {path: now.get(path, []) for path in after} in (plan["stages"], after):
            roll_back(held)
    return ending.at if ending else None


def roll_back(held: Scratch) -> None:
    """Puts back what git wrote, if it has got no further than that. Anything else is newer, and stays."""
    folder, plan = held.folder, held.plan
    if _progress(folder) != plan["progress"]:
        return
    target, absent, linked = plan["target"], set(plan["absent"]), plan["seen"]
    before = {path: sides[0].removesuffix(" 0") for path, sides in plan["stages"].items() if len(sides) == 1}

    def was_rewritten(path: str) -> bool:
        file = folder / path
        if not (file.is_symlink() or file.is_file()):
            return path not in absent and not (file.is_dir() and path not in linked)
        if path in linked:
            is_replaced = os.path.lexists(held.old / path) and held.was_replaced(path)
        else:
            is_replaced = path in absent or before.get(path) not in (None, target[path])
        return bool(is_replaced and target[path] and index.is_checkout_of(folder, path, target[path]))

    rewritten = list(filter(was_rewritten, target))
    unlinked = {path: before[path] for path in rewritten if path in before and path not in {*linked, *absent}}
    index.write_out(folder, unlinked, held.new)
    for path in rewritten:
        if (folder / path).is_symlink() or (folder / path).is_file():
            (folder / path).unlink()
    scratch.remove_emptied(folder, absent)
    for path in rewritten:
        if os.path.lexists((source := held.old if path in linked else held.new) / path):
            scratch.move_in(source, folder, path, {})
    now = index.stages(folder)
    restaged = {
        path: sides
        for path, sides in plan["stages"].items()
        if sides != now.get(path, []) == ([f"{target[path]} 0"] if target[path] else [])
    }
    index.set_stages(folder, restaged)
    index.overlook(folder, {path: how for path, how in plan["overlooked"].items() if path in restaged})
    index.refresh(folder)


def not_held_by_git(held: Scratch, entries: Mapping[str, str]) -> list[str]:
    """Lists the files whose bytes git would not give back from these entries."""
    folder, written = held.folder, held.root / "compared"
    doubtful = {
        path: entry
        for path, entry in entries.items()
        if (folder / path).is_file() and not index.holds_exactly(folder / path, entry)
    }
    try:
        index.write_out(folder, doubtful, written)
    except LooseEndsError:  # A filter that fails gives nothing back.
        return sorted(doubtful)
    same = filecmp.cmpfiles(folder, written, doubtful, shallow=False)[0]
    shutil.rmtree(written, ignore_errors=True)
    return sorted(doubtful.keys() - same)


def save_files(change: Change, paths: list[str]) -> Step:
    manifest = Manifest(str(change.folder), [Entry(path, None, None) for path in paths])
    return change.keep("files", some(paths), manifest)


def save_staged(change: Change, paths: list[str]) -> Step:
    """Saves the staged version of these files. A restore writes it to the files themselves."""
    folder, staged = change.folder, index.read(change.folder).entries
    manifest = Manifest(str(folder), [Entry(path, None, None) for path in paths])
    with scratch.opened(change) as held:
        written = held.root / "staged"
        index.write_out(folder, {path: staged[path] for path in paths if path in staged}, written)
        return change.keep(
            "files", f"the staged version of {some(paths)}", manifest, Contents(source=written)
        )


def note_about(lossy: list[str]) -> str:
    return (
        f"Git does not keep every byte of {some(list(map(printable_name, lossy)))}, so there is a saved copy."
    )


def _submodules_left_behind(folder: Path, target: Target) -> list[str]:
    return [
        printable_name(path)
        for path, entry in target.items()
        if entry
        and entry.startswith(index.SUBMODULE_MODE)
        and layout.is_repository(folder / path)
        and log.resolve(folder / path, "HEAD") != entry.split()[1]
    ]


def _keep_overlooked(held: Scratch, before: index.Index, lossy: list[str]) -> None:
    """Puts back the edits that git was told to overlook, where it has only written the same version again."""
    folder = held.folder
    with suppress(OSError, LooseEndsError):  # They are in the saved copy.
        now = index.read(folder).entries
        back = {
            path: before.overlooked[path]
            for path in lossy
            if path in before.overlooked
            and now.get(path) == before.entries[path]
            and os.path.lexists(held.old / path)
            and held.was_replaced(path)
            and index.is_checkout_of(folder, path, now[path], whole=True)
        }
        for path in back:
            (folder / path).unlink()
            scratch.move_in(held.old, folder, path, {})
        index.overlook(folder, back)


def _settle_lossy(held: Scratch, step: Step, lossy: list[str]) -> None:
    """Keeps the copy of what a filter hid only if git has replaced those files."""
    replaced = [
        path
        for path in lossy
        if path not in held.plan["seen"] or file_states.differing(held.folder, [path], held.seen)
    ]
    if replaced:
        held.change.note_facts(step, left=index.blob_ids(held.folder, replaced))
        held.change.notes.append(note_about(replaced))
    else:
        held.change.forget(step)


def _progress(folder: Path) -> str:
    return hashed(ascii(operations.progress(folder)))
