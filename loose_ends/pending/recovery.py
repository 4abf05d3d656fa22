"""One decision at a time in each queue, and what to do with a claim whose process died.

Before Hermes is called, the hashes that its files have and will have are stored. They tell afterwards whether
the write landed, so a record is put back only if it did not.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from ..core.errors import LooseEndsError, reason_of
from ..core.locks import Lock
from ..core.text import short_path
from ..hermes.approvals import write_queues
from ..hermes.approvals.claims import Claim
from ..hermes.approvals.forecast.models import RefusalError, Writes, read_text
from ..hermes.approvals.write_queues import Subsystem
from ..hermes.homes import Profile
from . import store
from .review_models import WriteKey
from .store import Expected

WAIT_SECONDS = 10


@contextmanager
def deciding(profile: Profile, subsystem: Subsystem, wait: float = WAIT_SECONDS) -> Iterator[None]:
    lock = Lock(profile.data_folder, f"pending-{profile.name}-{subsystem}")
    folder = write_queues.queue_folder(profile, subsystem)
    busy = LooseEndsError("QUEUE_BUSY", "Another decision in this queue is running. Try again.", 503)
    with lock.held(wait, busy):
        try:
            # The lock ends with its holder, so any claim found now was abandoned.
            for name in write_queues.read_queue(profile, subsystem).claimed:
                _settle(profile, WriteKey(profile.name, subsystem, name), Claim(folder, name))
            yield
        except OSError as error:
            where = short_path(error.filename or folder)
            detail = f"Cannot change {where}: {reason_of(error)}. Check permissions and free space."
            raise LooseEndsError("QUEUE_UNWRITABLE", detail) from error


def recover_if_idle(profile: Profile, subsystem: Subsystem) -> None:
    try:
        with deciding(profile, subsystem, wait=0):
            pass
    except LooseEndsError as error:
        if error.code != "QUEUE_BUSY":
            raise


def _settle(profile: Profile, key: WriteKey, claim: Claim) -> None:
    """Ends a claim by what the files show. If they cannot tell, the attempt stays on record as a warning."""
    expected = store.attempt(profile, key)
    found = progress(expected or {})
    if found == "landed":
        claim.discard()
    else:
        claim.put_back()
    if expected is not None and found != "unclear":
        store.end_attempt(profile, key)


def expect(writes: Writes) -> Expected:
    return {str(path): (_on_disk(path), _hash(text)) for path, text in writes.items()}


def progress(expected: Expected) -> Literal["untouched", "landed", "unclear"]:
    now = {path: _on_disk(Path(path)) for path in expected}
    if expected and all(now[path] == before for path, (before, _) in expected.items()):
        return "untouched"
    if expected and all(now[path] == after for path, (_, after) in expected.items()):
        return "landed"
    return "unclear"


def _on_disk(path: Path) -> str | None:
    try:
        return _hash(read_text(path))
    except RefusalError:
        return "not text"


def _hash(text: str | None) -> str | None:
    if text is None:
        return None
    as_read = text.replace("\r\n", "\n").replace("\r", "\n")
    return hashlib.sha256(as_read.encode("utf-8", "surrogatepass")).hexdigest()
