"""Picks the rules for a queue, and turns whatever stops them into a forecast too."""

from typing import Any, NamedTuple

from .. import approval_code
from ..approvals import Subsystem
from ..homes import Profile
from . import memory, skills
from .models import THE_SKILL, Forecast, Payload, RefusalError, Step, as_written, operations, unread_fields
from .patches import Allowance, OutOfTimeError

Rules = memory.MemoryRules | skills.SkillRules


class Offer(NamedTuple):
    """What an operation looks for in a memory file or a skill, and what it brings there."""

    subject: str
    sought: str
    brought: str

    def supplies(self, step: Step) -> bool:
        if not step.needs or step.subject != self.subject:
            return False
        # One that looks for the same text is as stale.
        return step.needs in self.brought and step.needs not in self.sought


class Forecaster:
    """Serves one request, since it remembers the profile's limits and skills."""

    def __init__(self, profile: Profile, subsystem: Subsystem, allowance: Allowance | None = None) -> None:
        self._profile = profile
        self._kind = memory if subsystem == "memory" else skills
        self._rules = _rules(profile, subsystem, allowance or Allowance())
        self._rehearsal = _rules(profile, subsystem, None)
        self.obstacle = approval_code.obstacle(profile, subsystem)

    def sketch(self, payload: Any) -> list[Step]:
        """What the write asks for, without a look at any file."""
        try:
            return [self._kind.sketch(payload, operation) for operation in operations(payload)]
        except RefusalError:
            return [Step("Unreadable write", "", [as_written("The record as it was staged", payload)])]

    def forecast(self, payload: Any) -> Forecast:
        steps = self.sketch(payload)
        try:
            listed = operations(payload)
        except RefusalError as refusal:
            return _unjudged(steps, str(refusal))
        found = self._judge(self._rules, payload, steps)
        for operation, step in zip(listed, steps, strict=True):
            step.edits += unread_fields(operation)
        return found

    def rehearse(self, payload: Any) -> bool:
        """Makes the write on paper, after those rehearsed before it. True if it changed anything.

        Memory limits are ignored, since room can be made, and so are near matches, which are slow to find.
        """
        writes = self._judge(self._rehearsal, payload, self.sketch(payload)).writes
        self._rehearsal.assume(writes)
        return bool(writes)

    def offers(self, payload: Any) -> list[Offer]:
        try:
            return [_offer(self._kind.subject(payload, each), each) for each in operations(payload)]
        except RefusalError:
            return []

    def _judge(self, rules: Rules, payload: Payload, steps: list[Step]) -> Forecast:
        if self.obstacle:
            return _unjudged(steps, self.obstacle)
        try:
            with approval_code.at_home(self._profile):
                return rules.judge(payload, steps)
        except RefusalError as refusal:
            return _unjudged(steps, str(refusal))
        except OutOfTimeError:
            raise
        except Exception as fault:  # One odd record, or a changed Hermes, must not cost the whole list.
            return _unjudged(steps, f"It could not be checked: {type(fault).__name__}: {fault}")


def _rules(profile: Profile, subsystem: Subsystem, allowance: Allowance | None) -> Rules:
    return memory.MemoryRules(profile) if subsystem == "memory" else skills.SkillRules(profile, allowance)


def _unjudged(steps: list[Step], reason: str) -> Forecast:
    for step in steps:
        step.state = "unknown"
    return Forecast(steps, "unknown", reason, False)


def _offer(subject: str, operation: Payload) -> Offer:
    made = {"create": THE_SKILL, "write_file": operation.get("file_path")}.get(operation.get("action", ""))
    texts = [made, *(operation.get(key) for key in ("content", "new_string", "file_content"))]
    sought = operation.get("old_text") or operation.get("old_string") or ""
    return Offer(subject, sought, "\n".join(filter(None, texts)))
