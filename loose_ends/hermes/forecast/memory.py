"""The rules of Hermes's `MemoryStore`, which writes as it judges and so cannot be asked."""

from functools import cached_property, lru_cache

from ...core.text import one_line
from ..approval_code import MEMORY, complaint, find
from ..homes import Profile
from .models import (
    Edit,
    Forecast,
    Payload,
    RefusalError,
    Step,
    Writes,
    combine,
    hermes_objects,
    leave_to_hermes,
    operations,
    read_text,
)

DELIMITER = "\n§\n"


def subject(payload: Payload, operation: Payload) -> str:
    return "USER.md" if payload.get("target") == "user" else "MEMORY.md"


def sketch(payload: Payload, operation: Payload) -> Step:
    action, old, new = (_text(operation, key) for key in ("action", "old_text", "content"))
    file = subject(payload, operation)
    words = {"add": f"Add “{new}", "replace": f"Replace with “{new}", "remove": f"Remove “{old}"}.get(action)
    title = f"{one_line(words[:400], 90)}”" if words else f"{one_line(action, 40) or 'Change'} in {file}"
    return Step(title, file, [Edit(file, "" if action == "add" else old, "" if action == "remove" else new)])


class MemoryRules:
    def __init__(self, profile: Profile) -> None:
        self._folder = profile.home / "memories"
        self._assumed: Writes = {}

    def assume(self, writes: Writes) -> None:
        self._assumed |= writes

    def judge(self, payload: Payload, steps: list[Step]) -> Forecast:
        file, action = subject(payload, payload), payload.get("action")
        path = self._folder / file
        stored = (self._assumed[path] if path in self._assumed else read_text(path)) or ""
        parsed = [entry.strip() for entry in stored.split(DELIMITER) if entry.strip()]
        limit = self._limits[file]
        entries = list(dict.fromkeys(parsed))
        before = DELIMITER.join(entries)
        for operation, step in zip(operations(payload), steps, strict=True):
            try:
                _apply(operation, step, entries)
            except RefusalError as refusal:
                step.refuse(refusal)
        after = DELIMITER.join(entries)
        # As it saves, Hermes also drops repeated entries and the space around each.
        if first := next((step for step in steps if step.state == "applicable"), None):
            first.edits = [Edit(file, stored, first.edits[0].after)]
        found = combine(steps, {path: after} if after != before else {})
        found.usage = (len(before), len(after) if found.can_approve else len(before), limit)
        was_edited = stored.strip() != DELIMITER.join(parsed) or any(len(entry) > limit for entry in parsed)
        is_measured = action != "remove" and (action != "add" or after != before)
        if was_edited and action != "add":
            reason = (
                f"{file} was edited outside Hermes, which will not rewrite it until it is a clean § list."
            )
            _block(found, RefusalError("unknown", reason))
        elif is_measured and len(after) > limit:
            reason = (
                f"{file} would hold {len(after):,} characters, and its limit is {limit:,}. Make room first."
            )
            _block(found, RefusalError("over_limit", reason))
        return found

    @cached_property
    def _limits(self) -> dict[str, int]:
        store = find(MEMORY, "load_on_disk_store")()
        return {"MEMORY.md": store.memory_char_limit, "USER.md": store.user_char_limit}


def _block(found: Forecast, refusal: RefusalError) -> None:
    if found.can_approve and found.state != "duplicate":
        found.state, found.reason = refusal.state, str(refusal)
    found.can_approve = False


def _apply(operation: Payload, step: Step, entries: list[str]) -> None:
    action, new = operation.get("action"), _text(operation, "content")
    if action not in ("add", "replace", "remove"):
        leave_to_hermes(step, operation)
        return
    if action != "remove":
        hermes_objects(_threat(new) if new else "the new text is empty")
    before = DELIMITER.join(entries)
    if action == "remove":
        del entries[_locate(operation, entries)]
    elif action == "replace":
        entries[_locate(operation, entries)] = new
    elif new not in entries:
        entries.append(new)
    if (after := DELIMITER.join(entries)) == before:
        step.state, step.reason = "duplicate", f"{step.subject} already holds this entry."
    else:
        step.edits = [Edit(step.subject, before, after)]


def _locate(operation: Payload, entries: list[str]) -> int:
    old = _text(operation, "old_text")
    hermes_objects(None if old else "it does not say which entry to change")
    # Later Hermes notes the whole entry when it stages the write, and changes no other.
    pinned = operation.get("matched_entry")
    matches = [at for at, entry in enumerate(entries) if (entry == pinned if pinned else old in entry)]
    if not matches and operation["action"] == "replace" and _text(operation, "content") in entries:
        raise RefusalError("duplicate", "The old text is gone, and the new entry is already there.")
    if not matches:
        raise RefusalError("stale", "No entry holds the text that it looks for.", needs=pinned or old)
    if len({entries[at] for at in matches}) > 1:
        raise RefusalError("stale", f"The text that it looks for is in {len(matches)} entries, not in one.")
    return matches[0]


@lru_cache(maxsize=2048)
def _threat(content: str) -> str | None:
    return complaint(MEMORY, "_scan_memory_content", content)


def _text(operation: Payload, key: str) -> str:
    return str(operation.get(key) or "").strip()
