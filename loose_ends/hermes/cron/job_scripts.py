"""The scripts that our cron jobs run. Hermes wants them in the profile's own `scripts` folder."""

from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.files import write_atomically
from ...core.text import short_path
from ..homes import Profile
from ..host import plugins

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


def path_of(profile: Profile, command: list[str]) -> Path:
    """Gives the path of a command's script.

    A digest of one section has a job of its own, beside the whole digest's.
    """
    section = f"-{command[-1]}" if "--only" in command else ""
    return profile.home / "scripts" / f"loose-ends-{command[0]}{section}.py"


def can_run_in(profile: Profile) -> bool:
    """Says whether that profile's copy of the plugin has the file that the scripts call."""
    return (plugins.folder_of(profile) / "run.py").is_file()


def write(profile: Profile, command: list[str]) -> None:
    """Replaces the script in one step, since its job may start at any moment."""
    script = path_of(profile, command)
    name = " ".join(command) if "--only" in command else command[0]
    try:
        script.parent.mkdir(exist_ok=True)
        write_atomically(script, (_HEADING + _BODY).format(name=name, arguments=command).encode())
    except OSError as error:
        detail = f"Cannot write {short_path(script)}: {error.strerror}."
        raise LooseEndsError("NOT_SCHEDULED", detail) from error
