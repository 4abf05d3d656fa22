"""Runs the `hermes` command, for what this process cannot do itself."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

from ..core.errors import LooseEndsError
from . import homes
from .homes import Profile

TIMEOUT_SECONDS = 20


def hermes_folder() -> Path | None:
    """Where this Python would import Hermes from, if it can."""
    spec = importlib.util.find_spec("hermes_constants")
    return Path(spec.origin).parent if spec and spec.origin else None


def is_importable() -> bool:
    return hermes_folder() is not None


def run_in_hermes(profile: Profile, arguments: list[str]) -> int:
    """Run `hermes loose-ends <arguments>` on this terminal, and return 0 or 1."""
    command = program()
    host = plugin_host(profile)
    if host is None:
        detail = "This needs the plugin inside Hermes. Run: loose-ends setup"
        raise LooseEndsError("PLUGIN_NOT_INSTALLED", detail)
    done = subprocess.run([*command, "-p", host.name, "loose-ends", *arguments], check=False)
    return int(done.returncode != 0)


def plugin_host(profile: Profile) -> Profile | None:
    """A profile that has the plugin installed, by preference this one."""
    candidates = [profile, *homes.all_profiles(profile)]
    return next((each for each in candidates if (each.home / "plugins" / "loose-ends").is_dir()), None)


def run_for(profile: Profile, arguments: list[str]) -> str | None:
    return run_quietly([*profile_flags(profile), *arguments], {"HERMES_HOME": str(profile.home)})


def profile_flags(profile: Profile) -> list[str]:
    """To go with its home. The root's alone would give way to the choice of `hermes profile use`."""
    return ["-p", homes.DEFAULT] if profile.name == homes.DEFAULT else []


def run_quietly(arguments: list[str], settings: dict[str, str]) -> str | None:
    """Returns what went wrong, if anything did."""
    try:
        done = subprocess.run(
            [*program(), *arguments],
            env={**os.environ, **settings},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return error.strerror if isinstance(error, OSError) else f"it took over {TIMEOUT_SECONDS} seconds"
    said = (done.stderr or done.stdout).decode("utf-8", "replace").strip().rpartition("\n")[2]
    return (said or f"it ended with status {done.returncode}") if done.returncode else None


def program() -> list[str]:
    if is_importable():
        return [sys.executable, "-P", "-m", "hermes_cli.main"]
    wanted = os.environ.get("LOOSE_ENDS_HERMES") or "hermes"
    if found := shutil.which(wanted):
        return [found]
    detail = f"This needs Hermes, and “{wanted}” was not found. Put it on the PATH, or set LOOSE_ENDS_HERMES."
    raise LooseEndsError("HERMES_NOT_FOUND", detail)
