"""Hands a command to the installed Hermes, for a standalone `loose-ends` that cannot import it."""

import os
import shutil
import subprocess

from ..core.errors import LooseEndsError
from . import homes
from .homes import Profile


def run_in_hermes(profile: Profile, arguments: list[str]) -> int:
    """Run `hermes loose-ends <arguments>` on this terminal, and return its exit status."""
    wanted = os.environ.get("LOOSE_ENDS_HERMES") or "hermes"
    program = shutil.which(wanted)
    if not program:
        raise LooseEndsError(
            "HERMES_NOT_FOUND",
            f"This needs Hermes, and “{wanted}” was not found. Put it on the PATH, or set LOOSE_ENDS_HERMES.",
        )
    candidates = [profile, *homes.all_profiles(profile)]
    host = next((each for each in candidates if (each.home / "plugins" / "loose-ends").is_dir()), None)
    if host is None:
        detail = "This needs the plugin inside Hermes. Install it with `hermes plugins install`."
        raise LooseEndsError("PLUGIN_NOT_INSTALLED", detail)
    return subprocess.run([program, "-p", host.name, "loose-ends", *arguments], check=False).returncode
