"""A patch's result, from the matcher that Hermes applies it with."""

from functools import lru_cache
from typing import NamedTuple

from ..approval_code import find
from .models import RefusalError

# These match text that only resembles the old text, such as what the same patch left behind.
_BY_LIKENESS = ("block_anchor", "context_aware")


class Patched(NamedTuple):
    text: str
    is_exact: bool


def patch(text: str, old: str, new: str, replace_all: bool) -> Patched:
    result, strategy, error = (_match if old in text else _match_slowly)(text, old, new, replace_all)
    has_new = bool(new.strip()) and new in text and new not in old and old not in text.replace(new, "")
    if old == new:
        raise RefusalError("duplicate", "Its old and new text are the same.")
    if has_new and (error or strategy == "exact" or strategy in _BY_LIKENESS or old in new):
        # Hermes would apply a patch that keeps its old text again and again.
        raise RefusalError("duplicate", "The file already holds the new text.")
    if error and error.startswith("Could not find"):
        raise RefusalError("stale", "The text that it looks for is not in the file.", needs=old)
    if error and error.startswith("Found"):
        raise RefusalError("stale", "The text that it looks for is in the file more than once.")
    if error:
        raise RefusalError("unknown", f"Hermes would refuse it: {error}")
    return Patched(result, strategy == "exact")


def _match(text: str, old: str, new: str, replace_all: bool) -> tuple[str, str | None, str | None]:
    result, _, strategy, error = find("tools.fuzzy_match", "fuzzy_find_and_replace")(
        text, old, new, replace_all
    )
    return result, strategy, error


# A search by likeness can take a second, and the list is judged again after each decision.
_match_slowly = lru_cache(maxsize=1024)(_match)
