"""Reads writes for review: the list with each one's state, and one write as a diff."""

import hashlib
import json
from contextlib import suppress

from ..core.errors import LooseEndsError
from ..core.items import SourceError
from ..core.text import clip
from ..hermes import homes
from ..hermes.approvals import write_queues
from ..hermes.approvals.forecast.models import Forecast, Step
from ..hermes.approvals.forecast.time_budget import OutOfTimeError, TimeBudget
from ..hermes.approvals.write_queues import Subsystem
from . import diffs, store
from .diffs import visible
from .queues import OpenQueue, title_of
from .review_models import (
    ListedWrite,
    MemoryUsage,
    ReviewList,
    WriteDiff,
    WriteKey,
    WriteOperation,
    WriteReview,
)
from .service import MAX_ITEMS

# For searches and scratch copies, in one read of the list. What is left waits for the next read.
SEARCH_SECONDS = 0.5
# So that a long list shows at once, its first read spends that time only on the rows at the top.
LONG_LIST, TOP_ROWS = 100, 5
MAX_REASON_LENGTH = 500
_DIGEST_HALF = 32
_INTERRUPTED = "An approval of this write was cut short, and may have landed. Check before you approve again."

# The lists whose last read left writes unjudged, by home and filters.
_unfinished: set[tuple[object, ...]] = set()


def listing(owner: str | None, subsystem: Subsystem | None) -> ReviewList:
    own = homes.resolve(owner)
    profiles = homes.all_profiles(own)
    queues, errors, allowance = [], [], TimeBudget(SEARCH_SECONDS)
    for profile in [own] if owner else profiles:
        for each in [subsystem] if subsystem else write_queues.SUBSYSTEMS:
            try:
                queues.append(OpenQueue(profile, each, allowance))
            except LooseEndsError as error:
                errors.append(SourceError.of("pending", profile.name, error))
    waiting = [(queue, name) for queue in queues for name in queue.records]
    waiting.sort(key=lambda each: each[0].records[each[1]].created)
    items: list[ListedWrite] = []
    this_list = (own.home, owner, subsystem)
    is_hurried = len(waiting) > LONG_LIST and this_list not in _unfinished
    for queue, name in waiting[:MAX_ITEMS]:
        if is_hurried and len(items) >= TOP_ROWS:
            allowance.seconds = 0
        with suppress(LooseEndsError):  # It was decided a moment ago.
            items.append(_listed(queue, name))
    if all(item.state for item in items):
        _unfinished.discard(this_list)
    else:
        _unfinished.add(this_list)
    total = len(items) + len(waiting[MAX_ITEMS:])
    return ReviewList(
        items, total, sum(queue.skipped for queue in queues), [profile.name for profile in profiles], errors
    )


def read(key: WriteKey) -> WriteReview:
    queue = OpenQueue(homes.resolve(key.profile), key.subsystem)
    content = queue.content(key.id)
    return describe(queue, key.id, content, queue.judge(key.id, content))


def describe(queue: OpenQueue, name: str, content: bytes, found: Forecast) -> WriteReview:
    record, key = queue.records[name], queue.key(name)
    operations = [_operation(step, record.created.timestamp()) for step in found.steps]
    effect = [(file.label, diffs.changed_lines(file.diff)) for each in operations for file in each.files]
    # Hermes reads the id `all` as the whole queue.
    native = f"approve {name}" if name.isalnum() and name.lower() != "all" else "pending"
    return WriteReview(
        key.profile,
        key.subsystem,
        key.id,
        title=title_of(found.steps),
        action=record.action,
        origin=record.origin,
        since=record.created.timestamp(),
        state=found.state,
        reason=sentence(found.reason),
        warnings=[] if store.attempt(queue.profile, key) is None else [_INTERRUPTED],
        operations=operations,
        usage=MemoryUsage(*found.usage) if found.usage else None,
        can_approve=found.can_approve,
        deletes_files=any(step.deletes_files for step in found.steps),
        native_command=f"/{queue.subsystem} {native}" if queue.forecaster.obstacle else None,
        digest=record_digest(content) + record_digest(json.dumps(effect).encode()),
    )


def record_digest(content: bytes) -> str:
    """Makes the first half of a digest. The second is of the lines that the write would add and remove."""
    return hashlib.sha256(content).hexdigest()[:_DIGEST_HALF]


def sentence(text: str) -> str:
    return clip(" ".join(visible(text[: 2 * MAX_REASON_LENGTH]).split()), MAX_REASON_LENGTH)


def _listed(queue: OpenQueue, name: str) -> ListedWrite:
    content, since = queue.content(name), queue.records[name].created.timestamp()
    try:
        found = queue.judge(name, content)
    except OutOfTimeError:
        return ListedWrite(queue.profile.name, queue.subsystem, name, queue.title(content), since, None)
    return ListedWrite(queue.profile.name, queue.subsystem, name, title_of(found.steps), since, found.state)


def _operation(step: Step, staged_at: float) -> WriteOperation:
    files = [WriteDiff(sentence(edit.label), diffs.unified(edit)) for edit in step.edits]
    warnings = [sentence(warning) for warning in step.warnings]
    if step.replaces_text_of and step.replaces_text_of > staged_at:
        warnings.append("The file has changed since this was staged, and this replaces all of it.")
    return WriteOperation(visible(step.title), step.state, sentence(step.reason), warnings, files)
