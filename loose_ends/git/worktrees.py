"""The working trees of one repository."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from . import layout, log, refs, run

# The reason of our own lock, which binds Hermes and git, and not us.
_KEPT = "Loose Ends keeps Hermes from deleting it"
_MAX_FOLDERS_SEARCHED = 300
_GUARDED = ("Desktop", "Documents", "Downloads", "Library") if sys.platform == "darwin" else ()


class Worktree(NamedTuple):
    path: Path
    head: str
    # None when detached.
    branch: str | None
    # None when not locked; a lock can have an empty reason.
    lock_reason: str | None


class Gone(NamedTuple):
    path: Path
    # None if its branch is gone too.
    head: str | None
    branch: str | None
    # The folder in which git keeps its HEAD and its index.
    record: Path


class Displaced(NamedTuple):
    """A worktree that is still there, but which git has lost track of, since it or its repository moved."""

    path: Path
    branch: str | None
    record: Path


def working_folder(repository: Path) -> Path:
    """Finds where the repository's files are.

    For a bare one, that is the worktree of its default branch, or else its first.
    """
    if not layout.is_bare(repository):
        return repository
    folders = [each for each in layout.linked_worktrees(repository) if belongs_to(each, repository)]
    default = refs.current(repository) if folders[1:] else None
    on_default = (each for each in folders if default and refs.current(each) == default)
    return next(on_default, folders[0] if folders else repository)


def belongs_to(folder: Path, repository: Path) -> bool:
    """Says whether it is a working checkout of that repository. A copied repository lists the original's."""
    shared = os.path.realpath(layout.common_dir(repository))
    return layout.is_repository(folder) and os.path.realpath(layout.common_dir(folder)) == shared


def gone(repository: Path, *, with_locked: bool = False) -> list[Gone]:
    """Lists the worktrees that `git worktree prune` would forget. Some may be `displaced`."""
    found = []
    for record, folder in _records(repository):
        is_gone = not os.path.lexists(folder / ".git")
        if is_gone and (with_locked or _lock_reason(record) in (None, _KEPT)):
            head = log.resolve(repository, f"worktrees/{record.name}/HEAD")
            found.append(Gone(folder, head, _branch_in(repository, record), record))
    return found


def displaced(repository: Path) -> list[Displaced]:
    found = []
    for record, folder in _records(repository):
        if not os.path.lexists(folder / ".git"):
            now = _moved_to(repository, record, folder)
        else:
            link = _link_of(folder)
            now = folder if link and link.name == record.name and not link.exists() else None
        if now:
            found.append(Displaced(now, _branch_in(repository, record), record))
    return found


def repair(worktree: Displaced) -> None:
    """Links a displaced worktree and its record to each other again.

    `git worktree repair` would also take over whatever now stands where another of its worktrees once was.
    """
    link = worktree.path / ".git"
    link.write_bytes(b"gitdir: %b\n" % os.fsencode(worktree.record.as_posix()))
    (worktree.record / "gitdir").write_bytes(os.fsencode(link.as_posix()) + b"\n")


def has_staged_changes(repository: Path, worktree: Gone) -> bool:
    with run.using_index(worktree.record / "index"):
        return bool(
            worktree.head and run.read(repository, "diff-index", "--cached", "--name-only", worktree.head)
        )


def found_in(places: Iterable[Path], worktree: Gone) -> Path | None:
    """Looks for the folder of a worktree that has moved further than `displaced` sees."""
    folders = (each for place in places for each in (place, *folders_in(place, depth=3)))
    return next((each for each in folders if _link_of(each) == worktree.record), None)


def _records(repository: Path) -> Iterator[tuple[Path, Path]]:
    """Yields the folder in which git keeps each linked worktree's state, and where it takes that to be."""
    for record in sorted(layout.common_dir(repository).glob("worktrees/*")):
        if (link := layout.points_to(record / "gitdir")) and link.parent.name != layout.SCRATCH_WORKTREE:
            yield record.resolve(), link.parent


def _branch_in(repository: Path, record: Path) -> str | None:
    asked = ("symbolic-ref", "--quiet", f"worktrees/{record.name}/HEAD")
    ref = run.read_bytes(repository, *asked, allowed=(0, 1, 128))
    return os.fsdecode(ref).strip().removeprefix(refs.LOCAL) or None


def _link_of(folder: Path) -> Path | None:
    return layout.points_to(folder / ".git", "gitdir: ")


def _moved_to(repository: Path, record: Path, was: Path) -> Path | None:
    """Looks for a worktree's folder: where it would be had it moved with the repository, then nearby."""
    top = layout.main_worktree(repository) or repository
    along = [base.joinpath(*was.parts[n:]) for base in (top, top.parent) for n in range(1, len(was.parts))]
    for folder in along:
        link = _link_of(folder)
        if link and link.name == record.name and (link == record or not link.exists()):
            return folder
    for place in dict.fromkeys((was.parent, top.parent, top, top / ".worktrees", Path.home())):
        for folder in folders_in(place, depth=2):
            if _link_of(folder) == record:
                return folder
    return None


def folders_in(place: Path, depth: int) -> Iterator[Path]:
    """Yields the nearest folders first. It enters no repository, and none that macOS would ask about."""
    level = [place]
    for _ in range(depth):
        inner: list[Path] = []
        for each in level[:_MAX_FOLDERS_SEARCHED]:
            with suppress(OSError), os.scandir(each) as entries:
                listed = islice(entries, _MAX_FOLDERS_SEARCHED)
                inner += [Path(entry) for entry in listed if entry.is_dir(follow_symlinks=False)]
        yield from inner[: 10 * _MAX_FOLDERS_SEARCHED]
        level = [each for each in inner if each.name not in _GUARDED and not os.path.lexists(each / ".git")]


def read(repository: Path) -> list[Worktree]:
    """Lists the worktrees, leaving out bare ones, and those that are gone, displaced or another's."""
    try:
        listed = parse(run.read_names(repository, "worktree", "list", "--porcelain", "-z"))
    except run.RefusedError as error:
        if "unknown switch" not in error.words:
            raise
        # Before git 2.36.
        listed = parse(run.read_names(repository, "worktree", "list", "--porcelain").replace("\n", "\0"))
    # Older git does not mark a bare repository once a worktree has settings of its own.
    # For a submodule, or a repository kept apart from its files, git names its own folder instead of theirs.
    own = {layout.common_dir(repository): layout.main_worktree(repository) or repository}
    found = [
        each._replace(path=own.get(real := each.path.resolve(), real))
        for each in listed
        if not layout.is_bare(each.path)
    ]
    return [each for each in found if not _link_of(each.path) or belongs_to(each.path, repository)]


def parse(output: str) -> list[Worktree]:
    found = []
    for record in output.split("\0\0"):
        fields = {name: value for name, _, value in (line.partition(" ") for line in record.split("\0"))}
        if "worktree" in fields and not {"bare", "prunable"} & fields.keys():
            branch = fields.get("branch", "").removeprefix(refs.LOCAL) or None
            reason = None if fields.get("locked") == _KEPT else fields.get("locked")
            found.append(Worktree(Path(fields["worktree"]), fields.get("HEAD", ""), branch, reason))
    return [each for each in found if each.path.name != layout.SCRATCH_WORKTREE]


@contextmanager
def locked(folder: Path, for_good: bool) -> Iterator[None]:
    """Keeps `git worktree remove` from a linked worktree. A lock of the user's own stays as it is."""
    record = layout.git_dir(folder)
    if _lock_reason(record) is None:
        run.write(folder, "worktree", "lock", "--reason", _KEPT, "--", str(folder))
    try:
        yield
    finally:
        if not for_good and _lock_reason(record) == _KEPT:
            with suppress(run.RefusedError):
                run.write(folder, "worktree", "unlock", "--", str(folder))


def _lock_reason(record: Path) -> str | None:
    try:
        return (record / "locked").read_text("utf-8", "replace").strip()
    except FileNotFoundError:
        return None


def top_folder(folder: Path) -> Path:
    """Finds where git would really work, which a repository's config can move."""
    return Path(run.read_names(folder, "rev-parse", "--show-toplevel").removesuffix("\n")).resolve()


def add(repository: Path, path: Path, branch: str) -> None:
    run.write(repository, "worktree", "add", "--", str(path), branch)


def add_empty(repository: Path, path: Path, start: str, new_branch: str | None = None) -> None:
    """Adds a worktree with no files and no index yet. A commit's id as `start` leaves it detached."""
    branching = ("--no-track", "-b", new_branch) if new_branch else ()
    run.write(repository, "worktree", "add", "--no-checkout", *branching, "--", str(path), start)


def add_on_new_branch(repository: Path, path: Path, branch: str, start: str, *, track: bool) -> None:
    tracking = "--track" if track else "--no-track"
    run.write(repository, "worktree", "add", tracking, "-b", branch, "--", str(path), start)
