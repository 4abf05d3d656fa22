"""The scripts that our cron jobs run. Hermes wants them in the profile's own `scripts` folder."""

from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.text import short_path
from . import plugins
from .homes import Profile

COMMANDS = (["digest"], ["corkboard", "check"])
_HEADING = '"""Written by Loose Ends. Remove it with: hermes loose-ends {name} schedule --remove"""\n\n'
_BODY = """import runpy
import sys
from pathlib import Path

home = Path(__file__).absolute().parents[1]
entry = home / "plugins" / "loose-ends" / "run.py"
if not entry.is_file():
    sys.exit(f"This job needs {{entry}}. Run: loose-ends setup")
runpy.run_path(str(entry))["scheduled"](home, {arguments!r})
"""
# What 0.2.0 wrote. It follows `hermes profile use` into another profile.
_OLD_START = '"-m", "hermes_cli.main"'
_OLD_BODY = f"""import os
import subprocess
import sys
from pathlib import Path

home = Path(__file__).absolute().parents[1]
command = [sys.executable, {_OLD_START}, *{{arguments!r}}]
sys.exit(subprocess.call(command, env={{{{**os.environ, "HERMES_HOME": str(home)}}}}))
"""


def path_of(profile: Profile, command: list[str]) -> Path:
    """A digest of one section has a job of its own, beside the whole digest's."""
    section = f"-{command[-1]}" if "--only" in command else ""
    return profile.home / "scripts" / f"loose-ends-{command[0]}{section}.py"


def can_run_in(profile: Profile) -> bool:
    """Whether that profile's copy of the plugin has the file that the scripts call."""
    return (plugins.folder_of(profile) / "run.py").is_file()


def write(profile: Profile, command: list[str]) -> None:
    """Replaces the script in one step, since its job may start at any moment."""
    script = path_of(profile, command)
    partial = script.with_suffix(".partial")
    try:
        script.parent.mkdir(exist_ok=True)
        partial.write_text(_text(_BODY, command, command), encoding="utf-8")
        partial.replace(script)
    except OSError as error:
        detail = f"Cannot write {short_path(script)}: {error.strerror}."
        raise LooseEndsError("NOT_SCHEDULED", detail) from error


def outdated(profile: Profile) -> list[list[str]]:
    """The commands whose script still starts Hermes in the old way."""
    return [command for command in COMMANDS if _OLD_START in _read(profile, command)]


def was_edited(profile: Profile, command: list[str]) -> bool:
    """Whether an outdated script holds anything of the user's own."""
    as_written = [
        _text(_OLD_BODY, command, [*flags, "loose-ends", *command]) for flags in ([], ["-p", "default"])
    ]
    return _read(profile, command).strip() not in map(str.strip, as_written)


def _text(body: str, command: list[str], arguments: list[str]) -> str:
    return (_HEADING + body).format(
        name=" ".join(command) if "--only" in command else command[0], arguments=arguments
    )


def _read(profile: Profile, command: list[str]) -> str:
    script = path_of(profile, command)
    return script.read_text("utf-8-sig", "replace") if script.is_file() else ""
