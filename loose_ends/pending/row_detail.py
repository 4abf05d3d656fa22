"""A queue's row in detail: with review on, its oldest write as a diff, to approve or reject there."""

from typing import cast

from ..core.details import Block, Detail, DiffBlock, TextBlock, facts
from ..core.errors import LooseEndsError
from ..core.items import Action, Item
from ..hermes import homes
from ..hermes.approvals import Subsystem
from ..hermes.homes import Profile
from ..sources import Outcome, UndoToken
from . import decisions, review, setting
from .queues import OpenQueue
from .review_models import WriteKey, WriteReview

_REVIEW_OFF = "Review is off, so what they say is not read here. Switch it on in the Pending tab."


def describe(own: Profile, item: Item) -> Detail:
    if not setting.read(own).enabled:
        return Detail([TextBlock(None, f"{item.detail}."), TextBlock(None, _REVIEW_OFF)])
    queue = OpenQueue(*_queue_of(item))
    for name in queue.records:
        content = queue.content(name)
        write = review.describe(queue, name, content, queue.judge(name, content))
        return Detail(_blocks(write, len(queue.records)), _actions(write))
    return Detail([TextBlock(None, "These have been decided elsewhere.")])


def decide(own: Profile, item: Item, action: Action, text: str | None, note: str | None) -> Outcome:
    setting.require_on(own)
    profile, subsystem = _queue_of(item)
    verb, _, rest = action.id.partition("/")
    name, _, digest = rest.rpartition("/")
    key = WriteKey(profile.name, subsystem, name)
    if verb == "approve":
        return Outcome(decisions.approve(key, digest).message)
    return Outcome(decisions.reject(key).message, vars(key))


def restore(own: Profile, token: UndoToken) -> str:
    setting.require_on(own)
    try:
        return decisions.restore(WriteKey(**token)).message
    except LooseEndsError as error:
        raise LooseEndsError("TOO_LATE", error.detail, 409) if error.status == 404 else error from None


def _queue_of(item: Item) -> tuple[Profile, Subsystem]:
    return homes.resolve(item.owner), cast(Subsystem, item.id.rpartition("/")[2])


def _blocks(write: WriteReview, waiting: int) -> list[Block]:
    heading = f"The oldest of {waiting:,}" if waiting > 1 else None
    doubts = [*([] if write.state == "applicable" else [write.reason]), *write.warnings]
    doubts += [warning for operation in write.operations for warning in operation.warnings]
    blocks: list[Block] = [
        TextBlock(heading, write.title),
        *(TextBlock(None, each, "warning") for each in doubts),
    ]
    blocks += [DiffBlock(file.label, file.diff) for operation in write.operations for file in operation.files]
    usage = write.usage and f"{write.usage.after:,} of {write.usage.limit:,} characters"
    about = facts(("Memory afterwards", usage), ("To approve, type in a chat", write.native_command))
    return [*blocks, about] if about.facts else blocks


def _actions(write: WriteReview) -> tuple[Action, ...]:
    """Their ids name the write and what it would change, so they cannot reach anything that was not shown."""
    shown = f"{write.id}/{write.digest}"
    loss = "It deletes files, and cannot be undone." if write.deletes_files else "It cannot be undone."
    approve = Action(
        f"approve/{shown}", "Approve", "post", verb="done", is_recommended=write.state == "applicable",
        confirmation=f"Approve “{write.title}”? {loss}",
    )  # fmt: skip
    reject = Action(f"reject/{shown}", "Reject", "post", verb="dismiss", can_undo=True)
    return (approve, reject) if write.can_approve else (reject,)
