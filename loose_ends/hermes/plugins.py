"""A profile's plugins: read from its folder and its config, and changed only by Hermes's own commands."""

import os
import re
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..core.errors import LooseEndsError
from ..core.text import one_line, short_path
from . import config, homes
from .homes import DEFAULT, Profile

OURS = "loose-ends"
_MANIFEST_BYTES = 64 * 1024
_FIELD = re.compile(r"""^(name|version):[ \t]*["']?([\w.+-]+)""", re.MULTILINE)

Switch = Literal["enabled", "disabled", "unlisted"]


class Manifest(NamedTuple):
    name: str
    version: str | None


def folder_of(profile: Profile) -> Path:
    return profile.home / "plugins" / OURS


def manifest(folder: Path) -> Manifest | None:
    """Read without a YAML parser, which costs more to load than all of `register()`."""
    for path in (folder / "plugin.yaml", folder / "plugin.yml"):
        with suppress(OSError):
            if path.is_file():
                with path.open(encoding="utf-8-sig", errors="replace") as file:
                    found = dict(_FIELD.findall(file.read(_MANIFEST_BYTES)))
                return Manifest(found.get("name", folder.name), found.get("version"))
    return None


def installed(profile: Profile) -> set[str]:
    """Hermes knows a plugin by the name in its manifest, whatever its folder is called."""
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
    node: object = section(profile)
    for step in ("entries", name, "settings", key):
        node = node.get(step) if isinstance(node, dict) else None
    return node


def loaded_section(profile: Profile) -> dict[str, Any]:
    """Like `section`, but for free where Hermes has parsed the file already."""
    if "hermes_cli.config" not in sys.modules or profile != homes.current():
        return section(profile)
    from hermes_cli.config import load_config_readonly

    found = load_config_readonly().get("plugins")
    return found if isinstance(found, dict) else {}


def section(profile: Profile) -> dict[str, Any]:
    """The config's `plugins`. Raises for a file that Hermes cannot parse, and would therefore overwrite."""
    path = profile.home / "config.yaml"
    try:
        if not os.path.lexists(path):
            return {}
        if not path.is_file() or path.stat().st_size > config.MAX_BYTES:
            raise ValueError("it is not a file of at most 4 MiB")
        whole = _parse(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        reason = "it is not UTF-8" if isinstance(error, UnicodeError) else getattr(error, "strerror", error)
        detail = f"Cannot use {short_path(path)}: {reason}. Correct it and try again."
        raise LooseEndsError("CONFIG_INVALID", detail) from error
    return whole["plugins"] if isinstance(whole.get("plugins"), dict) else {}


def require_hermes() -> None:
    from . import launcher

    launcher._program()


def set_enabled(profile: Profile, is_wanted: bool) -> None:
    arguments = ["plugins", "enable" if is_wanted else "disable", OURS]
    said = _run(profile, arguments)
    if (switch(profile) == "enabled") != is_wanted:
        raise _refused(profile, arguments, said)


def save_setting(profile: Profile, key: str, value: float) -> None:
    arguments = ["config", "set", config.setting_name(key), f"{value:g}"]
    said = _run(profile, arguments)
    if setting(profile, OURS, key) is None:
        raise _refused(profile, arguments, said)


def command(profile: Profile, *arguments: str) -> str:
    """What a person would type."""
    return " ".join(["hermes", "-p", profile.name, *arguments])


def _run(profile: Profile, arguments: list[str]) -> str | None:
    """Hermes's exit status proves nothing either way, so callers read the config back."""
    from . import launcher

    section(profile)
    # In the root, Hermes would otherwise follow `hermes profile use`.
    chosen = ["-p", DEFAULT] if profile.name == DEFAULT else []
    return launcher.run_quietly([*chosen, *arguments], {"HERMES_HOME": str(profile.home)})


def _refused(profile: Profile, arguments: list[str], said: str | None) -> LooseEndsError:
    why = f" ({one_line(said, 300)})" if said else ""
    detail = f"Hermes left the config as it was{why}. To see why, run: {command(profile, *arguments)}"
    return LooseEndsError("HERMES_REFUSED", detail)


@lru_cache(maxsize=16)
def _parse(text: str) -> dict[str, Any]:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    yaml = YAML(typ="safe", pure=True)
    # Of two equal keys the last counts, as in Hermes.
    yaml.constructor.check_mapping_key = lambda *_: True
    try:
        whole = yaml.load(text)
    except (YAMLError, RecursionError, ValueError, TypeError) as error:
        # The parser's own message quotes the file, which holds API keys.
        mark = getattr(error, "problem_mark", None)
        raise ValueError("it is not valid YAML" + (f" near line {mark.line + 1}" if mark else "")) from None
    if not isinstance(whole, dict | None):
        raise ValueError("it holds no keys and values")
    return whole or {}
