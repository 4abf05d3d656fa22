"""Imports pins from a Markdown table headed Pinned, Task, Where, Check, Unblocks."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..core.errors import LooseEndsError, reason_of
from ..core.text import one_line
from ..hermes.homes import Profile
from . import origins, service, tables, validation
from .models import Content, Imported
from .store import DATABASE

HEADER = ["pinned", "task", "where", "check", "unblocks"]
DEFAULT_SUFFIX = "ns.cloudflare.com"
MAX_BYTES = 4 * 1024 * 1024
MAX_PINS = 10_000
_MAX_NOTES = 20
_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252"}
# Bold text ends at the next mark, so that one which is never closed is not searched for again and again.
_BOLD = re.compile(r"\*\*(.+?)\*\*|(?<!\w)__(_?(?>(?:(?!__).)+)_?)__(?!\w)")
_LOOK_UP = re.compile(
    r"\bdig\s+(?:\+short\s+)?(?:NS\s+(?:\+short\s+)?([^\s`]+)|([^\s`]+)\s+NS\b)", re.IGNORECASE
)


class Parsed(NamedTuple):
    contents: list[Content]
    refused: list[str]
    notes: list[str]


def import_file(profile: Profile, path: Path, suffix: str = DEFAULT_SUFFIX) -> Imported:
    """Imports a file's rows as pins. Rows that are refused are reported, and the others go in together."""
    from charset_normalizer import from_bytes

    decoded = from_bytes(_read(path), cp_isolation=list(_ENCODINGS), preemptive_behaviour=False).best()
    if decoded is None:
        detail = "The file is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."
        raise validation.invalid(detail, "INVALID_IMPORT")
    encoding = _ENCODINGS[decoded.encoding]
    contents, refused, notes = parse(str(decoded), validation.domain(suffix))
    if encoding == "UTF-16":
        notes.insert(0, "The file was read as UTF-16.")
    elif encoding != "UTF-8":
        fix = "If letters look wrong, dismiss those pins, save it as UTF-8 and import it again."
        notes.insert(0, f"The file is not valid UTF-8, so it was read as {encoding}. {fix}")
    outcomes: Counter[str] = Counter()
    origin = origins.of_command(profile, "import")
    with DATABASE.write(profile.data_folder) as db:
        for content in contents:
            outcomes[service.put(db, content, origin)[1]] += 1
    return Imported(outcomes["added"], outcomes["updated"], outcomes["unchanged"], refused, notes)


def parse(text: str, suffix: str) -> Parsed:
    found = tables.read(text, _is_header)
    if not any(_is_header(table.header.cells) for table in found):
        detail = "The file has no table headed | Pinned | Task | Where | Check | Unblocks |, in that order."
        raise validation.invalid(detail, "INVALID_IMPORT")
    by_key: dict[str | None, Content] = {}
    refused, notes = [], []
    for table in found:
        if not _is_header(table.header.cells):
            notes.append(f"The table at line {table.header.number} has other headings, and was not read.")
            continue
        for row in table.rows:
            try:
                for content in list(_contents(_checked(row, len(table.header.cells)), suffix)):
                    if by_key.setdefault(content.dedupe_key, content) != content:
                        raise validation.invalid("An earlier row has the same task.")
            except LooseEndsError as error:
                refused.append(f"line {row.number}: {error.detail}")
            if len(by_key) + len(refused) > MAX_PINS:
                detail = f"The file is over the limit of {MAX_PINS:,} pins."
                raise validation.invalid(detail, "INVALID_IMPORT")
    return Parsed(list(by_key.values()), refused, notes[:_MAX_NOTES])


def _is_header(cells: list[str]) -> bool:
    return [_unbolded(cell).lower() for cell in cells[: len(HEADER)]] == HEADER


def _checked(row: tables.Row, width: int) -> list[str]:
    """Gives the five cells that count, or refuses the row.

    With one too many or too few, there is no telling which is which.
    """
    if row.is_cut:
        raise validation.invalid(f"It is over the limit of {tables.MAX_LINE:,} characters.")
    if not len(HEADER) <= len(row.cells) <= width:
        fix = r" Write a pipe in a cell as \|." if len(row.cells) > width else ""
        raise validation.invalid(f"It has {len(row.cells)} cells, not {width}.{fix}")
    return row.cells[: len(HEADER)]


def _contents(row: list[str], suffix: str) -> Iterator[Content]:
    _, task, where, check, unblocks = row
    # Checked here, since a title may be copied for each of its domains.
    title = validation.text("title", " ".join(_unbolded(task).split())) or ""
    if not title.strip(":-"):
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


def _read(path: Path) -> bytes:
    name = one_line(str(path), 200)
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise validation.invalid(f"Cannot read {name}: {reason_of(error)}.", "INVALID_IMPORT") from error
    if len(content) > MAX_BYTES:
        raise validation.invalid(f"{name} is over the limit of 4 MiB.", "INVALID_IMPORT")
    return content
