"""Finds our settings that someone tried to write, in a place or a spelling that does not count."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from ..core.errors import LooseEndsError
from ..core.text import short_path
from . import config, settings
from .config import SETTINGS_PATH
from .homes import Profile

_KEYS = (*settings.FEATURES, *(each.key for each in settings.SHARED))
_OUR_NAME = r"(?i)loose[-_ ]?ends(?![\w-])"


def miswritten(profile: Profile) -> list[str]:
    loaded = config.parsed(profile)
    node = config.nested(loaded, *SETTINGS_PATH)
    written = set(node if isinstance(node, dict) else ()).intersection(_KEYS)
    words = set(re.findall(r"[\w-]+", " ".join(_written_under_our_name(loaded))))
    meant = {_key_like(word) for word in words - set(SETTINGS_PATH) - written}
    return [key for key in _KEYS if key in meant - written]


def explained(profile: Profile, key: str) -> tuple[str, str]:
    """Says what is wrong, and how to mend it."""
    return (
        f"In {short_path(config.path_of(profile))}, {key} is misspelt or out of place.",
        f"Write “{key}: …”, with a space after the colon, indented under {'.'.join(SETTINGS_PATH)}",
    )


def require_well_written(profile: Profile, key: str) -> None:
    """Refuses a step that cannot be undone, where the default may be just what the user meant to change."""
    if key in miswritten(profile):
        raise LooseEndsError("CONFIG_INVALID", " ".join(explained(profile, key)))


def _written_under_our_name(node: object, is_ours: bool = False, depth: int = 6) -> Iterator[str]:
    """Yields the keys under our name, and any text where keys belong.

    To YAML, `retention_days:0` is one piece of text.
    """
    if is_ours and isinstance(node, str):
        yield node
    elif is_ours and depth and isinstance(node, list):
        for item in node[:20]:
            yield from _written_under_our_name(item, is_ours, min(depth - 1, 1))
    elif depth and isinstance(node, dict):
        for key, value in node.items():
            is_inside = is_ours or bool(re.search(_OUR_NAME, str(key)))
            if is_inside:
                yield str(key)
            if str(key).lower() in (*SETTINGS_PATH, "setting", "config") or is_inside != is_ours:
                yield from _written_under_our_name(value, is_inside, depth - 1)


def _key_like(word: str) -> str | None:
    close = get_close_matches(word[:40].lower(), _KEYS, n=1, cutoff=0.85)
    return next(iter(close or [key for key in _KEYS if key.startswith(f"{word.lower()}_")]), None)
