"""A queue's row in detail: with review on, its oldest write as a diff, to approve or reject there."""

from dataclasses import replace
from typing import cast

from ..actions import path, words
from ..actions.callers import PAGE
from ..core.details import Block, Detail, DiffBlock, TextBlock, facts
from ..core.errors import LooseEndsError
from ..core.items import Action, Item
from ..hermes import homes
from ..hermes.approvals.write_queues import SUBSYSTEMS, Subsystem
from ..hermes.homes import Profile
from ..sources import Choice, Outcome, UndoToken
from . import decisions, recovery, review, setting, store
from .items import SOURCE
from .queues import OpenQueue
from .review_models import Decision, WriteKey, WriteReview

_REVIEW_OFF = "Review is off, so what they say is not read here. Switch it on in the Pending tab."
# A queue's action has its write's digest in its id, and `decisions` checks that while it holds the record.
_APPROVE = Action("approve", "Approve", "post", verb="done", must_read="nothing")
_REJECT = Action("reject", "Reject", "post", verb="dismiss", can_undo=True, must_read="nothing")
_RESTORE = Action("restore", "Restore", "post", can_undo=True, must_read="nothing")


def describe(profile: Profile, item: Item) -> Detail:
    if not setting.read(profile).enabled:
        return Detail([TextBlock(None, f"{item.detail}."), TextBlock(None, _REVIEW_OFF)])
    queue = OpenQueue(*_queue_of(item))
    for name in queue.records:
        content = queue.content(name)
        write = review.describe(queue, name, content, queue.judge(name, content))
        return Detail(_blocks(write, len(queue.records)), _actions(write))
    return Detail([TextBlock(None, "These have been decided elsewhere.")])


def find_write(profile: Profile, item_id: str) -> Item | None:
    """Finds a write that waits, whose revision is its digest, or else one that was rejected."""
    setting.require_on(profile)
    owner, subsystem, name = item_id.removeprefix("pending:").split("/", 2)
    if subsystem not in SUBSYSTEMS:
        return None
    key = WriteKey(owner, subsystem, name)
    item = Item(item_id, "pending", "needs_you", owner, "", "", 0, (_APPROVE, _REJECT, _RESTORE))
    try:
        # Another process may be deciding on it, or may have died doing so.
        with recovery.deciding(homes.resolve(owner), subsystem):
            write = review.read(key)
    except LooseEndsError as error:
        if error.status != 404:
            raise
        titles = [each.title for each in store.rejected(profile).items if _key_of(each) == key]
        # `decisions` says why there is nothing to decide.
        return replace(item, title=titles[0] if titles else "", revision="decided")
    # An approval applies to the digest that was shown, so there it has to be given.
    return replace(
        item,
        title=write.title,
        revision=write.digest,
        actions=(replace(_APPROVE, must_read="row"), _REJECT, _RESTORE),
    )


def decide(profile: Profile, item: Item, choice: Choice) -> Outcome:
    """Approves, rejects or restores a write. The outcome's `result` is the decision."""
    setting.require_on(profile)
    owner, subsystem, *write = item.id.removeprefix("pending:").split("/", 2)
    # A queue's actions name their write.
    verb, _, named = choice.action.id.partition("/")
    name, digest = (write[0], str(item.revision)) if write else named.rpartition("/")[::2]
    key = WriteKey(owner, cast(Subsystem, subsystem), name)
    if verb == "approve":
        done = decisions.approve(key, digest)
        return Outcome(
            done.message, why_final="Hermes has applied it, so that cannot be undone.", result=done
        )
    done = decisions.reject(key) if verb == "reject" else decisions.restore(key)
    return Outcome(done.message, vars(key) if verb == "reject" else {"restored": vars(key)}, result=done)


def restore(profile: Profile, token: UndoToken) -> Outcome:
    setting.require_on(profile)
    try:
        if "restored" in token:
            return Outcome(decisions.reject(WriteKey(**token["restored"])).message)
        return Outcome(decisions.restore(WriteKey(**token)).message)
    except LooseEndsError as error:
        raise LooseEndsError("TOO_LATE", error.detail, 409) if error.status == 404 else error from None


def decide_on(key: WriteKey, action_id: str, digest: str | None = None) -> Decision:
    """Decides on a write for Pending's own routes.

    They say whether the write changed or what it would change.
    """
    item_id = f"pending:{key.profile}/{key.subsystem}/{key.id}"
    request = path.Request(PAGE, item_id, lambda item: words.by_id(item, action_id, None, None), digest)
    try:
        decision: Decision = path.perform(homes.current(), SOURCE, request).result
    except path.UnreadError:
        queue = OpenQueue(homes.resolve(key.profile), key.subsystem)
        raise decisions.changed(queue.content(key.id), digest or "") from None
    return decision


def _key_of(write: WriteKey) -> WriteKey:
    return WriteKey(write.profile, write.subsystem, write.id)


def _queue_of(item: Item) -> tuple[Profile, Subsystem]:
    return homes.resolve(item.owner), cast(Subsystem, item.id.split("/")[1])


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
    """Gives a write's actions.

    Their ids name the write and what it would change, so they cannot reach anything that was not shown.
    """
    shown = f"{write.id}/{write.digest}"
    loss = "It deletes files, and cannot be undone." if write.deletes_files else "It cannot be undone."
    approve = replace(
        _APPROVE, id=f"approve/{shown}", is_recommended=write.state == "applicable",
        confirmation=f"Approve “{write.title}”? {loss}",
    )  # fmt: skip
    reject = replace(_REJECT, id=f"reject/{shown}")
    return (approve, reject) if write.can_approve else (reject,)
