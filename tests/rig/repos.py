"""Real git repositories in known states."""

import os
import subprocess
import time
from pathlib import Path

GIT_IDENTITY = ("Owner", "owner@example.com")


def git(
    folder: Path,
    *args: str,
    author: tuple[str, str] = GIT_IDENTITY,
    at: float | None = None,
    check: bool = True,
) -> str:
    env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1", "GIT_CONFIG_GLOBAL": os.devnull}
    env["GIT_DEFAULT_REF_FORMAT"] = os.environ.get("GIT_DEFAULT_REF_FORMAT", "files")
    for role in ("AUTHOR", "COMMITTER"):
        env[f"GIT_{role}_NAME"], env[f"GIT_{role}_EMAIL"] = author
        env[f"GIT_{role}_DATE"] = f"{int(at or time.time())} +0000"
    command = ["git", "-c", "init.defaultBranch=main", *args]
    return subprocess.run(command, cwd=folder, env=env, check=check, capture_output=True, text=True).stdout


def commit(
    folder: Path, subject: str, name: str = "README.md", author: tuple[str, str] = GIT_IDENTITY,
    at: float | None = None,
) -> None:  # fmt: skip
    with (folder / name).open("a") as file:
        file.write(f"{subject}\n")
    git(folder, "add", "--", name)
    git(folder, "commit", "-m", subject, author=author, at=at)


def make_repo(
    folder: Path, *, changed: list[str] | None = None, unpushed: list[str] | None = None,
    merging: bool = False, branch: str = "main", at: float | None = None,
) -> Path:  # fmt: skip
    """A repository with an upstream, last touched at `at`."""
    at = at or time.time()
    folder.mkdir(parents=True)
    git(folder, "init", "-b", branch)
    commit(folder, "Start the project", at=at - 86400)
    # Inside .git, where no search for repositories comes upon it.
    git(folder, "clone", "--bare", "--template=", ".", remote := str(folder / ".git" / "origin.git"))
    git(folder, "remote", "add", "origin", remote)
    git(folder, "update-ref", f"refs/remotes/origin/{branch}", "HEAD")
    git(folder, "branch", f"--set-upstream-to=origin/{branch}")
    for subject in unpushed or []:
        commit(folder, subject, at=at)
    if merging:
        git(folder, "checkout", "-b", "other", f"origin/{branch}")
        commit(folder, "Change it one way", at=at)
        git(folder, "checkout", branch)
        commit(folder, "Change it another way", at=at)
        git(folder, "merge", "other", check=False)
    for name in changed or []:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("work in progress\n")
    for path in [folder, *folder.rglob("*")]:
        if ".git" not in path.relative_to(folder).parts:
            os.utime(path, (at, at))
    return folder
