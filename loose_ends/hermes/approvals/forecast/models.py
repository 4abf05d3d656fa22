"""A forecast, and what the memory and skill judges share."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ....core.text import short_path

State = Literal["applicable", "stale", "duplicate", "over_limit", "unknown"]
Payload = dict[str, Any]
# What each file will hold. None is no file.
Writes = dict[Path, str | None]

MAX_OPERATIONS = 500
MAX_FILE_BYTES = 2 * 1024 * 1024
# Stands for the skill itself, among the texts that one write needs and another brings.
THE_SKILL = "\0skill"
_TEXT_FIELDS = {"action", "target", "content", "old_text", "new_text", "matched_entry", "name", "category"}
_TEXT_FIELDS |= {"file_path", "file_content", "old_string", "new_string", "absorbed_into"}


@dataclass(frozen=True)
class Edit:
    """None is a file that is not there."""

    label: str
    before: str | None
    after: str | None


class RefusalError(Exception):
    """Hermes would refuse this operation, or must not be given it."""

    def __init__(self, state: State, reason: str, needs: str | None = None, is_certain: bool = True) -> None:
        super().__init__(reason)
        self.state = state
        # Text whose absence makes it stale.
        self.needs = needs
        # False if Hermes itself would go ahead.
        self.is_certain = is_certain


@dataclass
class Step:
    """One operation. Until its place is found, `edits` holds what it asks for."""

    title: str
    # The memory file or the skill.
    subject: str
    edits: list[Edit]
    state: State = "applicable"
    reason: str = ""
    refusal: RefusalError | None = None
    warnings: list[str] = field(default_factory=list)
    deletes_files: bool = False
    # When the file that it would overwrite whole was last changed.
    replaces_text_of: float | None = None

    def leave_to_hermes(self, operation: Payload) -> None:
        self.edits = [as_written("The operation as it was staged", operation)]
        self.state = "unknown"
        self.reason = "Loose Ends does not know this action. Hermes will apply it or say why not."


@dataclass
class Forecast:
    steps: list[Step]
    state: State
    reason: str
    can_approve: bool
    # Empty when they are not known.
    writes: Writes = field(default_factory=dict)
    # Characters of memory now, afterwards, and at most.
    usage: tuple[int, int, int] | None = None


def in_order(listed: list[Payload], steps: list[Step], judge: Callable[[Payload, Step], None]) -> None:
    """Judges each operation, up to the first whose result is not known."""
    is_known = True
    for operation, step in zip(listed, steps, strict=True):
        if not is_known:
            step.state, step.reason = "unknown", "It follows an operation whose result is not known."
            continue
        try:
            judge(operation, step)
        except RefusalError as refusal:
            step.state, step.reason, step.refusal = refusal.state, str(refusal), refusal
        is_known = step.state not in ("unknown", "over_limit")


def combine(steps: list[Step], writes: Writes) -> Forecast:
    """Makes one forecast of the steps, since Hermes applies all of a batch or none of it."""
    refused = [step for step in steps if step.refusal]
    if all(step.state == "duplicate" for step in steps):
        reason = steps[0].reason if len(steps) == 1 else "Every operation has already been made."
        return Forecast(steps, "duplicate", reason, not refused, writes)
    doubtful = refused or [step for step in steps if step.state == "unknown"]
    if not doubtful:
        return Forecast(steps, "applicable", "Hermes can apply this as shown.", True, writes)
    first = doubtful[0]
    state, reason = first.state, first.reason
    if state == "duplicate":
        state = "stale" if first.refusal and first.refusal.is_certain else "unknown"
    if len(steps) > 1:
        number = next(number for number, step in enumerate(steps, 1) if step is first)
        reason = f"Operation {number}: {reason} Hermes applies all of a batch or none."
    return Forecast(steps, state, reason, not refused)


def operations(payload: Any) -> list[Payload]:
    """Lists a write's operations, and refuses what could not be read."""
    is_batch = isinstance(payload, dict) and payload.get("action") == "batch"
    listed = payload.get("operations") if is_batch else [payload]
    if not (isinstance(listed, list) and listed and all(isinstance(each, dict) for each in listed)):
        raise RefusalError("unknown", "The record holds no write that Hermes could apply.")
    if not is_batch and payload.get("operations") is not None:
        raise RefusalError("unknown", "The record is malformed: it lists operations, but is not a batch.")
    if len(listed) > MAX_OPERATIONS:
        raise RefusalError("unknown", f"The batch is over the limit of {MAX_OPERATIONS} operations.")
    for each in [payload, *listed] if is_batch else listed:
        for key, value in each.items():
            if key in _TEXT_FIELDS and value is not None and not isinstance(value, str):
                raise RefusalError("unknown", f"The record is malformed: its {key} is not text.")
    return listed


def as_written(label: str, value: object) -> Edit:
    try:
        return Edit(label, None, json.dumps(value, ensure_ascii=False, indent=2))
    except RecursionError:
        return Edit(label, None, "(nested too deeply to show)")


def unread_fields(operation: Payload) -> list[Edit]:
    """Shows the fields that nothing here reads as they are, since a later Hermes may act on them."""
    unread = {key: value for key, value in operation.items() if value and key not in _TEXT_FIELDS}
    unread.pop("replace_all", None)
    return [as_written("Other fields of the record", unread)] if unread else []


def hermes_objects(complaint: str | None, state: State = "unknown") -> None:
    if complaint:
        raise RefusalError(state, f"Hermes would refuse it: {complaint.rstrip('.')}.")


def read_text(path: Path) -> str | None:
    """Reads a file, or gives None if it is missing.

    It keeps any byte-order mark, which only some versions of Hermes drop.
    """
    try:
        if not path.exists():
            return None
        if path.is_file() and path.stat().st_size <= MAX_FILE_BYTES:
            return path.read_text(encoding="utf-8")
        fault = "it is not a file of at most 2 MiB"
    except (OSError, UnicodeError) as error:
        fault = str(error.strerror) if isinstance(error, OSError) else "it is not UTF-8 text"
    raise RefusalError("unknown", f"Cannot read {short_path(path)}: {fault}.")
