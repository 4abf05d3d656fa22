"""Repositories with real bare remotes, and what is in them, byte for byte."""

import os
import shutil
import stat
from pathlib import Path

from .repos import commit, git


def seed(folder: Path) -> Path:
    """A clone with two files, and its remote, for `clone` to copy."""
    git(folder, "init", "--bare", "--template=", "remote.git")
    git(folder, "init", "--template=", "clone")
    repo = folder / "clone"
    (repo / "app.py").write_text("one\ntwo\nthree\n")
    (repo / ".gitignore").write_text(".env\nbuild/\n")
    git(repo, "add", ".")
    commit(repo, "Start")
    git(repo, "remote", "add", "origin", str(folder / "remote.git"))
    git(repo, "push", "--set-upstream", "origin", "main")
    return folder


def clone(seeded: Path, repo: Path) -> Path:
    shutil.copytree(seeded / "clone", repo)
    shutil.copytree(seeded / "remote.git", remote_of(repo))
    git(repo, "remote", "set-url", "origin", str(remote_of(repo)))
    return repo


def remote_of(repo: Path) -> Path:
    return repo.parent / ".remotes" / f"{repo.name}.git"


def commit_elsewhere(repo: Path, subject: str = "Theirs", name: str = "theirs.txt") -> None:
    """As if another machine had pushed."""
    other = repo.parent / ".others" / repo.name
    shutil.rmtree(other, ignore_errors=True)
    git(repo, "clone", "--template=", str(remote_of(repo)), str(other))
    (other / name).write_text("theirs\n")
    git(other, "add", "--force", name)
    git(other, "commit", "-m", subject)
    git(other, "push")


def commit_on(remote: Path, branch: str, name: str) -> None:
    """As if someone had pushed to that branch of a bare repository."""
    git(remote, "worktree", "add", str(folder := remote / "editing"), branch)
    commit(folder, f"Add {name}", name)
    git(remote, "worktree", "remove", str(folder))


def merged_branch(repo: Path, name: str) -> None:
    """A branch with a commit of its own, which the present branch has taken."""
    git(repo, "switch", "-c", name)
    commit(repo, name, f"{name.replace('/', '-')}.txt")
    git(repo, "switch", "-")
    git(repo, "merge", "--no-ff", "--no-edit", name)


def hook(repo: Path, name: str, script: str) -> None:
    program(repo / ".git" / "hooks" / name, script)


def program(path: Path, script: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def picture(repo: Path) -> dict[str, object]:
    """Every file's mode and bytes, and under None what is staged."""
    files: dict[str, object] = {}
    for path in repo.rglob("*"):
        name = path.relative_to(repo)
        if name.parts[0] != ".git" and (path.is_symlink() or path.is_file()):
            mode = stat.S_IMODE(path.lstat().st_mode)
            files[str(name)] = os.readlink(path) if path.is_symlink() else (mode, path.read_bytes())  # noqa: PTH115
    return files | {None: git(repo, "ls-files", "--stage") + git(repo, "status", "--porcelain", "-uall")}


def whole_picture(folder: Path) -> dict[str, object]:
    """The picture, with all else that an Undo must bring back."""
    settings = sorted(git(folder, "config", "--local", "--list").splitlines())
    return picture(folder) | {
        "refs": git(folder, "for-each-ref", "--format=%(refname) %(objectname) %(symref)"),
        "stashes": git(folder, "stash", "list", "--format=%H %gs"),
        "worktrees": sorted(git(folder, "worktree", "list", "--porcelain").split("\n\n")),
        "settings": settings,
        "status": git(folder, "status", "--untracked-files=no"),
    }
