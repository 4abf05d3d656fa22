"""Imports pins from a Markdown table headed Pinned, Task, Where, Check, Unblocks."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..core.errors import LooseEndsError, reason_of
from ..core.text import one_line, plain
from ..hermes.homes import Profile
from . import service, validation
from .models import Content, Imported, Origin
from .store import DATABASE

HEADER = ["pinned", "task", "where", "check", "unblocks"]
DEFAULT_SUFFIX = "ns.cloudflare.com"
MAX_BYTES = 4 * 1024 * 1024
MAX_PINS = 10_000
_CELL = re.compile(r"(?:\\.|`[^`]*`|[^|])*\|")
_CELL_AMONG_STRAY_TICKS = re.compile(r"(?:\\.|[^|])*\|")
_BOLD = re.compile(r"\*\*(.+?)\*\*|(?<!\w)__(.+?)__(?!\w)")
_LOOK_UP = re.compile(
    r"\bdig\s+(?:\+short\s+)?(?:NS\s+(?:\+short\s+)?([^\s`]+)|([^\s`]+)\s+NS\b)", re.IGNORECASE
)
_MAX_LINE = 30_000


def import_file(profile: Profile, path: Path, suffix: str = DEFAULT_SUFFIX) -> Imported:
    """Rows that are refused are reported, and the others go in together."""
    contents, refused = parse(_read(path), validation.domain(suffix))
    outcomes: Counter[str] = Counter()
    with DATABASE.write(profile.data_folder) as db:
        for content in contents:
            outcomes[service.put(db, content, Origin(origin_kind="import"))[1]] += 1
    return Imported(outcomes["added"], outcomes["updated"], outcomes["unchanged"], refused)


def parse(text: str, suffix: str) -> tuple[list[Content], list[str]]:
    lines = enumerate(plain(text).split("\n"), 1)
    if not any([_unbolded(cell).lower() for cell in cells(line)[:5]] == HEADER for _, line in lines):
        detail = "The file has no table headed | Pinned | Task | Where | Check | Unblocks |, in that order."
        raise validation.invalid(detail, "INVALID_IMPORT")
    by_key: dict[str | None, Content] = {}
    refused = []
    is_in_table = True
    for number, line in lines:
        row = cells(line)
        is_in_table = is_in_table and bool(row)
        try:
            if len(line) > _MAX_LINE:
                raise validation.invalid(f"It is over the limit of {_MAX_LINE:,} characters.")
            if is_in_table and 1 < len(row) < len(HEADER) and row[1].strip(":- "):
                raise validation.invalid(f"It has {len(row)} cells, not {len(HEADER)}.")
            for content in list(_contents(row, suffix)) if len(row) >= len(HEADER) else []:
                if by_key.setdefault(content.dedupe_key, content) != content:
                    raise validation.invalid("An earlier row has the same task.")
        except LooseEndsError as error:
            refused.append(f"line {number}: {error.detail}")
        if len(by_key) + len(refused) > MAX_PINS:
            raise validation.invalid(f"The file is over the limit of {MAX_PINS:,} pins.", "INVALID_IMPORT")
    return list(by_key.values()), refused


def cells(line: str) -> list[str]:
    """The outer pipes are optional. A pipe that is escaped, or inside code, is text."""
    row = line[:_MAX_LINE].strip().lstrip("> \t\ufeff")
    if "|" not in row:
        return []
    row = row.removeprefix("|") + ("" if row.endswith("|") and not row.endswith("\\|") else " |")
    found = _CELL.findall(row)
    found = found if len(found) >= len(HEADER) else _CELL_AMONG_STRAY_TICKS.findall(row)
    return [cell[:-1].replace("\\|", "|").replace("\xa0", " ").strip() for cell in found]


def _contents(row: list[str], suffix: str) -> Iterator[Content]:
    _, task, where, check, unblocks = row[:5]
    title = " ".join(_unbolded(task).split())
    if not title.strip(":-") or [_unbolded(cell).lower() for cell in row[:5]] == HEADER:
        return
    look_up = _LOOK_UP.search(check)
    domain = (look_up[1] or look_up[2]).rstrip(".,;)") if look_up else None
    targets: dict[str, str | None] = {title: domain}
    if domain and domain.startswith("<"):
        bold = [word for match in _BOLD.finditer(task) for word in re.split(r"[\s,]+", match[1] or match[2])]
        targets = {f"{title} — {word}": word for word in bold if "." in word.strip(".")} or {title: None}
    for name, checked in targets.items():
        given = {"title": name, "link": where, "unblocks": unblocks, "dedupe_key": f"import:{name.lower()}"}
        given |= {"check_kind": "dns_ns", "check_arg": f"{checked}={suffix}"} if checked else {}
        yield validation.content(given)


def _unbolded(text: str) -> str:
    return _BOLD.sub(lambda match: match[1] or match[2], text)


def _read(path: Path) -> str:
    name = one_line(str(path), 200)
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise validation.invalid(f"Cannot read {name}: {reason_of(error)}.", "INVALID_IMPORT") from error
    if len(content) > MAX_BYTES:
        raise validation.invalid(f"{name} is over the limit of 4 MiB.", "INVALID_IMPORT")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:  # What Windows editors call ANSI.
        return content.decode("cp1252", "replace")
