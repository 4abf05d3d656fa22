"""What is staged: reading it, changing it, and copying it out and back."""

import hashlib
import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from . import layout, run

ASSUMED, SKIPPED = "--assume-unchanged", "--skip-worktree"
SUBMODULE_MODE = "160000"


class Index(NamedTuple):
    # "<mode> <id>" by path.
    entries: dict[str, str]
    # Files whose edits git was told to overlook, so that no status shows them, with the option that says so.
    overlooked: dict[str, str]


def read(repository: Path, paths: Iterable[str] = ()) -> Index:
    index = Index({}, {})
    for entry in _entries(run.read_names(repository, "ls-files", "-z", "-v", "--stage", *run.literal(paths))):
        (tag, mode, oid, _), path = entry
        index.entries[path] = f"{mode} {oid}"
        if tag.upper() == "S" or tag.islower():
            index.overlooked[path] = SKIPPED if tag.upper() == "S" else ASSUMED
    return index


def untracked(repository: Path, paths: Iterable[str]) -> list[str]:
    """Lists the files at or under these paths that git does not track, ignored or not."""
    wanted = set(paths)
    listed = run.read_names(
        repository, "ls-files", "-z", "--others", *run.literal(wanted if len(wanted) < 500 else ())
    )
    return [
        path
        for path in listed.split("\0")[:-1]
        if wanted.intersection(map(str, (path, *PurePosixPath(path).parents)))
    ]


def conflicts(repository: Path) -> dict[str, list[str]]:
    """Reads the mode, id and stage of each side of a conflict, by path."""
    return _sides(repository, "--unmerged")


def resolved(repository: Path) -> dict[str, list[str]]:
    """Reads the sides of the conflicts that have been staged, as `conflicts` does.

    Git keeps them until the next checkout.
    """
    return _sides(repository, "--resolve-undo")


def staged_in(repository: Path, file: Path, head: str | None) -> set[str]:
    """Returns the ids of what another worktree's index holds, and its HEAD does not."""
    with run.using_index(file):
        listed = _entries(run.read_names(repository, "ls-files", "-z", "--stage"))
    known = set(committed(repository, commit=head).values()) if head else set()
    return {oid for (mode, oid, _), _ in listed if f"{mode} {oid}" not in known and mode != SUBMODULE_MODE}


def committed(repository: Path, paths: Iterable[str] = (), commit: str = "HEAD") -> dict[str, str]:
    """Reads modes and ids by path, from a commit that must exist."""
    listed = run.read_names(repository, "ls-tree", "-z", "-r", commit, *run.literal(paths))
    return {path: f"{mode} {oid}" for (mode, _, oid), path in _entries(listed)}


def differing(repository: Path, old: str, new: str, *options: str) -> list[str]:
    """Lists the files in which two commits differ."""
    listed = run.read_names(repository, "diff-tree", "-r", "-z", "--name-only", *options, old, new, "--")
    return listed.split("\0")[:-1]


def filtered(repository: Path, files: Iterable[str]) -> list[str]:
    """Lists the files of which a filter may keep some bytes out of git. LFS keeps them all, elsewhere."""
    listed = run.read_bytes(
        repository, "check-attr", "-z", "--stdin", "filter", given=run.nul_separated(files)
    )
    fields = listed.decode("utf-8", "surrogateescape").split("\0")
    names = dict(zip(fields[::3], fields[2::3], strict=False))
    return [path for path, name in names.items() if name not in ("unspecified", "unset", "lfs")]


def holds_exactly(file: Path, entry: str | None) -> bool:
    """Says whether the file's own bytes, before any filter, are those of an entry."""
    if entry is None or not (file.is_symlink() or file.is_file()):
        return False
    oid = entry.split()[1]
    return blob_id(file, "sha1" if len(oid) == 40 else "sha256") == oid


def is_checkout_of(repository: Path, path: str, entry: str, whole: bool = False) -> bool:
    """Says whether the file is what a checkout of the entry writes or, unless `whole`, the start of it."""
    if holds_exactly(file := repository / path, entry):
        return True
    if file.is_symlink() or not file.is_file():
        return False
    if not (size := file.stat().st_size):
        return not whole
    # A write that is cut off ends with a block. Any other start of the file may be an edit.
    size += whole or size % 512 != 0
    with suppress(run.RefusedError):
        asked = ("cat-file", "--filters", f"--path={path}", entry.split()[1])
        return run.read_start(repository, *asked, limit=size) == file.read_bytes()
    return False


def is_in_git(repository: Path, path: str) -> bool:
    """Says whether git holds a blob from which it would check out this very file."""
    with suppress(run.RefusedError):
        oid = run.read(repository, "hash-object", "--", path).strip()
        run.read(repository, "cat-file", "-e", oid)
        return is_checkout_of(repository, path, f"100644 {oid}", whole=True)
    return False


def blob_id(file: Path, algorithm: str = "sha256") -> str:
    if file.is_symlink():
        target = os.fsencode(os.readlink(file))  # noqa: PTH115 (a Path would tidy the text)
        return hashlib.new(algorithm, b"blob %d\0%b" % (len(target), target)).hexdigest()
    header = b"blob %d\0" % file.stat().st_size
    with file.open("rb") as content:
        return hashlib.file_digest(content, lambda: hashlib.new(algorithm, header)).hexdigest()


def blob_ids(folder: Path, paths: Iterable[str]) -> dict[str, str]:
    """Computes the blob id of each path that is a file or a link."""
    return {path: blob_id(file) for path in paths if (file := folder / path).is_symlink() or file.is_file()}


def overlook(repository: Path, files: Mapping[str, str]) -> None:
    for option in set(files.values()):
        listed = run.nul_separated(path for path in files if files[path] == option)
        run.write(repository, "update-index", "-z", option, "--stdin", given=listed)


def outside_sparse_checkout(repository: Path, files: list[str]) -> list[str]:
    """Picks those that a sparse checkout leaves out. Before 2.41, git only tells by refusing to add them."""
    try:
        if files and layout.is_sparse(repository):
            options = ("--dry-run", "--pathspec-from-file=-", "--pathspec-file-nul")
            run.write(repository, "add", *options, given=run.nul_separated(run.literal(files)[1:]))
    except run.RefusedError as error:
        named = {line.removeprefix(":(literal)") for line in error.words.splitlines()}
        return [path for path in files if path in named] if "sparse" in error.words else []
    return []


def stage(repository: Path, path: str, but: Iterable[str] = ()) -> None:
    """Stages all at or under the path, except for `but`."""
    _add(repository, [*run.literal([path])[1:], *run.excluded(but)], "--all")


def stage_files(repository: Path, files: Collection[str]) -> None:
    """Stages the files as they are on disk, which may be deleted."""
    if files:
        options = ("-z", "--add", "--remove", "--replace", "--stdin")
        run.write(repository, "update-index", *options, given=run.nul_separated(sorted(files)))


def unstage(repository: Path, paths: Iterable[str]) -> None:
    # Unlike `restore --staged`, this works before the first commit.
    run.write(repository, "reset", "--quiet", *run.literal(paths))


def forget(repository: Path, files: Collection[str]) -> None:
    """Takes the files out of the index. They stay on disk."""
    if files:
        run.write(
            repository, "update-index", "-z", "--force-remove", "--stdin", given=run.nul_separated(files)
        )


def announce(repository: Path, files: Collection[str]) -> None:
    """Tracks them without staging their content."""
    if files:
        _add(repository, run.literal(files)[1:], "--intent-to-add", "--force")


def write_out(repository: Path, entries: Mapping[str, str], target: Path) -> None:
    """Makes the files in another folder as a checkout would, with its filters and line endings."""
    if entries:
        with run.using_index(scratch := target.with_suffix(".index")):
            put(repository, entries)
            run.write(repository, "checkout-index", "--all", "--force", f"--prefix={target.as_posix()}/")
        scratch.unlink()


def refresh(repository: Path) -> None:
    """Lets git note the files' times, or it would take them for changed, or read them at every status."""
    with suppress(run.RefusedError):
        run.write(repository, "update-index", "-q", "--unmerged", "--refresh")


def put(repository: Path, entries: Mapping[str, str]) -> None:
    if entries:
        lines = run.nul_separated(f"{entry} 0\t{path}" for path, entry in entries.items())
        run.write(repository, "update-index", "-z", "--index-info", given=lines)


def stages(repository: Path) -> dict[str, list[str]]:
    """Reads the mode, id and stage of every entry, by path."""
    return _sides(repository, "--stage")


def set_stages(repository: Path, wanted: Mapping[str, list[str]]) -> None:
    """Gives each path just these entries, in one write. With none, it leaves the index."""
    if wanted:
        nothing = "0" * len(run.read_bytes(repository, "hash-object", "--stdin", given=b"").strip())
        lines = (f"{side}\t{path}" for path, sides in wanted.items() for side in (f"0 {nothing} 0", *sides))
        run.write(repository, "update-index", "-z", "--index-info", given=run.nul_separated(lines))


def put_conflicts(repository: Path, stages: Mapping[str, list[str]]) -> None:
    forget(repository, stages)
    if stages:
        lines = run.nul_separated(f"{side}\t{path}" for path, sides in stages.items() for side in sides)
        run.write(repository, "update-index", "-z", "--index-info", given=lines)


def mark_resolved(repository: Path, sides: Mapping[str, list[str]]) -> None:
    """Gives back what `resolved` read. Git only notes that as a conflict gives way to an entry."""
    now = stages(repository) if sides else {}
    set_stages(repository, sides)
    set_stages(repository, {path: now.get(path, []) for path in sides})


def reset_to(repository: Path, commit: str) -> None:
    """Overwrites the index and every tracked file, and leaves HEAD."""
    run.write(repository, "read-tree", "--reset", "-u", "--no-recurse-submodules", commit)


def _sides(repository: Path, option: str) -> dict[str, list[str]]:
    sides: dict[str, list[str]] = {}
    for fields, path in _entries(run.read_names(repository, "ls-files", "-z", option)):
        sides.setdefault(path, []).append(" ".join(fields))
    return sides


def _add(repository: Path, pathspecs: list[str], *options: str) -> None:
    """Runs `git add`, also outside a sparse checkout's folders.

    For those, git 2.34 and later want to be asked.
    """
    given, listed = run.nul_separated(pathspecs), ("--pathspec-from-file=-", "--pathspec-file-nul")
    try:
        run.write(repository, "add", "--sparse", *options, *listed, given=given)
    except run.RefusedError as error:
        if "unknown option" not in error.words:
            raise
        run.write(repository, "add", *options, *listed, given=given)


def _entries(output: str) -> list[tuple[list[str], str]]:
    halves = (entry.partition("\t") for entry in output.split("\0") if entry)
    return [(fields.split(), path) for fields, _, path in halves]
