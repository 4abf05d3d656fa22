"""Picks the judge for a queue, and turns whatever stops it into a forecast too."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ...homes import Profile
from .. import approval_code
from ..write_queues import Subsystem
from . import memory, skills
from .models import THE_SKILL, Forecast, Payload, RefusalError, Step, as_written, operations, unread_fields
from .time_budget import OutOfTimeError, TimeBudget

T = TypeVar("T")


class Offer(NamedTuple):
    """What an operation looks for in a memory file or a skill, and what it brings there."""

    subject: str
    sought: str
    # None if it may bring anything.
    brought: str | None

    def supplies(self, subject: str, needs: str | None) -> bool:
        if subject != self.subject or self.brought is None:
            return subject == self.subject
        # One that looks for the same text is as stale.
        return needs is not None and needs in self.brought and needs not in self.sought


class Forecaster:
    """Serves one request, since it remembers the profile's limits and skills."""

    def __init__(self, profile: Profile, subsystem: Subsystem, budget: TimeBudget | None = None) -> None:
        self._profile = profile
        self._kind = memory if subsystem == "memory" else skills
        judge = memory.MemoryJudge if subsystem == "memory" else skills.SkillJudge
        self._judge = judge(profile, budget or TimeBudget())
        self.obstacle = approval_code.obstacle(profile, subsystem)

    def sketch(self, payload: Any) -> list[Step]:
        """Lists what the write asks for, without a look at any file."""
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
        try:
            found = self._at_home(self._judge.judge, payload, steps)
        except RefusalError as refusal:
            found = _unjudged(steps, str(refusal))
        for operation, step in zip(listed, steps, strict=True):
            step.edits += unread_fields(operation)
        if listed[0] is not payload:
            steps[-1].edits += unread_fields(payload | {"operations": None})
        return found

    def rehearse(self, payload: Any) -> bool:
        """Makes the write on a copy, after those rehearsed before it. True if it changed anything.

        Memory limits are ignored, since room can be made, and so are loose matches, which are slow to find.
        """
        try:
            operations(payload)
            return self._at_home(self._judge.rehearse, payload, self.sketch(payload))
        except RefusalError:
            return False

    def offers(self, payload: Any) -> list[Offer]:
        try:
            return [self._offer(payload, each) for each in operations(payload)]
        except RefusalError:
            return []

    def _offer(self, payload: Payload, operation: Payload) -> Offer:
        subject, action = self._kind.subject(payload, operation), operation.get("action") or ""
        if self._kind is skills and action not in skills.VERBS:
            return Offer(subject, "", None)
        made = {"create": THE_SKILL, "write_file": operation.get("file_path")}.get(action)
        texts = [made, *(operation.get(key) for key in ("content", "new_text", "new_string", "file_content"))]
        sought = operation.get("matched_entry") or operation.get("old_text") or operation.get("old_string")
        return Offer(subject, sought or "", "\n".join(filter(None, texts)))

    def _at_home(self, ask: Callable[[Payload, list[Step]], T], payload: Payload, steps: list[Step]) -> T:
        if self.obstacle:
            raise RefusalError("unknown", self.obstacle)
        try:
            with approval_code.at_home(self._profile.home):
                return ask(payload, steps)
        except (RefusalError, OutOfTimeError):
            raise
        except Exception as fault:  # One odd record, or a changed Hermes, must not cost the whole list.
            reason = f"It could not be checked: {type(fault).__name__}: {fault}"
            raise RefusalError("unknown", reason) from fault


def _unjudged(steps: list[Step], reason: str) -> Forecast:
    for step in steps:
        step.state = "unknown"
    return Forecast(steps, "unknown", reason, False)
