"""Picks the rules for a queue, and turns whatever stops them into a forecast too."""

from typing import Any

from .. import approval_code
from ..approvals import Subsystem
from ..homes import Profile
from . import memory, skills
from .models import THE_SKILL, Forecast, Payload, RefusalError, Step, as_written, operations, unread_fields


class Forecaster:
    """Serves one request, since it remembers the profile's limits and skills."""

    def __init__(self, profile: Profile, subsystem: Subsystem) -> None:
        self._profile = profile
        self._kind = memory if subsystem == "memory" else skills
        self._rules = memory.MemoryRules(profile) if subsystem == "memory" else skills.SkillRules(profile)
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
        found = self._judge(payload, steps)
        for operation, step in zip(listed, steps, strict=True):
            step.edits += unread_fields(operation)
        return found

    def brings(self, payload: Any, step: Step) -> bool:
        """Whether this other write would supply what a stale step lacks."""
        try:
            listed = [
                each for each in operations(payload) if self._kind.subject(payload, each) == step.subject
            ]
        except RefusalError:
            return False
        return any(_brings(operation, step.needs) for operation in listed if step.needs)

    def _judge(self, payload: Payload, steps: list[Step]) -> Forecast:
        if self.obstacle:
            return _unjudged(steps, self.obstacle)
        try:
            with approval_code.at_home(self._profile):
                return self._rules.judge(payload, steps)
        except RefusalError as refusal:
            return _unjudged(steps, str(refusal))
        except Exception as fault:  # One odd record, or a changed Hermes, must not cost the whole list.
            return _unjudged(steps, f"It could not be checked: {type(fault).__name__}: {fault}")


def _unjudged(steps: list[Step], reason: str) -> Forecast:
    for step in steps:
        step.state = "unknown"
    return Forecast(steps, "unknown", reason, False)


def _brings(operation: Payload, needed: str) -> bool:
    made = {"create": THE_SKILL, "write_file": operation.get("file_path")}.get(operation.get("action", ""))
    texts = [made, *(operation.get(key) for key in ("content", "new_string", "file_content"))]
    # One that looks for the same text is as stale.
    sought = operation.get("old_text") or operation.get("old_string") or ""
    return needed not in sought and any(needed in text for text in texts if text)
