"""Our settings in a profile's config.yaml, read the same way with and without Hermes."""

import stat
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..core import freshness
from ..core.errors import LooseEndsError
from ..core.text import one_line, short_path
from . import homes, settings
from .homes import Profile
from .settings import Setting, T

MAX_BYTES = 4 * 1024 * 1024
SETTINGS_PATH = ("plugins", "entries", "loose-ends", "settings")


def is_on(profile: Profile, feature: str) -> bool:
    """Says whether a feature is on.

    It raises when the config cannot say: a feature that was switched off must not come back by accident.
    """
    return _read(profile, settings.switch(feature, default=True))


def is_surely_on(profile: Profile, feature: str) -> bool:
    """Says whether a feature is on, and False if the config cannot say.

    It is for callers with nowhere to show an error. Today names the fault in the config.
    """
    try:
        return is_on(profile, feature)
    except LooseEndsError:
        return False


def require_on(profile: Profile, feature: str) -> None:
    if not is_on(profile, feature):
        fix = profile.command("config", "set", setting_name(feature), "true")
        raise LooseEndsError(
            "FEATURE_OFF", f"{feature.title()} is switched off. To switch it on, run: {fix}", 404
        )


def require_on_for(owner: str | None, feature: str) -> None:
    """Refuses a command or a route whose feature is off for `owner`.

    Pending's `owner` only filters its list, so it does not count there.
    """
    require_on(homes.resolve(None if feature == "pending" else owner), feature)


def path_of(profile: Profile) -> Path:
    return profile.home / "config.yaml"


def nested(node: object, *keys: str) -> object:
    for key in keys:
        node = node.get(key) if isinstance(node, dict) else None
    return node


def read_shared(profile: Profile, setting: Setting[T]) -> T:
    """Reads one of `settings.SHARED`. Raises for a bad one, since the user may not want its default."""
    return _read(profile.default, setting)


def shared(profile: Profile, key: str) -> object:
    """Gives a shared setting as it is written, or None."""
    return _given(profile.default, key)


def is_shared_on(profile: Profile, key: str) -> bool:
    """Says whether a shared switch is on. It is off until it is set."""
    return read_shared(profile, settings.switch(key, default=False))


def save_shared(profile: Profile, key: str, value: bool | float) -> None:
    text = str(value).lower() if isinstance(value, bool) else f"{value:g}"
    arguments = ["config", "set", setting_name(key), text]
    change(profile.default, arguments, lambda: str(shared(profile, key)).lower() == text, "CONFIG_NOT_SAVED")


def change(
    profile: Profile,
    arguments: list[str],
    is_done: Callable[[], bool],
    code: str,
    by_hand: str = "",
    timeout: int | None = None,
) -> None:
    """Runs a Hermes command that writes the config. Its exit status proves nothing, so `is_done` decides."""
    from .host import launcher

    whole(profile)
    said = launcher.run_for(profile, arguments, timeout or launcher.TIMEOUT_SECONDS)
    if not is_done():
        why = f" ({one_line(said, 300)})" if said else ""
        edit = f" By hand, {by_hand} in {short_path(path_of(profile))}." if by_hand else ""
        detail = (
            f"Hermes left the config as it was{why}.{edit} To see why, run: {profile.command(*arguments)}"
        )
        raise LooseEndsError(code, detail, 502)


def whole(profile: Profile) -> dict[str, Any]:
    """Parses the whole config.

    It raises for a file that Hermes cannot parse, and would replace with one that holds only the change.
    """
    try:
        loaded = load_yaml(_content(profile).decode("utf-8-sig"))
    except ValueError as error:
        raise _unreadable(
            profile, "it is not UTF-8 text" if isinstance(error, UnicodeError) else str(error)
        ) from None
    if not isinstance(loaded, dict | None):
        raise _unreadable(profile, "it holds no keys and values")
    return loaded or {}


def hermes_setting(profile: Profile, *keys: str) -> object:
    """Reads one of Hermes's own settings, or gives None. The file is parsed only if it holds the words."""
    content = _content(profile)
    return nested(whole(profile), *keys) if all(f"{key}".encode() in content for key in keys) else None


def setting_name(key: str) -> str:
    return ".".join((*SETTINGS_PATH, key))


def _read(profile: Profile, setting: Setting[T]) -> T:
    given = _given(profile, setting.key)
    try:
        return setting.default if given is None else setting.parse(given)
    except ValueError:
        raise _unreadable(profile, f"{setting_name(setting.key)} {setting.rule}") from None


def parsed(profile: Profile) -> object:
    """Parses it for reading. Our settings are ASCII, so a comment in another encoding does no harm."""
    text = _content(profile).decode("utf-8-sig", "replace")
    try:
        return load_yaml(text)
    except ValueError as error:
        raise _unreadable(profile, "it is not UTF-8 text" if "\0" in text else str(error)) from error


def _given(profile: Profile, key: str) -> object:
    content = _content(profile)
    # Most configs hold no setting of ours, and parsing one would be most of the plugin's time to load.
    may_hold_it = b"\0" in content or all(word.encode() in content for word in SETTINGS_PATH)
    return nested(parsed(profile), *SETTINGS_PATH, key) if may_hold_it else None


def _content(profile: Profile) -> bytes:
    freshness.depends_on(path := path_of(profile))
    try:
        # A pipe in its place would never answer.
        if not stat.S_ISREG(path.stat().st_mode):
            raise _unreadable(profile, "it is not a file")
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise _unreadable(profile, str(error.strerror)) from error
    if len(content) > MAX_BYTES:
        raise _unreadable(profile, "it is over the limit of 4 MiB")
    return content


@lru_cache(maxsize=16)
def load_yaml(text: str) -> object:
    """Parses YAML. For bad text, it raises a ValueError that quotes none of it."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    yaml = YAML(typ="safe", pure=True)
    # Of two equal keys the last counts, as in Hermes.
    yaml.constructor.check_mapping_key = lambda *_: True
    try:
        return yaml.load(text)
    except (YAMLError, RecursionError, ValueError, TypeError) as error:
        # The parser's own message quotes the file, which holds API keys.
        mark = getattr(error, "problem_mark", None)
        raise ValueError("it is not valid YAML" + (f" near line {mark.line + 1}" if mark else "")) from None


def _unreadable(profile: Profile, reason: str) -> LooseEndsError:
    where = short_path(path_of(profile))
    return LooseEndsError("CONFIG_INVALID", f"Cannot use {where}: {reason}. Correct it and try again.")
