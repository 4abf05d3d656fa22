"""Other people's text, made safe to show, and small phrases."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

# Escape sequences, control characters, direction overrides and lone surrogates.
_UNSAFE = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
# Seconds, name, and the fewest that are counted in it: "45 days" says more than "1 month".
_UNITS = (
    (365 * 86400, "year", 2),
    (30 * 86400, "month", 3),
    (86400, "day", 1),
    (3600, "hour", 1),
    (60, "minute", 1),
)


def plain(text: str) -> str:
    """Gives the text with its lines and tabs, and nothing that could drive a terminal."""
    return _UNSAFE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def clip(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    head = text[: limit - 1]
    last_space = head.rfind(" ")
    return (head[:last_space] if last_space > limit * 0.7 else head).rstrip(" ,;:.") + "…"


def both_ends(text: str, limit: int) -> str:
    """Cuts the middle out, since a long question tends to explain first and to ask last."""
    if len(text) <= limit:
        return text
    tail = text[-(limit // 2 - 1) :]
    return f"{clip(text, limit // 2)} {tail.partition(' ')[2] or tail}"


def one_line(text: str, limit: int = 10_000) -> str:
    return clip(" ".join(plain(text).split()), limit)


def without_markdown(text: str) -> str:
    """Removes the marks of headings, lists and bold, which would be clutter in a row's one line."""
    listed = re.sub(r"(?m)^[ \t]*(?:#{1,6}|[-*]) +", "· ", text)
    return re.sub(r"\*\*([^*\n]+)\*\*", r"\1", listed).lstrip().removeprefix("· ")


def hashed(*texts: object) -> str:
    return hashlib.sha256(ascii(texts).encode()).hexdigest()[:16]


def path_id(prefix: str, path: Path, digits: int) -> str:
    return f"{prefix}_{hashlib.sha256(bytes(path)).hexdigest()[:digits]}"


def project_id(repository: Path) -> str:
    return path_id("p", repository, 12)


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def duration(seconds: float) -> str:
    for length, unit, fewest in _UNITS:
        if seconds >= length * fewest:
            return count(int(seconds // length), unit)
    return "under a minute"


def short_duration(seconds: float) -> str:
    """Writes a duration for a narrow column: 5m, 3h, 12d."""
    for length, unit, fewest in _UNITS:
        if seconds >= length * fewest:
            return f"{int(seconds // length)}{'mo' if unit == 'month' else unit[0]}"
    return "now"


def some(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if len(names) > 3 else "")


def size(number: int) -> str:
    for unit, name in ((2**30, "GiB"), (2**20, "MiB"), (2**10, "KiB")):
        if number >= unit:
            return f"{number / unit:.1f}".removesuffix(".0") + f" {name}"
    return count(number, "byte")


def printable_name(name: str | Path) -> str:
    """Gives a file name that JSON can carry: bytes that are not UTF-8 are spelled out."""
    return str(name).encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")


def short_path(path: str | Path) -> str:
    """Writes the path with `~` for the user's home."""
    try:
        inside = Path(path).relative_to(Path.home()).as_posix()
    except ValueError:
        return str(path)
    return "~" if inside == "." else f"~/{inside}"
