"""A memory write's forecast, from what Hermes does to scratch copies.

Why Hermes refused is found by trying again with one thing changed, never from its words. If it accepts with
no limit, the write is over the limit. If it accepts once the missing entry is there, the write is stale.
"""

from ....core.text import one_line
from ...homes import Profile
from .models import (
    Edit,
    Forecast,
    Payload,
    RefusalError,
    Step,
    as_written,
    combine,
    hermes_objects,
    in_order,
    operations,
    read_text,
)
from .scratch import LIMITS, Scratch, Trial
from .time_budget import TimeBudget

ACTIONS = ("add", "replace", "patch", "remove")
DELIMITER = "\n§\n"
# Added after a part of a batch, since Hermes may refuse a batch that leaves the file empty.
_PLACEHOLDER = "(the rest of the batch)"


def subject(payload: Payload, operation: Payload) -> str:
    return "USER.md" if payload.get("target") == "user" else "MEMORY.md"


def sketch(payload: Payload, operation: Payload) -> Step:
    action, file = operation.get("action") or "", subject(payload, operation)
    if action not in ACTIONS:
        title = f"{one_line(action, 40) or 'Change'} in {file}"
        return Step(title, file, [as_written("The operation as it was staged", operation)])
    old = "" if action == "add" else (operation.get("old_text") or "").strip()
    new = "" if action == "remove" else (operation.get("content") or operation.get("new_text") or "").strip()
    if action == "patch":
        title = f"Edit “{one_line(old[:400], 40)}” to “{one_line(new[:400], 40)}”"
    else:
        verb = "Replace with" if action == "replace" else action.capitalize()
        title = one_line(f"{verb} “{(new or old)[:400]}", 90) + "”"
    return Step(title, file, [Edit(file, old, new)])


class MemoryJudge:
    def __init__(self, profile: Profile, budget: TimeBudget) -> None:
        self._folder = profile.home / "memories"
        self._scratch = Scratch(budget)
        self._stored: dict[str, str] = {}
        self._rehearsed: dict[str, str] = {}

    def judge(self, payload: Payload, steps: list[Step]) -> Forecast:
        file, stored = self._read(payload)
        real = self._scratch.apply(file, stored, payload, has_limit=True)
        now, limit = len(DELIMITER.join(set(_entries(stored)))), self._scratch.settings[LIMITS[file]]
        if real.has_drifted:
            reason = "was edited outside Hermes, which will not rewrite it until it is a clean § list."
            raise RefusalError("unknown", f"{file} {reason}")
        unlimited = self._scratch.apply(file, stored, payload) if real.refusal else real
        self._judge_steps(payload, steps, unlimited)
        is_changed = _is_changed(stored, unlimited.text)
        found = combine(steps, {self._folder / file: unlimited.text} if is_changed else {})
        after = len(unlimited.text) if is_changed else now
        found.usage = (now, after, limit)
        if real.refusal and found.state == "applicable":
            if unlimited.refusal or after <= limit:
                found.state, found.reason = "unknown", f"Hermes would refuse it: {real.refusal}"
            else:
                size = f"{file} would hold {after:,} characters, and its limit is {limit:,}."
                found.state, found.reason = "over_limit", f"{size} Make room first."
        found.can_approve &= not real.refusal
        return found

    def rehearse(self, payload: Payload, steps: list[Step]) -> bool:
        file, stored = self._read(payload)
        before = self._rehearsed.get(file, stored)
        after = self._rehearsed[file] = self._scratch.apply(file, before, payload).text
        return after != before and _is_changed(before, after)

    def _read(self, payload: Payload) -> tuple[str, str]:
        if (target := payload.get("target")) not in (None, "memory", "user"):
            raise RefusalError("unknown", f"Loose Ends does not know the memory store “{target}”.")
        if (file := subject(payload, payload)) not in self._stored:
            self._stored[file] = read_text(self._folder / file) or ""
        return file, self._stored[file]

    def _judge_steps(self, payload: Payload, steps: list[Step], whole: Trial) -> None:
        """Gives each operation its diff, by trying the batch up to it."""
        file, stored = self._read(payload)
        before = stored
        accepted: list[Payload] = []

        def judge_step(operation: Payload, step: Step) -> None:
            nonlocal before
            part = [*accepted, operation]
            is_whole = len(steps) == 1 or (len(part) == len(steps) and not whole.refusal)
            trial = whole if is_whole else self._try(payload, stored, part)
            if trial.refusal and whole.refusal:
                self._refuse_if_obsolete(payload, operation, set(_entries(before)))
            hermes_objects(trial.refusal)
            accepted.append(operation)
            if _is_changed(before, trial.text):
                step.edits, before = [Edit(file, before, trial.text)], trial.text
            elif operation.get("action") in ACTIONS:
                step.state, step.reason = "duplicate", f"{file} already holds this entry."
            else:
                step.leave_to_hermes(operation)

        in_order(operations(payload), steps, judge_step)

    def _try(self, payload: Payload, text: str, part: list[Payload]) -> Trial:
        file = subject(payload, payload)
        if payload.get("action") != "batch":
            return self._scratch.apply(file, text, part[0])
        batch = payload | {"operations": [*part, {"action": "add", "content": _PLACEHOLDER}]}
        trial = self._scratch.apply(file, text, batch)
        return trial._replace(text=trial.text.removesuffix(_PLACEHOLDER).removesuffix(DELIMITER))

    def _refuse_if_obsolete(self, payload: Payload, operation: Payload, entries: set[str]) -> None:
        # Later Hermes notes the whole entry when it stages the write, and changes no other.
        pinned = operation.get("matched_entry")
        sought = (pinned or operation.get("old_text") or "").strip()
        places = sum(entry == sought if pinned else sought in entry for entry in entries)
        if places == 1 or not sought or operation.get("action") not in ACTIONS[1:]:
            return
        control = self._try(payload, sought, [operation | {"matched_entry": sought}])
        if control.refusal:
            return
        if places:
            raise RefusalError("stale", f"The text that it looks for is in {places} entries, not in one.")
        if control.text.strip() in entries:
            raise RefusalError("duplicate", "The old text is gone, and the new entry is already there.")
        missing = "the text that it was staged against" if pinned else "the text that it looks for"
        raise RefusalError("stale", f"No entry holds {missing}.", needs=sought)


def _entries(text: str) -> list[str]:
    """Splits a memory file into its entries.

    They are for comparing and counting only: what is written is always Hermes's own text.
    """
    return list(filter(None, map(str.strip, text.removeprefix("\ufeff").split(DELIMITER))))


def _is_changed(before: str, after: str) -> bool:
    """Says whether the entries differ.

    Dropping white space and repeats is no change, since Hermes does that whenever it saves.
    """
    entries = _entries(before)
    return _entries(after) not in (entries, list(dict.fromkeys(entries)))
