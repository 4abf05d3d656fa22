"""Our settings in a profile's config.yaml, read the same way with and without Hermes."""

import codecs
from functools import lru_cache
from typing import Any

from ..core.errors import LooseEndsError
from ..core.text import short_path
from .homes import DEFAULT, Profile

MAX_BYTES = 4 * 1024 * 1024
SETTINGS_PATH = ("plugins", "entries", "loose-ends", "settings")
# Hermes reads YAML 1.1, where these words are booleans, and `hermes config set` can store them as text.
_BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def is_on(profile: Profile, feature: str) -> bool:
    """Raises when the config cannot say: a feature that was switched off must not come back by accident."""
    value = _settings(profile).get(feature)
    if value is None:
        return True
    if isinstance(value, str | int) and (word := str(value).strip().lower()) in _BOOLEANS:
        return _BOOLEANS[word]
    raise _unreadable(profile, f"{setting_name(feature)} must be true or false")


def is_surely_on(profile: Profile, feature: str) -> bool:
    """For callers with nowhere to show an error. Today names the fault in the config."""
    try:
        return is_on(profile, feature)
    except LooseEndsError:
        return False


def require_on(profile: Profile, feature: str) -> None:
    if not is_on(profile, feature):
        fix = f"hermes -p {profile.name} config set {setting_name(feature)} true"
        raise LooseEndsError(
            "FEATURE_OFF", f"{feature.title()} is switched off. To switch it on, run: {fix}", 404
        )


def shared(own: Profile, key: str) -> object:
    """A setting that binds all profiles, and so is read from the default one alone."""
    return _settings(Profile(DEFAULT, own.root, own.root)).get(key)


def invalid_shared(own: Profile, key: str, rule: str) -> LooseEndsError:
    return _unreadable(Profile(DEFAULT, own.root, own.root), f"{setting_name(key)} {rule}")


def setting_name(key: str) -> str:
    return ".".join((*SETTINGS_PATH, key))


def _settings(profile: Profile) -> dict[str, Any]:
    try:
        with (profile.home / "config.yaml").open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise _unreadable(profile, str(error.strerror)) from error
    if len(content) > MAX_BYTES:
        raise _unreadable(profile, "it is over the limit of 4 MiB")
    try:
        return _parse(content)
    except ValueError as error:
        raise _unreadable(profile, str(error)) from error


@lru_cache(maxsize=16)
def _parse(content: bytes) -> dict[str, Any]:
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = content.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")
    # Most configs hold no setting of ours, and parsing YAML costs more than all of Today.
    if not all(key in text for key in SETTINGS_PATH):
        return {}
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    yaml = YAML(typ="safe", pure=True)
    yaml.allow_duplicate_keys = True
    try:
        node = yaml.load(text)
    except (YAMLError, RecursionError, ValueError, TypeError) as error:
        # The parser's own message quotes the file, which holds API keys.
        mark = getattr(error, "problem_mark", None)
        raise ValueError("it is not valid YAML" + (f" near line {mark.line + 1}" if mark else "")) from None
    for key in SETTINGS_PATH:
        node = node.get(key) if isinstance(node, dict) else None
    return node if isinstance(node, dict) else {}


def _unreadable(profile: Profile, reason: str) -> LooseEndsError:
    where = short_path(profile.home / "config.yaml")
    return LooseEndsError("CONFIG_INVALID", f"Cannot use {where}: {reason}. Correct it and try again.")
