"""The ordinary kinds of repository, each a clone of one remote."""

import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from . import fleet
from .repos import commit, git


def make(kind: str, repo: Path) -> Path:
    """Makes the project `repo`, and gives the folder in which its main branch is checked out."""
    remote, first = fleet.remote_of(repo), repo.parent / ".first"
    first.mkdir(parents=True)
    git(first, "init", "--template=")
    for name in ("src/app.py", "src/other.py", "docs/guide.md"):
        (first / name).parent.mkdir(exist_ok=True)
        (first / name).write_text(f"{name}\none\n")
    (first / ".gitignore").write_text(".env\n")
    (first / ".gitattributes").write_text("*.py filter=coded\n" if kind == "filtered" else "")
    git(first, "add", ".")
    commit(first, "Start")
    commit(first, "Go on", "src/other.py")
    git(first, "clone", "--bare", "--template=", ".", str(remote))
    git(remote, "config", "uploadpack.allowFilter", "true")
    shutil.rmtree(first)
    return KINDS[kind](repo, remote.as_uri()) or repo


def has_reftable() -> bool:
    return (
        b"--[no-]ref-format" in subprocess.run(["git", "init", "-h"], capture_output=True, check=False).stdout
    )


def _clone(repo: Path, address: str, *options: str) -> None:
    git(repo.parent, "clone", "--template=", *options, address, repo.name)


def _bare(repo: Path, address: str) -> Path:
    repo.mkdir()
    _clone(repo / ".bare", address, "--bare")
    (repo / ".git").write_text("gitdir: ./.bare\n")
    git(repo, "config", "remote.origin.fetch", "+refs/heads/*:refs/remotes/origin/*")
    git(repo, "fetch")
    git(repo, "worktree", "add", "main")
    git(repo / "main", "branch", "--set-upstream-to=origin/main")
    return repo / "main"


def _sparse(repo: Path, address: str) -> None:
    _clone(repo, address)
    git(repo, "sparse-checkout", "set", "--sparse-index", "src")


def _filtered(repo: Path, address: str) -> None:
    """As with git-crypt or LFS, a file's bytes are not those that git holds."""
    settings = [f"--config=filter.coded.{way}=tr a-z n-za-m" for way in ("clean", "smudge")]
    _clone(repo, address, *settings, "--config=filter.coded.required=true")


def _with_submodule(repo: Path, address: str) -> None:
    _clone(repo, address)
    git(repo, "-c", "protocol.file.allow=always", "submodule", "add", address, "library")
    git(repo, "commit", "-m", "Add the library")
    git(repo, "push")


def _moved(repo: Path, address: str) -> None:
    """It has a worktree inside it, whose links still name the old place."""
    _clone(old := repo.with_name("old"), address)
    (old / ".git" / "info").mkdir(exist_ok=True)
    (old / ".git" / "info" / "exclude").write_text(".worktrees\n")
    git(old, "worktree", "add", ".worktrees/inner")
    old.rename(repo)


KINDS: dict[str, Callable[[Path, str], Path | None]] = {
    "plain": _clone,
    "bare": _bare,
    "shallow": lambda repo, address: _clone(repo, address, "--depth=1"),
    "blobless": lambda repo, address: _clone(repo, address, "--filter=blob:none"),
    "sparse": _sparse,
    "filtered": _filtered,
    "submodule": _with_submodule,
    "reftable": lambda repo, address: _clone(repo, address, "--ref-format=reftable"),
    "moved": _moved,
}
