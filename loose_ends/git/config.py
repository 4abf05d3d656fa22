"""A repository's settings."""

from pathlib import Path

from . import run


def values(repository: Path, key: str) -> list[str]:
    """Reads every value of a key. Where git takes only one, it is the last."""
    return run.read(repository, "config", "-z", "--get-all", key, allowed=(0, 1)).split("\0")[:-1]


def value(repository: Path, key: str) -> str | None:
    return next(reversed(values(repository, key)), None)


def matching(repository: Path, pattern: str) -> list[tuple[str, str]]:
    """Lists each key that the pattern finds, with its value, from every file that git reads."""
    listed = run.read(repository, "config", "-z", "--get-regexp", pattern, allowed=(0, 1)).split("\0")[:-1]
    return [entry.partition("\n")[::2] for entry in listed]


def local(repository: Path) -> list[tuple[str, str]]:
    """Lists each key of the repository's own file, with its value."""
    listed = run.read_names(repository, "config", "-z", "--local", "--list").split("\0")[:-1]
    return [entry.partition("\n")[::2] for entry in listed]


def of_branch(repository: Path, branch: str) -> list[list[str]]:
    """Lists a branch's keys with their values: its upstream, its description and the like."""
    return [[key, text] for key, text in local(repository) if key.rpartition(".")[0] == f"branch.{branch}"]


def unset(repository: Path, key: str) -> None:
    if any(key == each for each, _ in local(repository)):
        run.write(repository, "config", "--local", "--unset-all", "--", key)


def put(repository: Path, key: str, text: str) -> None:
    run.write(repository, "config", "--local", "--replace-all", "--", key, text)


def add(repository: Path, key: str, text: str) -> None:
    run.write(repository, "config", "--local", "--add", "--", key, text)
