"""Finds formulas between dollar signs, and tells them from prices and shell variables."""

import re
from collections.abc import Iterator

# Pandoc's rule, by which "$5 or $6" is no formula. Nor does one start at the end of a word, as in "5$/10$".
_CANDIDATE = re.compile(
    r"""\\.
    | \$\$ (?P<display> (?:[^$\\]|\\.)+ ) \$\$
    | (?<![A-Za-z0-9]) \$ (?![\s$]) (?P<inline> (?:[^$\\\n]|\\.)+ ) (?<!\s) \$ (?!\d)
    """,
    re.VERBOSE | re.DOTALL,
)
# "$5 for tea and 6$"
_PRICE = re.compile(r"\d[\d,.]*[kKM]?[ (]+(?:[a-z]{3,}|or|to) ")
# What lies between the dollar signs of "$HOME/$USER", "${a}${b}" and "$5 ($x$)".
_UNFINISHED = re.compile(r".*[(\[/:;=,.>_-]|[A-Z][A-Z_]{2,}|\{\w+\}")
_NAME_START = re.compile(r"[A-Za-z_{(\\]")


def formulas(text: str) -> Iterator[re.Match[str]]:
    """Yields each formula. Its text is in the group `display` or `inline`."""
    position = 0
    while found := _CANDIDATE.search(text, position):
        if found["inline"] and _is_no_formula(found):
            # Its closing dollar sign may open a real one.
            position = found.end() - 1
            continue
        position = found.end()
        if found.lastgroup:
            yield found


def _is_no_formula(found: re.Match[str]) -> bool:
    opens_a_name = _NAME_START.match(found.string, found.end())
    return bool(_PRICE.match(found["inline"]) or (opens_a_name and _UNFINISHED.fullmatch(found["inline"])))
