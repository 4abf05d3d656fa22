"""Starts git: an argument list, a controlled environment, no prompts, and a timeout that ends all of it."""

import os
import shutil
import subprocess
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import IO, Any

from ..core.errors import LooseEndsError
from ..core.secrets import excerpt, mask
from ..core.text import plain, short_path
from ..processes import end_group, environment
from . import layout

READ_SECONDS = 20
# Hooks, checkouts and slow networks can all take minutes.
WRITE_SECONDS = 600
MAX_WORDS_KEPT = 8000
_GRACE_SECONDS = 2
_STOP_CHECK_SECONDS = 0.2

# A mere look could otherwise start a monitor or a signature checker, or rewrite the index.
_READING = (
    "--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "log.showSignature=false",
    "-c", "diff.autoRefreshIndex=false",
)  # fmt: skip
# We keep no copy of a submodule's files, so no command may go into one.
_WRITING = ("-c", "submodule.recurse=false")
# Other GIT_ variables, inherited from a hook or a shell, would point git at another repository.
_KEPT_VARIABLES = (
    "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM", "GIT_EXEC_PATH", "GIT_SSH", "GIT_SSL_",
    "GIT_PROXY_", "GIT_ALLOW_PROTOCOL", "GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME",
    "GIT_COMMITTER_EMAIL", "GIT_CONFIG_COUNT", "GIT_CONFIG_KEY_", "GIT_CONFIG_VALUE_",
    "GIT_CONFIG_PARAMETERS", "GIT_HTTP_", "GIT_LFS_", "GIT_ATTR_NOSYSTEM",
)  # fmt: skip
_NO_PROMPTS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "GIT_EDITOR": ":",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
}
_stop: ContextVar[threading.Event | None] = ContextVar("stop", default=None)
_listeners: ContextVar[tuple[Callable[[int], None], ...]] = ContextVar("listeners", default=())
_more_variables: ContextVar[dict[str, str] | None] = ContextVar("more_variables", default=None)
_for_writes: ContextVar[dict[str, str] | None] = ContextVar("for_writes", default=None)


class RefusedError(LooseEndsError):
    """Git, or a check of ours before it, said no. `words` are git's own, without credentials."""

    def __init__(self, code: str, detail: str, words: str = "") -> None:
        super().__init__(code, detail, 409)
        self.words = words

    @property
    def lacks_objects(self) -> bool:
        """Says whether a partial clone would have had to fetch something."""
        return "promisor remote" in self.words or "lazy fetching disabled" in self.words


def cancelled() -> RefusedError:
    return RefusedError("CANCELLED", "Cancelled before it was done.")


def literal(paths: Iterable[str]) -> list[str]:
    """Marks the paths as literal, one by one.

    `--literal-pathspecs` would reach the user's hooks, and break `git stash`.
    """
    return ["--", *(f":(literal){path}" for path in paths)]


def excluded(paths: Iterable[str]) -> list[str]:
    return [f":(exclude,literal){path}" for path in paths]


def read(folder: Path, *arguments: str, allowed: tuple[int, ...] = (0,)) -> str:
    return read_bytes(folder, *arguments, allowed=allowed).decode("utf-8", "replace")


def read_names(folder: Path, *arguments: str, timeout: float = READ_SECONDS) -> str:
    """Reads output with file names, which must lead back to their files even when they are not UTF-8."""
    return read_bytes(folder, *arguments, timeout=timeout).decode("utf-8", "surrogateescape")


def read_bytes(
    folder: Path,
    *arguments: str,
    allowed: tuple[int, ...] = (0,),
    timeout: float = READ_SECONDS,
    given: bytes | None = None,
) -> bytes:
    stdin = subprocess.DEVNULL if given is None else subprocess.PIPE
    with _started(folder, arguments, True, stdin, subprocess.PIPE, subprocess.PIPE) as process:
        output, complaint = process.communicate(given, timeout)
    if process.returncode not in allowed:
        reason = excerpt(os.fsdecode(complaint), 200)
        raise RefusedError("GIT_FAILED", f"git failed in {short_path(folder)}: {reason}", _safe(complaint))
    return output


def read_start(folder: Path, *arguments: str, limit: int, allowed: tuple[int, ...] = (0,)) -> bytes:
    """Reads at most `limit` bytes of output that can be endless."""
    with (
        _scratch_file() as complaint,
        _started(folder, arguments, True, subprocess.DEVNULL, subprocess.PIPE, complaint) as process,
    ):
        timer = threading.Timer(READ_SECONDS, end_group, [process, _GRACE_SECONDS])
        timer.start()
        output: bytes = process.stdout.read(limit) if process.stdout else b""
        is_late = not timer.is_alive() or (process.poll() or 0) < 0
        timer.cancel()
        if is_late:
            raise subprocess.TimeoutExpired("git", READ_SECONDS)
        if len(output) < limit and process.wait(READ_SECONDS) not in allowed:
            raise _failure(arguments, _last_words(complaint))
        return output


def write(
    folder: Path, *arguments: str, given: bytes = b"", timeout: float = WRITE_SECONDS, may_stop: bool = False
) -> str:
    """Runs a git command that changes something. Returns what git said."""
    # Files, since a pipe stays open for as long as whatever a hook or ssh leaves running.
    with _scratch_file(given) as stdin, _scratch_file() as said:
        with _started(folder, arguments, False, stdin, said, said) as process:
            for listener in _listeners.get():
                listener(process.pid)
            _wait(process, timeout, _stop.get() if may_stop else None)
        words = _last_words(said)
    if process.returncode:
        raise _failure(arguments, words)
    return words


def using_index(file: Path) -> AbstractContextManager[None]:
    """Makes git read and write this file in place of the repository's own index, inside the block."""
    return _adding(_more_variables, GIT_INDEX_FILE=str(file))


def with_variables_for_writes(**variables: str) -> AbstractContextManager[None]:
    return _adding(_for_writes, **variables)


def as_nobody() -> AbstractContextManager[None]:
    """Gives a fixed author and time to commits that only serve a calculation, so that none is made twice."""
    fields = {"NAME": "Loose Ends", "EMAIL": "loose-ends@localhost", "DATE": "@1700000000 +0000"}
    named = {f"GIT_{role}_{name}": text for role in ("AUTHOR", "COMMITTER") for name, text in fields.items()}
    return _adding(_more_variables, **named)


def fetching_what_is_missing() -> AbstractContextManager[None]:
    """Lets a read inside the block ask a partial clone's remote, as the write that follows it would."""
    return _adding(_more_variables, GIT_NO_LAZY_FETCH="0")


@contextmanager
def telling_of_writes(listener: Callable[[int], None]) -> Iterator[None]:
    """Passes on the process id of each git that starts to write inside the block."""
    token = _listeners.set((*_listeners.get(), listener))
    try:
        yield
    finally:
        _listeners.reset(token)


@contextmanager
def stopped_by(event: threading.Event) -> Iterator[None]:
    """Lets the event, once set, end a `write` inside the block that says it may be stopped."""
    token = _stop.set(event)
    try:
        yield
    finally:
        _stop.reset(token)


def nul_separated(entries: Iterable[str]) -> bytes:
    return "".join(f"{entry}\0" for entry in entries).encode("utf-8", "surrogateescape")


@contextmanager
def _started(
    folder: Path, arguments: tuple[str, ...], is_read: bool, stdin: Any, stdout: Any, stderr: Any
) -> Iterator[subprocess.Popen[bytes]]:
    try:
        process = subprocess.Popen(
            [
                _program(os.environ.get("PATH")),
                "-C",
                str(folder),
                "--no-pager",
                *(_READING if is_read else _WRITING),
                *arguments,
            ],
            env=_environment(folder, is_read),
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            # With no terminal of its own, ssh fails instead of asking for a password or about a host key.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except FileNotFoundError as error:
        detail = "Cannot run git. Install it to see the state of projects."
        raise LooseEndsError("GIT_MISSING", detail) from error
    except OSError as error:
        raise RefusedError("GIT_FAILED", f"Cannot start git: {error.strerror}.") from error
    try:
        yield process
    except subprocess.TimeoutExpired as error:
        # Gently first, so that git removes its own lock files.
        end_group(process, _GRACE_SECONDS)
        detail = f"git took over {error.timeout:.0f} seconds in {short_path(folder)}, and was stopped."
        raise RefusedError("GIT_TIMEOUT", detail) from None
    finally:
        if process.poll() is None:
            # Gently first, so that git removes its own lock files.
            end_group(process, _GRACE_SECONDS)
        for pipe in filter(None, (process.stdout, process.stderr)):
            pipe.close()


def _wait(process: "subprocess.Popen[bytes]", timeout: float, stop: threading.Event | None) -> None:
    deadline = time.monotonic() + timeout
    while process.returncode is None:
        if stop and stop.is_set():
            raise cancelled()
        try:
            process.wait(_STOP_CHECK_SECONDS if stop else timeout)
        except subprocess.TimeoutExpired:
            if time.monotonic() >= deadline:
                raise subprocess.TimeoutExpired("git", timeout) from None


@cache
def _program(search_path: str | None) -> str:
    """Finds git once, since each start would otherwise try every folder on the PATH."""
    return shutil.which("git", path=search_path) or "git"


def _environment(folder: Path, is_read: bool) -> dict[str, str]:
    env = {
        name: value
        for name, value in environment().items()
        if not name.startswith("GIT_") or name.startswith(_KEPT_VARIABLES)
    }
    # The ceiling keeps git, in a repository that has vanished, from acting on the one around it.
    env.update(_NO_PROMPTS, GIT_CEILING_DIRECTORIES=str(folder.parent), LANGUAGE="en")
    if own := layout.bare_dir(folder):
        env["GIT_DIR"] = own
    if is_read:
        env.update(LC_ALL="C", GIT_NO_LAZY_FETCH="1")
    else:
        env.update(_for_writes.get() or {})
    return env | (_more_variables.get() or {})


@contextmanager
def _adding(to: ContextVar[dict[str, str] | None], **variables: str) -> Iterator[None]:
    token = to.set((to.get() or {}) | variables)
    try:
        yield
    finally:
        to.reset(token)


@contextmanager
def _scratch_file(content: bytes = b"") -> Iterator[IO[bytes]]:
    import tempfile

    with tempfile.TemporaryFile() as file:
        file.write(content)
        file.seek(0)
        yield file


def _last_words(said: IO[bytes]) -> str:
    start = max(said.seek(0, os.SEEK_END) - MAX_WORDS_KEPT, 0)
    said.seek(start)
    # Half a line could hold the end of a credential that is no longer recognised.
    return _safe(said.read().partition(b"\n")[2] if start else said.read())


def _safe(words: bytes) -> str:
    return mask(plain(words.decode("utf-8", "replace"))).strip()


def _failure(arguments: tuple[str, ...], words: str) -> RefusedError:
    reason = " ".join(line for line in words.splitlines() if not line.startswith("hint:"))
    command = next(each for each in arguments[::2] if each != "-c")
    return RefusedError(
        "GIT_FAILED", f"git {command} failed: {excerpt(reason, 400) or 'no reason given'}", words
    )
