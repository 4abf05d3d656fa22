"""Starts git for reading: an argument list, a controlled environment and a timeout."""

import os
import subprocess
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.secrets import excerpt
from ..core.text import short_path

TIMEOUT_SECONDS = 5
# A repository's config could otherwise start a monitor or a signature checker on a mere look.
_OPTIONS = ("--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "log.showSignature=false")
# Other GIT_ variables, inherited from a hook or a shell, would point git at another repository.
_KEPT_VARIABLES = ("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM", "GIT_EXEC_PATH")


def read(folder: Path, *arguments: str, allowed: tuple[int, ...] = (0,)) -> str:
    env = {name: value for name, value in os.environ.items() if name in _KEPT_VARIABLES or name[:4] != "GIT_"}
    env.update(LC_ALL="C", GIT_TERMINAL_PROMPT="0", GIT_NO_LAZY_FETCH="1")
    where = short_path(folder)
    try:
        done = subprocess.run(
            ["git", "-C", folder, *_OPTIONS, *arguments],
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    except OSError as error:
        raise LooseEndsError(
            "GIT_MISSING", "Cannot run git. Install it to see the state of projects."
        ) from error
    except subprocess.TimeoutExpired as error:
        raise LooseEndsError("GIT_TIMEOUT", f"git took over {TIMEOUT_SECONDS} seconds in {where}.") from error
    if done.returncode not in allowed:
        raise LooseEndsError("GIT_FAILED", f"git failed in {where}: {excerpt(os.fsdecode(done.stderr), 200)}")
    return done.stdout.decode("utf-8", "replace")
