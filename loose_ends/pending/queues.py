"""One queue's records with their payloads, each judged against the files and against the writes before it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from ..core.errors import LooseEndsError
from ..core.text import count, one_line
from ..hermes.approvals import write_queues
from ..hermes.approvals.forecast.forecaster import Forecaster, Offer
from ..hermes.approvals.forecast.models import Forecast, Step
from ..hermes.approvals.forecast.time_budget import TimeBudget
from ..hermes.approvals.write_queues import Subsystem
from ..hermes.homes import Profile
from . import service
from .diffs import visible
from .review_models import WriteKey


class OpenQueue:
    """Serves one request. A name reaches a path only after it was found in the folder's listing."""

    def __init__(self, profile: Profile, subsystem: Subsystem, allowance: TimeBudget | None = None) -> None:
        self.profile = profile
        self.subsystem = subsystem
        self.folder = write_queues.queue_folder(profile, subsystem)
        queue = service.read_queue(profile, subsystem)
        named = queue.named
        oldest_first = sorted(filter(str.isprintable, named), key=lambda name: (named[name].created, name))
        self.records = {name: named[name] for name in oldest_first}
        self.skipped = queue.skipped + len(named) - len(self.records)
        self.forecaster = Forecaster(profile, subsystem, allowance)
        self._payloads: dict[str, object] = {}
        self._offers: dict[str, list[Offer]] = {}
        self._rehearsed: dict[str, bool] = {}

    def key(self, name: str) -> WriteKey:
        return WriteKey(self.profile.name, self.subsystem, name)

    def content(self, name: str) -> bytes:
        if name in self.records:
            with suppress(OSError):
                return write_queues.read_content(self.folder / f"{name}.json")
        raise not_waiting(name)

    def judge(self, name: str, content: bytes) -> Forecast:
        payload = self._payloads[name] = payload_of(content)
        found = self.forecaster.forecast(payload)
        if found.state in ("applicable", "over_limit"):
            twin = next((other for other, earlier in self._before(name) if earlier == payload), None)
            if twin and not self._applies_in_turn(name):
                return replace(found, state="duplicate", reason=f"An earlier write, {twin}, is the same.")
        # An agent goes on as if its staged writes had landed, so later ones build on earlier ones.
        elif found.state == "stale" and (other := self._supplier(name, found)):
            title = title_of(self.forecaster.sketch(self._payloads[other]))
            return _postponed(
                found, f"It builds on an earlier write, {other}: {title}. Decide on that first."
            )
        elif found.state in ("stale", "duplicate") and self._applies_in_turn(name):
            subjects = subjects_of(found.steps)
            return _postponed(found, f"It builds on earlier writes to {subjects}. Decide on those first.")
        return found

    def title(self, content: bytes) -> str:
        return title_of(self.forecaster.sketch(payload_of(content)))

    def _supplier(self, name: str, found: Forecast) -> str | None:
        """Finds an earlier write that brings the missing text, even if one before that stands in its way."""
        subject, needs = next((step.subject, step.refusal.needs) for step in found.steps if step.refusal)
        for other, earlier in self._before(name):
            if other not in self._offers:
                self._offers[other] = self.forecaster.offers(earlier)
            if any(offer.supplies(subject, needs) for offer in self._offers[other]):
                return other
        return None

    def _applies_in_turn(self, name: str) -> bool:
        """Says whether it would change something if the queue were approved in order."""
        for other, payload in [*self._before(name), (name, self._payloads[name])]:
            if other not in self._rehearsed:
                self._rehearsed[other] = self.forecaster.rehearse(payload)
        return self._rehearsed[name]

    def _before(self, name: str) -> Iterator[tuple[str, object]]:
        for other in takewhile(name.__ne__, self.records):
            if other not in self._payloads:
                try:
                    self._payloads[other] = payload_of(self.content(other))
                except LooseEndsError:
                    continue
            yield other, self._payloads[other]


def _postponed(found: Forecast, reason: str) -> Forecast:
    for step in found.steps:
        if step.state in ("stale", "duplicate"):
            step.state = "unknown"
    return replace(found, state="unknown", reason=reason, can_approve=False)


def payload_of(content: bytes) -> object:
    try:
        return json.loads(content).get("payload")
    except (ValueError, AttributeError, RecursionError):
        return None


def title_of(steps: list[Step]) -> str:
    if len(steps) == 1:
        return visible(steps[0].title)
    return visible(one_line(f"{count(len(steps), 'change')} to {subjects_of(steps)}", 140))


def subjects_of(steps: list[Step]) -> str:
    return ", ".join(dict.fromkeys(step.subject for step in steps))


def not_waiting(name: str) -> LooseEndsError:
    detail = f"No write “{one_line(name, 70)}” is waiting in this queue. It may have been decided elsewhere."
    return LooseEndsError("WRITE_NOT_FOUND", detail, 404)
