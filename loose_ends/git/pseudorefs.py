"""The refs in which git notes a half-done operation, where it keeps refs in tables and not in files."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from . import layout, run

NAMES = (
    "CHERRY_PICK_HEAD", "REVERT_HEAD", "REBASE_HEAD", "ORIG_HEAD", "AUTO_MERGE", "MERGE_AUTOSTASH",
    "BISECT_HEAD", "BISECT_EXPECTED_REV",
)  # fmt: skip
# By git folder: its list of tables, and the refs that those hold. Every write to a ref changes the list.
Readings = dict[str, tuple[str, dict[str, str]]]
_MAX_KEPT = 20_000
_readings: Readings = {}


def read(folder: Path) -> dict[str, str]:
    """Reads the id of each that exists. Empty where refs are files."""
    own = layout.git_dir(folder)
    try:
        tables = (own / "reftable" / "tables.list").read_text("ascii", "replace")
    except OSError:
        return {}
    if (known := _readings.get(str(own))) and known[0] == tables:
        return known[1]
    asked = "".join(f"{name}\n" for name in NAMES).encode()
    ids = run.read_bytes(folder, "cat-file", "--batch-check=%(objectname)", given=asked).decode().splitlines()
    found = {name: oid for name, oid in zip(NAMES, ids, strict=True) if " " not in oid}
    if len(_readings) >= _MAX_KEPT:
        _readings.clear()
    _readings[str(own)] = tables, found
    return found


def write(folder: Path, wanted: Mapping[str, str]) -> None:
    """Makes these the only ones."""
    for name in read(folder).keys() - wanted.keys():
        run.write(folder, "update-ref", "--no-deref", "-d", name)
    for name, oid in wanted.items():
        # What git has since collected, such as the tree of an automatic merge, it can go on without.
        with suppress(run.RefusedError):
            run.write(folder, "update-ref", "--no-deref", name, oid)


def readings_of(folders: Iterable[Path]) -> Readings:
    """Gives what has been read of these, for a later process to `reuse`."""
    keys = (str(layout.git_dir(each)) for each in folders) if _readings else ()
    return {key: known for key in keys if (known := _readings.get(key))}


def reuse(readings: Readings) -> None:
    for key, known in readings.items():
        _readings.setdefault(key, known)
