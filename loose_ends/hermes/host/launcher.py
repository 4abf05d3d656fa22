"""Runs the `hermes` command, for what this process cannot do itself."""

import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

from ...core.errors import LooseEndsError
from ...core.parallel import in_background
from ...processes import environment
from .. import homes
from ..homes import Profile

TIMEOUT_SECONDS = 60
# Under `-m hermes_cli.main` the module runs twice, and the second run forgets `-p` for the profile in use.
# The folder is passed on, since a managed install's Python can otherwise find an older copy of Hermes.
_START_HERMES = """
import sys
sys.argv[0], folder = "hermes", sys.argv.pop(1)
if folder not in sys.path:
    sys.path.insert(0, folder)
from hermes_cli.main import main
sys.exit(main())
"""


def hermes_folder() -> Path | None:
    """Finds where this Python would import Hermes from, if it can."""
    spec = importlib.util.find_spec("hermes_constants")
    return Path(spec.origin).parent if spec and spec.origin else None


def is_importable() -> bool:
    return hermes_folder() is not None


def run_in_hermes(host: Profile, arguments: list[str]) -> int:
    """Runs `hermes loose-ends <arguments>` on this terminal, and returns 0 or 1."""
    flagged, settings = _in_profile(host, ["loose-ends", *arguments])
    done = subprocess.run([*program(), *flagged], env=_environment(settings), check=False)
    return int(done.returncode != 0)


def resume(profile: Profile, session_id: str) -> int:
    """Holds that chat on this terminal until it ends, and returns Hermes's exit status."""
    flagged, settings = _in_profile(profile, ["--resume", session_id])
    # Ctrl+C reaches this process too, and is the chat's to handle. An ignored signal would be inherited.
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.run([*program(), *flagged], env=_environment(settings), check=False).returncode
    finally:
        signal.signal(signal.SIGINT, before)


def run_for(profile: Profile, arguments: list[str], timeout: int = TIMEOUT_SECONDS) -> str | None:
    """Runs a command in that profile, whichever is in use. Returns what went wrong, if anything did."""
    return run_quietly(*_in_profile(profile, arguments), timeout)


def start_for(profile: Profile, arguments: list[str], wait: float) -> bool:
    """Starts a command that may outlast this process. Returns whether it ended within `wait` seconds."""
    flagged, settings = _in_profile(profile, arguments)
    quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    process = subprocess.Popen(
        [*program(), *flagged], env=_environment(settings), start_new_session=True, **quiet
    )
    try:
        process.wait(wait)
    except subprocess.TimeoutExpired:
        in_background(process.wait)
        return False
    return True


def output_of(profile: Profile, arguments: list[str]) -> bytes:
    """Runs a command in that profile and gives what it printed, or nothing if it could not be run."""
    try:
        return _run(*_in_profile(profile, arguments), TIMEOUT_SECONDS).stdout
    except (OSError, subprocess.TimeoutExpired):
        return b""


def run_quietly(arguments: list[str], settings: dict[str, str], timeout: int = TIMEOUT_SECONDS) -> str | None:
    """Runs a command without showing its output. Returns what went wrong, if anything did."""
    try:
        done = _run(arguments, settings, timeout)
    except (OSError, subprocess.TimeoutExpired) as error:
        return error.strerror if isinstance(error, OSError) else f"it took over {timeout} seconds"
    said = (done.stderr or done.stdout).decode("utf-8", "replace").strip().rpartition("\n")[2]
    return (said or f"it ended with status {done.returncode}") if done.returncode else None


def program() -> list[str]:
    if is_importable():
        return [sys.executable, "-P", "-c", _START_HERMES, str(hermes_folder())]
    wanted = os.environ.get("LOOSE_ENDS_HERMES") or "hermes"
    if found := shutil.which(wanted):
        return [found]
    detail = f"This needs Hermes, and “{wanted}” was not found. Put it on the PATH, or set LOOSE_ENDS_HERMES."
    raise LooseEndsError("HERMES_NOT_FOUND", detail)


def _in_profile(profile: Profile, arguments: list[str]) -> tuple[list[str], dict[str, str]]:
    # The root's home alone would give way to the choice of `hermes profile use`.
    flags = ["-p", homes.DEFAULT] if profile.name == homes.DEFAULT else []
    return [*flags, *arguments], {"HERMES_HOME": str(profile.home)}


def _environment(settings: dict[str, str]) -> dict[str, str]:
    return environment(Path(settings["HERMES_HOME"])) | settings


def _run(arguments: list[str], settings: dict[str, str], timeout: int) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [*program(), *arguments],
        env=_environment(settings),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=timeout,
        check=False,
    )
