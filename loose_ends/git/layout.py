"""What the files of a repository tell without starting git."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..core import stamps

# A rebase can stop in a merge or a cherry-pick, and any of them can happen during a bisect.
OPERATION_MARKERS = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "sequencer": "cherry-pick",
    "BISECT_LOG": "bisect",
}
_BARE = re.compile(r"^\s*bare\s*=\s*(?:true|yes|on|1)\s*$", re.MULTILINE | re.IGNORECASE)
# No comment, quote or escape in a value, and no section that can bring in another file.
_PLAIN_CONFIG = re.compile(
    r"(?:\[extensions\]\n(?:\t(?:refstorage|objectformat) = \w+\n)+(?!\t)"
    r'|\[(?:core|user|remote|branch)(?: "[^"\\\n]+")?\]\n|\t[a-z][a-zA-Z-]* = [^\s"\\#;](?:[^\n"\\#;])*\n)+'
)
_REMOTE_SECTION = re.compile(r'^\[remote "(.+)"\]\n((?:\t.*\n)*)', re.MULTILINE)
_URL_SETTING = re.compile(r"^\turl = (.*)", re.MULTILINE | re.IGNORECASE)
_WORKTREE_SETTING = re.compile(r"^\s*worktree = (.+)", re.MULTILINE)
_SUBMODULE_PATH = re.compile(r"^\s*path\s*=(.+)", re.MULTILINE)
# What a file manager leaves behind.
LITTER = frozenset((".DS_Store", "Thumbs.db", "desktop.ini", ".directory"))
_MAX_READ, _MAX_GITMODULES = 8192, 500_000
_MAX_WORKTREE_DEPTH = 4
SCRATCH_WORKTREE = "loose-ends-scratch"
_STAMPED_FILES = ("config", "packed-refs", "shallow", "logs/refs/stash", "reftable/tables.list")


def is_repository(folder: Path) -> bool:
    return os.path.exists(f"{folder}/.git/HEAD") or os.path.isfile(f"{folder}/.git")


def is_project(folder: Path) -> bool:
    """Says whether it is a repository, or a bare one that is worked on through worktrees."""
    return is_repository(folder) or _bare_dir(folder) is not None


def is_bare(repository: Path) -> bool:
    own = _git_dir(repository)
    if os.path.exists(f"{own}/index") or os.path.exists(f"{own}/commondir"):
        return False
    return _is_set_bare(own)


def _is_set_bare(git_folder: str) -> bool:
    return any(_BARE.search(_start_of(f"{git_folder}/{name}")) for name in ("config", "config.worktree"))


def is_sparse(repository: Path) -> bool:
    return os.path.exists(f"{_git_dir(repository)}/info/sparse-checkout")


def has_ref_tables(repository: Path) -> bool:
    """Says whether refs and reflogs are kept in tables, which only git can read."""
    return os.path.isdir(f"{_git_dir(repository)}/reftable")


def bare_dir(folder: Path) -> str | None:
    """Names the git folder that has to be given to git, since it would not find or trust it by itself."""
    return None if os.path.lexists(f"{folder}/.git") else _bare_dir(folder)


def points_to(file: Path, prefix: str = "") -> Path | None:
    """Reads where one of git's links leads: a record's `gitdir`, or with its prefix a worktree's `.git`."""
    return Path(found) if (found := _pointed_to(str(file), prefix)) else None


def linked_worktrees(repository: Path) -> list[Path]:
    """Lists the folders of the linked worktrees, including those that are gone."""
    records = f"{_common_dir(repository)}/worktrees"
    try:
        links = [_pointed_to(f"{records}/{name}/gitdir") for name in sorted(os.listdir(records))]
    except OSError:
        return []
    return [folder for link in links if link and (folder := Path(link).parent).name != SCRATCH_WORKTREE]


def holds_only_worktrees(repository: Path, untracked: str) -> bool:
    """Says whether an entry of a status is only the repository's own worktrees.

    Hermes's `.worktrees/` is one.
    """

    def is_worktrees(folder: Path, depth: int) -> bool:
        if is_repository(folder):
            is_linked = _common_dir(folder) == os.path.realpath(_common_dir(repository))
            return is_linked or is_lost_worktree(repository, folder)
        with os.scandir(folder) as entries:
            inner = (each for each in entries if each.name not in LITTER or folder.name != ".worktrees")
            return depth < _MAX_WORKTREE_DEPTH and all(
                each.is_dir(follow_symlinks=False) and is_worktrees(Path(each), depth + 1) for each in inner
            )

    try:
        is_folder = untracked.endswith("/") and has_linked_worktrees(repository)
        return is_folder and is_worktrees(repository / untracked, 0)
    except OSError:
        return False


def is_lost_worktree(repository: Path, folder: Path) -> bool:
    """Says whether it is a worktree that has moved with its repository, which git takes for plain files."""
    link = points_to(folder / ".git", "gitdir: ")
    return bool(link and not link.exists() and (common_dir(repository) / "worktrees" / link.name).is_dir())


def git_dir(repository: Path) -> Path:
    """Finds the git folder. A linked worktree or a submodule keeps its state elsewhere than in `.git`."""
    return Path(_git_dir(repository))


def common_dir(repository: Path) -> Path:
    """Finds the git folder that all the worktrees of a repository share."""
    return Path(_common_dir(repository))


def main_worktree(repository: Path) -> Path | None:
    """Finds the repository that a linked worktree belongs to. None for any other folder."""
    common = _pointed_to(f"{_git_dir(repository)}/commondir")
    if not common:
        return None
    # A `.git` or a `.bare` folder goes by the folder around it.
    around = Path(common).parent
    if os.path.realpath(_git_dir(around)) == common:
        return around
    return Path(common) if _is_set_bare(common) else _files_of(common, repository)


def has_linked_worktrees(repository: Path) -> bool:
    return os.path.lexists(f"{_common_dir(repository)}/worktrees")


def branch_in_head(repository: Path) -> str | None:
    """Reads the branch from the HEAD file.

    None when detached. Where refs are kept in tables, the file says nothing.
    """
    _, _, branch = _start_of(f"{_git_dir(repository)}/HEAD").rstrip("\r\n").partition("ref: refs/heads/")
    return branch if branch not in ("", ".invalid") else None


def plain_remotes(repository: Path) -> dict[str, str] | None:
    """Reads the address of each remote, by name.

    None unless the config is wholly in the form that git writes.
    """
    text = _start_of(f"{_common_dir(repository)}/config")
    if len(text) >= _MAX_READ // 4 or not _PLAIN_CONFIG.fullmatch(text):
        return None
    found: dict[str, str] = {}
    for name, settings in _REMOTE_SECTION.findall(text):
        for address in _URL_SETTING.findall(settings):
            found.setdefault(name, address)
    return found or None


def index_lock(repository: Path) -> Path | None:
    lock = git_dir(repository) / "index.lock"
    return lock if os.path.lexists(lock) else None


def refs_stamp(repository: Path) -> str | None:
    """Returns a stamp that changes whenever a ref or the config does.

    None when it cannot be relied on yet.
    """
    stamp = stamps.of(ref_files(repository))
    return stamp.digest if stamp.is_settled else None


def ref_files(repository: Path, under: str = "refs") -> list[str]:
    """Names the files in which a change to those refs or to the config shows."""
    common = _common_dir(repository)
    return [*(f"{common}/{name}" for name in _STAMPED_FILES), *_folders(f"{common}/{under}")]


def head_files(repository: Path) -> list[str]:
    """Names the files in which a commit, a switch, staging or a half-done operation shows."""
    own = _git_dir(repository)
    return [f"{own}/{name}" for name in ("HEAD", "index", "logs/HEAD", "reftable/tables.list")] + [
        path for name in OPERATION_MARKERS if os.path.lexists(path := f"{own}/{name}")
    ]


def git_folders(repository: Path) -> list[str]:
    """Names the git folder of each worktree and submodule. Its time shows a commit, a stash or a switch."""
    common = _common_dir(repository)
    found = [common]
    with suppress(OSError):
        found += [f"{common}/worktrees/{name}" for name in os.listdir(f"{common}/worktrees")]
    return found + [inner for own in found for inner in _submodule_dirs(own)]


def submodules(repository: Path) -> list[Path]:
    """Lists the folders of the submodules that are checked out, at any depth and in any worktree."""

    def inside(folder: Path) -> Iterator[Path]:
        for path in _SUBMODULE_PATH.findall(_start_of(f"{folder}/.gitmodules", _MAX_GITMODULES)):
            inner = Path(os.path.realpath(folder / path.strip().strip('"').replace("\0", "")))
            if folder in inner.parents and is_repository(inner):
                yield inner
                yield from inside(inner)

    folders = [repository, *(linked_worktrees(repository) if has_linked_worktrees(repository) else ())]
    return list(dict.fromkeys(each for folder in folders for each in inside(folder)))


def _files_of(common: str, worktree: Path) -> Path:
    """Finds the files of a git folder that is kept apart from them. Git notes that only for a submodule."""
    if setting := _WORKTREE_SETTING.search(_start_of(f"{common}/config")):
        return Path(os.path.realpath(os.path.join(common, setting[1].strip('"'))))
    near = list(worktree.parents)
    with suppress(OSError):
        near += worktree.parent.iterdir()
    return next((each for each in near if _pointed_to(f"{each}/.git", "gitdir: ") == common), Path(common))


def _submodule_dirs(own: str) -> list[str]:
    found = []
    for parent, folders, files in os.walk(f"{own}/modules"):
        if "HEAD" in files:
            found += [parent, *_submodule_dirs(parent)]
            folders.clear()
    return found


def _folders(top: str) -> Iterator[str]:
    """Yields a folder and all the folders below it.

    Git replaces a ref by renaming, so the time of its folder shows every change.
    """
    yield top
    with suppress(OSError), os.scandir(top) as entries:
        for inner in [entry.path for entry in entries if entry.is_dir(follow_symlinks=False)]:
            yield from _folders(inner)


def _git_dir(repository: Path) -> str:
    usual = f"{repository}/.git"
    if os.path.isdir(usual):
        return usual
    return _pointed_to(usual, "gitdir: ") or _bare_dir(repository) or usual


def _bare_dir(folder: Path) -> str | None:
    """Returns the folder itself or its `.bare`, if that is a repository which has had worktrees."""
    for place in (str(folder), f"{folder}/.bare"):
        # Only work in a worktree leaves logs in a bare repository.
        is_worked_on = os.path.exists(f"{place}/worktrees") or os.path.exists(f"{place}/logs/refs/heads")
        if is_worked_on and all(os.path.exists(f"{place}/{name}") for name in ("HEAD", "objects", "config")):
            return place
    return None


def _common_dir(repository: Path) -> str:
    own = _git_dir(repository)
    return _pointed_to(f"{own}/commondir") or own


def _pointed_to(file: str, prefix: str = "") -> str | None:
    target = _start_of(file).rstrip("\r\n").removeprefix(prefix)
    try:
        return os.path.realpath(os.path.join(os.path.dirname(file), target)) if target else None
    except (OSError, ValueError):
        return None


def _start_of(file: str, limit: int = _MAX_READ) -> str:
    """Reads the start of a file. Empty for anything but a readable file: a pipe would never answer."""
    if not os.path.isfile(file):
        return ""
    try:
        with open(file, "rb") as opened:
            return os.fsdecode(opened.read(limit))
    except OSError:
        return ""
