"""A patch's result, from the matcher that Hermes applies it with."""

from typing import NamedTuple

from ..approval_code import find
from .models import RefusalError, hermes_objects
from .time_budget import TimeBudget

# A search compares each line of the old text with each line of the file, at some 2,000 pairs a second.
MAX_LINE_PAIRS = 20_000
# These match text that only resembles the old text, such as what the same patch left behind.
_BY_LIKENESS = ("block_anchor", "context_aware")


class Match(NamedTuple):
    text: str
    # How many places the old text fits. None if Hermes refuses the patch whatever the file holds.
    places: int | None
    strategy: str | None
    error: str | None


def patch(text: str, old: str, new: str, replace_all: bool, budget: TimeBudget | None) -> Match:
    """Tries a patch on the text, as Hermes would.

    Without a `budget`, a match counts only if it is quick to find: exact, but for its white space.
    """
    if old == new:
        raise RefusalError("duplicate", "Its old and new text are the same.")
    lines = old.count("\n") + 1
    if old in text or (not budget and " ".join(old.split()) in " ".join(text.split())):
        found = _match(text, old, new, replace_all)
    elif not budget:
        found = Match("", 0, None, "it was not searched for")
    elif lines * (text.count("\n") + 2 - lines) > MAX_LINE_PAIRS:
        reason = "The old text is not there exactly, and is too long to search for a near match."
        raise RefusalError("unknown", reason)
    else:
        found = budget.cached([text, old, new, replace_all], lambda: _match(text, old, new, replace_all))
    has_new = bool(new.strip()) and new in text and new not in old and old not in text.replace(new, "")
    if has_new and (found.error or found.strategy in ("exact", *_BY_LIKENESS) or old in new):
        # Hermes would apply a patch that keeps its old text again and again.
        raise RefusalError("duplicate", "The file already holds the new text.", is_certain=bool(found.error))
    if found.error and found.places == 0:
        raise RefusalError("stale", "The text that it looks for is not in the file.", needs=old)
    if found.error and (found.places or 0) > 1 and not replace_all:
        raise RefusalError("stale", "The text that it looks for fits more than one place.")
    hermes_objects(found.error)
    return found


def _match(text: str, old: str, new: str, replace_all: bool) -> Match:
    """Runs Hermes's matcher.

    After a refusal, the places are counted with a harmless patch, since the error's words can change.
    """
    replace = find("tools.fuzzy_match", "fuzzy_find_and_replace")
    result, places, strategy, error = replace(text, old, new, replace_all)
    if error:
        # The matcher also refuses text that it does find, if backslashes seem to be doubled.
        is_doubtful = replace(old, old, new, False)[3] or ("\\" in old and old not in text)
        places = None if is_doubtful else replace(text, old, "\0", True)[1]
    return Match("" if error else result, places, strategy, error)
