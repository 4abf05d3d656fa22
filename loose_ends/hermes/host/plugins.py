"""A profile's plugins: read from its folder and its config, and changed only by Hermes's own commands."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ...core.errors import LooseEndsError
from ...core.text import short_path
from .. import config, homes
from ..homes import Profile

OURS = "loose-ends"
# To enable or disable a plugin, later Hermes waits for its package manager, and may rebuild its environment.
SWITCH_SECONDS = 600
_MANIFEST_BYTES = 64 * 1024

Switch = Literal["enabled", "disabled", "unlisted"]


class Manifest(NamedTuple):
    name: str
    version: str | None


def folder_of(profile: Profile) -> Path:
    return profile.home / "plugins" / OURS


def manifest(folder: Path) -> Manifest | None:
    for path in (folder / "plugin.yaml", folder / "plugin.yml"):
        with suppress(OSError, ValueError):
            if path.is_file():
                with path.open(encoding="utf-8-sig", errors="replace") as file:
                    found = config.load_yaml(file.read(_MANIFEST_BYTES))
                name, version = (config.nested(found, key) for key in Manifest._fields)
                return Manifest(str(name or folder.name), None if version is None else str(version))
    return None


def installed(profile: Profile) -> set[str]:
    """Names the installed plugins.

    Hermes knows a plugin by the name in its manifest, whatever its folder is called.
    """
    try:
        folders = list((profile.home / "plugins").iterdir())
    except OSError:
        return set()
    return {found.name for folder in folders if (found := manifest(folder))}


def switch(profile: Profile, name: str = OURS) -> Switch:
    return switch_in(section(profile), name)


def switch_in(plugins: dict[str, Any], name: str) -> Switch:
    for key in ("disabled", "enabled"):
        if isinstance(plugins.get(key), list) and name in plugins[key]:
            return key
    return "unlisted"


def setting(profile: Profile, name: str, key: str) -> object:
    return config.nested(section(profile), "entries", name, "settings", key)


def loaded_section(profile: Profile) -> dict[str, Any]:
    """Gives what `section` does, but for free where Hermes has parsed the file already."""
    if "hermes_cli.config" not in sys.modules or profile != homes.current():
        return section(profile)
    from hermes_cli.config import load_config_readonly

    found = load_config_readonly().get("plugins")
    return found if isinstance(found, dict) else {}


def section(profile: Profile) -> dict[str, Any]:
    """Reads the config's `plugins`."""
    found = config.whole(profile).get("plugins")
    return found if isinstance(found, dict) else {}


def require_hermes() -> None:
    from . import launcher

    launcher.program()


def is_isolated(profile: Profile) -> bool:
    """Says whether Hermes runs that profile's plugins in a process of their own.

    There they get no commands.
    """
    return str(section(profile).get("isolation")).strip().lower() == "host"


def command_host(profile: Profile) -> Profile | None:
    """Finds a profile in which `hermes loose-ends` exists, by preference this one."""
    for each in [profile, *homes.all_profiles(profile)]:
        with suppress(LooseEndsError):
            if folder_of(each).is_dir() and switch(each) == "enabled" and not is_isolated(each):
                return each
    return None


def require_command_host(profile: Profile) -> Profile:
    require_hermes()
    if host := command_host(profile):
        return host
    if is_isolated(profile):
        entry = short_path(folder_of(profile) / "run.py")
        detail = f"Hermes gives isolated plugins no commands. Use the page, or Hermes's Python with {entry}"
    else:
        detail = "This needs the plugin inside Hermes. Run: loose-ends setup"
    raise LooseEndsError("PLUGIN_NOT_INSTALLED", detail)


def set_enabled(profile: Profile, is_wanted: bool) -> None:
    arguments = ["plugins", "enable" if is_wanted else "disable", OURS]
    edit = f"add {OURS} to" if is_wanted else f"take {OURS} out of"
    config.change(
        profile,
        arguments,
        lambda: (switch(profile) == "enabled") == is_wanted,
        "HERMES_REFUSED",
        by_hand=f"{edit} the list plugins.enabled",
        timeout=SWITCH_SECONDS,
    )
