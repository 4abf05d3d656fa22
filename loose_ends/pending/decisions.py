"""Approve, reject and restore. Only the page can decide: a command can at most undo a rejection."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..core.errors import LooseEndsError
from ..core.text import short_path
from ..hermes import homes
from ..hermes.approvals import approval_code, claims, write_queues
from ..hermes.approvals.claims import Claim
from ..hermes.approvals.forecast.models import Forecast
from ..hermes.approvals.write_queues import Subsystem
from ..hermes.homes import Profile
from . import recovery, review, store
from .queues import OpenQueue, not_waiting, payload_of, subjects_of
from .review_models import Decision, Decisions, LeftAlone, WriteKey, WriteReview


def approve(key: WriteKey, digest: str) -> Decision:
    with _open(key.profile, key.subsystem) as queue:
        with _claimed(queue, key.id) as (claim, content):
            found = queue.judge(key.id, content)
            _require_as_shown(review.describe(queue, key.id, content, found), content, digest)
            payload = payload_of(content)
            assert isinstance(payload, dict)
            expected = recovery.expect(found.writes)
            store.note_attempt(queue.profile, key, expected)
        # From here on the claim goes back only when it is known that the write did not land.
        refusal = approval_code.apply(queue.profile, key.subsystem, payload)
        progress = recovery.progress(expected)
        # Hermes can fail in its bookkeeping, after the write itself.
        is_done = refusal is None or progress == "landed"
        if is_done:
            claim.discard()
        else:
            claim.put_back()
        if is_done or progress == "untouched" or not expected:
            with suppress(LooseEndsError):  # The outcome matters more than the note.
                store.end_attempt(queue.profile, key)
    if not is_done:
        detail = f"Hermes refused it, and it is still waiting: {review.sentence(refusal or '').rstrip('.')}."
        if expected and progress != "untouched":
            detail += f" Files have changed all the same. {_check(found)}"
        raise LooseEndsError("APPROVAL_REFUSED", detail, 422)
    return _approved(queue.profile, key, found, progress)


def reject(key: WriteKey) -> Decision:
    with _open(key.profile, key.subsystem) as queue:
        _reject(queue, key.id)
    return Decision.of(key, "rejected", f"Rejected. A copy is kept for {store.KEPT_DAYS} days.")


def restore(key: WriteKey) -> Decision:
    with _open(key.profile, key.subsystem) as queue:
        _restore(queue, key.id)
    return Decision.of(key, "restored", "It is waiting again.")


def reject_obsolete(keys: list[WriteKey]) -> Decisions:
    """Rejects the writes that are stale or duplicates.

    Each is judged again first, since the list that named it may be old.
    """

    def reject_if_obsolete(queue: OpenQueue, name: str) -> None:
        if queue.judge(name, queue.content(name)).state not in ("stale", "duplicate"):
            raise LooseEndsError("NOT_OBSOLETE", "It is not stale or a duplicate now.", 409)
        _reject(queue, name)

    return _each(keys, reject_if_obsolete)


def restore_many(keys: list[WriteKey]) -> Decisions:
    return _each(keys, _restore)


@contextmanager
def _open(owner: str, subsystem: Subsystem) -> Iterator[OpenQueue]:
    profile = homes.resolve(owner)
    with recovery.deciding(profile, subsystem):
        yield OpenQueue(profile, subsystem)


@contextmanager
def _claimed(queue: OpenQueue, name: str) -> Iterator[tuple[Claim, bytes]]:
    """Claims a record, and gives it with its bytes.

    The bytes are read after the rename, so nothing can change them between the check and their use.
    """
    if name not in queue.records:
        raise not_waiting(name)
    try:
        claim = Claim(queue.folder, name).take()
    except FileNotFoundError:
        raise not_waiting(name) from None
    try:
        yield claim, write_queues.read_content(claim.path)
    except Exception:
        claim.put_back()
        raise


def changed(content: bytes, digest: str) -> LooseEndsError:
    """Says which part of a stale digest no longer holds."""
    if not digest.startswith(review.record_digest(content)):
        detail = "The write has changed since it was shown, so nothing was applied. Read it again."
        return LooseEndsError("WRITE_CHANGED", detail, 409)
    detail = "What it would change is no longer what was shown, so nothing was applied. Read it again."
    return LooseEndsError("TARGET_CHANGED", detail, 409)


def _require_as_shown(now: WriteReview, content: bytes, digest: str) -> None:
    if digest != now.digest:
        raise changed(content, digest)
    if now.native_command:
        detail = f"{now.reason} In a chat of {now.profile}, type: {now.native_command}"
        raise LooseEndsError("APPROVAL_UNAVAILABLE", detail, 501)
    if not now.can_approve:
        raise LooseEndsError("NOT_APPLICABLE", f"Not approved. {now.reason}", 422)


def _approved(profile: Profile, key: WriteKey, found: Forecast, progress: str) -> Decision:
    if progress == "untouched" or not (found.writes or found.state == "unknown"):
        return Decision.of(key, "unchanged", "Approved. Hermes had nothing to change.")
    if found.writes and progress != "landed":
        message = f"Hermes applied it, but the result is not the one shown. {_check(found)}"
        return Decision.of(key, "applied_differently", message)
    if not found.writes:
        return Decision.of(key, "applied", f"Approved, and Hermes reports success. {_check(found)}")
    outside = [path for path in found.writes if not path.resolve().is_relative_to(profile.home.resolve())]
    where = f"{short_path(outside[0].resolve().parent)}, outside {key.profile}" if outside else key.profile
    return Decision.of(key, "applied", review.sentence(f"Approved and written in {where}."))


def _check(found: Forecast) -> str:
    return review.sentence(f"Check {subjects_of(found.steps)}.")


def _reject(queue: OpenQueue, name: str) -> None:
    with _claimed(queue, name) as (claim, content):
        store.keep(queue.profile, queue.key(name), queue.title(content), content)
        claim.discard()


def _restore(queue: OpenQueue, name: str) -> None:
    content = store.kept(queue.profile, queue.key(name))
    if content is None:
        detail = f"No copy of that write is kept. Copies last {store.KEPT_DAYS} days, or until restored."
        raise LooseEndsError("COPY_NOT_FOUND", detail, 404)
    is_taken = os.path.lexists(queue.folder / f"{name}.json")
    if is_taken and not (name in queue.records and queue.content(name) == content):
        raise LooseEndsError("ID_TAKEN", "Another write with this id is waiting. Decide on it first.", 409)
    if not is_taken:
        claims.stage_again(queue.folder, name, content)
    store.drop_copy(queue.profile, queue.key(name), content)


def _each(keys: list[WriteKey], decide: Callable[[OpenQueue, str], None]) -> Decisions:
    queues: dict[tuple[str, Subsystem], list[WriteKey]] = defaultdict(list)
    for key in dict.fromkeys(keys):
        queues[key.profile, key.subsystem].append(key)
    faults: dict[WriteKey, str | None] = {}
    for (owner, subsystem), listed in queues.items():
        try:
            with _open(owner, subsystem) as queue:
                for key in listed:
                    faults[key] = _fault(decide, queue, key.id)
        except LooseEndsError as error:
            faults |= {key: error.detail for key in listed if key not in faults}
    return Decisions(
        [key for key, fault in faults.items() if not fault],
        [LeftAlone(key.profile, key.subsystem, key.id, fault) for key, fault in faults.items() if fault],
    )


def _fault(decide: Callable[[OpenQueue, str], None], queue: OpenQueue, name: str) -> str | None:
    try:
        decide(queue, name)
    except LooseEndsError as error:
        return error.detail
    return None
