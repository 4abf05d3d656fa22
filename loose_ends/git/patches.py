"""What a commit, a stash, a branch or a working tree changes, file by file."""

import codecs
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from ..core import visible
from ..core.details import Block, DiffBlock, TextBlock
from ..core.text import count
from . import log, run, sizes

MAX_FILES = 1000
MAX_FILE_BYTES = 1_000_000
MAX_SHOWN_BYTES = 4_000_000
# Each of these costs a start of git.
MAX_UNTRACKED_READ = 50
# More than is shown, so that one huge file does not hide those after it.
_MAX_READ_BYTES = 32_000_000
_MAX_PATHS_NAMED = 200
_TOO_LARGE = "too large to show"

# Every choice is spelled out, since the user's config can change the form, and name programs to run.
_OPTIONS = (
    "--patch", "--find-renames", "--no-ext-diff", "--no-textconv", "--no-color", "--submodule=short",
    "--ignore-submodules=none", "--src-prefix=a/", "--dst-prefix=b/",
)  # fmt: skip
_HEADER = b"diff --git "
_FIELD = re.compile(
    rb"^(rename from|rename to|new file mode|deleted file mode|new mode|Binary files) (.*)", re.MULTILINE
)
# Git puts a line that starts with a backslash after a last line that has no ending at all.
_PLAIN_ENDING = re.compile(r"^[-+ ].*(?<!\r)$(?!\n\\)", re.MULTILINE)
_CRLF_ENDING = re.compile(r"\r$(?!\n\\)", re.MULTILINE)
_MODES = {
    b"100644": "no longer executable",
    b"100755": "executable",
    b"120000": "link",
    b"160000": "submodule",
}


class Patch(NamedTuple):
    files: list[DiffBlock]
    # Whether there are further files, which are not listed.
    is_cut: bool = False

    def then(self, other: "Patch") -> "Patch":
        return Patch([*self.files, *other.files], self.is_cut or other.is_cut)


def between(repository: Path, old: str, new: str) -> Patch:
    """Reads the diff between two commits. Both are ids."""
    return _read(repository, "diff-tree", old, new)


def of_commit(repository: Path, commit: str, *marks: str) -> Patch:
    """Reads a commit's diff. A merge shows what it brought to its first parent."""
    parent = log.resolve(repository, f"{commit}^")
    sides = (parent, commit) if parent else ("--root", "--no-commit-id", commit)
    return _read(repository, "diff-tree", *sides, marks=marks)


def of_stash(repository: Path, stash: str) -> Patch:
    """Reads a stash's diff, with the untracked files that it holds."""
    tracked, untracked = of_commit(repository, stash), log.resolve(repository, f"{stash}^3")
    return tracked.then(of_commit(repository, untracked, "untracked")) if untracked else tracked


def of_branch(repository: Path, base: str, tip: str) -> Patch:
    """Reads what `tip` has changed since it parted from `base`.

    If they share no history, that is all its files.
    """
    return between(repository, log.merge_base(repository, base, tip) or _empty_tree(repository), tip)


def uncommitted(folder: Path, without_new: Collection[str] = ()) -> Patch:
    """Reads all that a working tree's files hold beyond its last commit, but for some untracked ones."""
    options = ("--porcelain", "-z", "--untracked-files=all", "--no-renames")
    entries = run.read_names(folder, "status", *options).split("\0")[:-1]
    untracked = [entry[3:] for entry in entries if entry.startswith("??") and entry[3:] not in without_new]
    marks, patch = ("uncommitted",), Patch([], len(untracked) > MAX_FILES)
    if len(entries) > len(untracked):
        head = log.resolve(folder, "HEAD") or _empty_tree(folder)
        patch = patch.then(_read(folder, "diff-index", head, marks=marks))
    room = MAX_SHOWN_BYTES
    for number, path in enumerate(untracked[:MAX_FILES]):
        shown = _untracked(folder, path) if number < MAX_UNTRACKED_READ and room > 0 else None
        room -= len(shown.diff) if shown else 0
        diff, said = (shown.diff, shown.marks) if shown else ("", ("new", "not shown"))
        patch.files.append(DiffBlock(_name(path.encode("utf-8", "surrogateescape")), diff, (*said, *marks)))
    return patch


def staged(folder: Path, paths: list[str], *marks: str) -> Patch:
    """Reads what the index holds of these files, beyond the last commit."""
    head = log.resolve(folder, "HEAD") or _empty_tree(folder)
    patch = _read(folder, "diff-index", "--cached", head, paths=paths[:_MAX_PATHS_NAMED], marks=marks)
    return patch._replace(is_cut=patch.is_cut or len(paths) > _MAX_PATHS_NAMED)


def blocks(patch: Patch) -> list[Block]:
    """Turns a patch into blocks for a row's detail."""
    if not patch.is_cut:
        return [*patch.files]
    warning = f"This is not all: it stops after {count(len(patch.files), 'file')}. Use git to see the rest."
    return [TextBlock(None, warning, "warning"), *patch.files]


def parse(output: bytes, marks: tuple[str, ...] = ()) -> Patch:
    # Every line of a hunk starts with a sign, so none can pass for a header.
    sections = (b"\n" + output).split(b"\n" + _HEADER)[1:]
    files, room = [], MAX_SHOWN_BYTES
    for section in sections[:MAX_FILES]:
        header, start, hunks = section.partition(b"\n@@")
        path, said = _describe(header)
        if len(hunks) > min(room, MAX_FILE_BYTES):
            start, hunks, said = b"", b"", [*said, _TOO_LARGE]
        room -= len(hunks)
        text = _shown((start[1:] + hunks).decode("utf-8", "backslashreplace").removesuffix("\n"))
        files.append(DiffBlock(path, text, (*said, *marks)))
    return Patch(files, len(sections) > MAX_FILES or len(output) >= _MAX_READ_BYTES)


def _shown(hunks: str) -> str:
    """Spells out control characters. A carriage return is dropped only where it ends every line."""
    if "\r" in hunks and not _PLAIN_ENDING.search(hunks):
        hunks = _CRLF_ENDING.sub("", hunks)
    return visible.text(hunks)


def _read(
    folder: Path, command: str, *sides: str, paths: Sequence[str] = (), marks: tuple[str, ...] = ()
) -> Patch:
    """Reads a diff, in which a file that is too large to compare is only named."""
    named = run.literal(paths)
    large = sizes.too_large(folder, command, *sides, *named)
    unread = [
        DiffBlock(_name(path.encode("utf-8", "surrogateescape")), "", (_TOO_LARGE, *marks)) for path in large
    ]
    if len(large) > _MAX_PATHS_NAMED:
        return Patch(unread[:MAX_FILES], is_cut=True)
    output = run.read_start(
        folder, command, *_OPTIONS, *sides, *named, *run.excluded(large), limit=_MAX_READ_BYTES
    )
    return Patch(unread).then(parse(output, marks))


def _untracked(folder: Path, path: str) -> DiffBlock | None:
    """Shows an untracked file as a diff.

    None for a nested repository, a link to a folder, or a file that has gone or cannot be read.
    """
    if sizes.is_too_large(folder / path):
        return DiffBlock(path, "", ("new", _TOO_LARGE))
    arguments = ("diff", "--no-index", *_OPTIONS, "--", "/dev/null", f"./{path}")
    output = run.read_start(folder, *arguments, limit=2 * MAX_FILE_BYTES, allowed=(0, 1, 128))
    return next(iter(parse(output).files), None)


def _describe(header: bytes) -> tuple[str, list[str]]:
    """Reads a file's name and marks from the lines before its first hunk."""
    names, _, rest = header.partition(b"\n")
    fields: dict[bytes, bytes] = dict(_FIELD.findall(rest))
    marks = []
    if b"rename to" in fields:
        path = _unquoted(fields[b"rename to"])
        marks.append(f"renamed from {_name(_unquoted(fields[b'rename from']))}")
    else:
        # Without a rename the line holds one name twice, so its middle parts them even if it has spaces.
        path = _unquoted(names[len(names) // 2 + 1 :]).removeprefix(b"b/")
    if mode := fields.get(b"new file mode"):
        marks += ["new"] if mode == b"100644" else ["new", _MODES.get(mode, _name(mode))]
    elif mode := fields.get(b"new mode"):
        marks.append(_MODES.get(mode, _name(mode)))
    if b"deleted file mode" in fields:
        marks.append("deleted")
    if b"Binary files" in fields:
        marks.append("binary")
    return _name(path), marks


def _unquoted(name: bytes) -> bytes:
    """Takes the quoting off a name. Git writes an unusual name as a string of C."""
    if not name.startswith(b'"'):
        return name
    return codecs.decode(name[1:-1], "unicode_escape", "ignore").encode("latin-1", "replace")


def _name(raw: bytes) -> str:
    """Decodes a name as one line, in which nothing is invisible."""
    text = raw.decode("utf-8", "backslashreplace")
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _empty_tree(repository: Path) -> str:
    return run.read_bytes(repository, "hash-object", "-t", "tree", "--stdin", given=b"").decode().strip()
