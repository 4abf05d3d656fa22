"""One change to a repository: a block that holds its lock, saves before it destroys, and collects notes.

with changes.begin(checkout) as change:
    with change.step("branch", label, manifest, commits=[tip]):
        delete_the_branch()
    message = change.done("Deleted the branch.")
"""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..core import cache_files
from ..core.errors import LooseEndsError
from ..core.text import one_line, printable_name
from ..git import layout
from ..git.run import RefusedError
from . import archives, checkouts, running_git, store
from .archives import Contents, Manifest
from .checkouts import Checkout
from .store import Kind, Step

WAIT_SECONDS = 20


class HalfDoneError(RefusedError):
    """A step failed midway, and could not be rolled back. Its entry stays, and Undo restores it."""

    def __init__(self, cause: str, undo_id: str, words: str = "") -> None:
        how = f"Undo restores all of it: hermes loose-ends today undo {undo_id}"
        super().__init__("HALF_DONE", f"That stopped half-way: {cause} {how}", words)
        self.undo_id = undo_id


@dataclass
class Change:
    checkout: Checkout
    entry_id: str
    steps: list[Step] = field(default_factory=list)
    # Sentences that the owner must read, whether the change succeeds or not.
    notes: list[str] = field(default_factory=list)
    # The scratch folders whose work could not be rolled back.
    stuck: list[Path] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return self.checkout.folder

    @property
    def undo_id(self) -> str | None:
        return self.entry_id if any(step.kind != "files" for step in self.steps) else None

    @property
    def note(self) -> str:
        return "".join(f" {each}" for each in dict.fromkeys(self.notes))

    def at(self, folder: Path) -> "Change":
        """Gives the same change, for another worktree of the repository."""
        return replace(self, checkout=replace(self.checkout, folder=folder))

    def apart(self) -> "Change":
        """Gives a change with an entry of its own, for bytes that this one's Undo must not bring back."""
        return Change(replace(self.checkout, entry_id=None, is_tidy=False), new_id(), notes=self.notes)

    @contextmanager
    def step(
        self, kind: Kind, label: str, manifest: Manifest, contents: Contents | None = None, **facts: Any
    ) -> Iterator[Step]:
        """Saves a copy, and then lets the block destroy what that holds.

        If the block fails, the copy goes, unless something has changed. It adds to `facts` what it left.
        """
        from . import kinds

        step = self._save(kind, label, manifest, contents, "begun", facts)
        try:
            yield step
        except (OSError, LooseEndsError) as error:
            refusal = error if isinstance(error, LooseEndsError) else failure(error)
            if kinds.settle(self, step, is_live=True):
                raise HalfDoneError(refusal.detail, self.entry_id, getattr(error, "words", "")) from error
            raise refusal from None
        with suppress(LooseEndsError):  # It is done. The next run settles a step that says otherwise.
            store.update(self.checkout.profile, step, "done")

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Takes back the block's earlier steps if a later one is refused."""
        from . import undo

        try:
            yield
        except LooseEndsError as error:
            try:
                for step in reversed(self.steps):
                    undo.restore(self.apart(), step)
            except LooseEndsError:
                raise HalfDoneError(error.detail, self.entry_id) from error
            raise

    def keep(self, kind: Kind, label: str, manifest: Manifest, contents: Contents | None = None) -> Step:
        """Saves a copy of what git is about to lose by the way, or has just lost."""
        return self._save(kind, label, manifest, contents, "done", {})

    def note_facts(self, step: Step, **facts: Any) -> None:
        step.facts |= facts
        with suppress(LooseEndsError):  # Undo then goes by what git holds.
            store.update(self.checkout.profile, step, step.state)

    def forget(self, step: Step) -> None:
        self.steps[:] = [each for each in self.steps if each is not step]
        with suppress(LooseEndsError):
            store.erase_step(self.checkout.profile, step, "Its saved copy is no longer needed.")

    def done(self, summary: str, why_final: str | None = None) -> str:
        """Puts what was done in the history. Returns it with the notes, as the receipt."""
        checkout = self.checkout
        if not checkout.entry_id:
            with suppress(LooseEndsError):  # It is done, whatever cannot be said of it.
                store.describe(
                    checkout.profile, self.entry_id, checkout.repository, one_line(summary), why_final
                )
        return summary + self.note

    def _save(
        self, kind: Kind, label: str, manifest: Manifest, contents: Contents | None, state: store.State,
        facts: dict[str, Any],
    ) -> Step:  # fmt: skip
        checkout, label = self.checkout, printable_name(label)
        # The copy of a plain action goes by its undo id, so that it can be found by hand.
        key = new_id() if self.steps or checkout.entry_id else self.entry_id
        file = store.archive(checkout.profile, key)
        size = archives.save(checkout.folder, file, label, manifest, contents or Contents())
        files = len(manifest.entries)
        step = Step(
            key, self.entry_id, checkout.repository, kind, label, files, size, time.time(), state, facts
        )
        try:
            store.add(checkout.profile, step, checkout.is_tidy)
        except LooseEndsError:
            with suppress(OSError):
                file.unlink()
            raise
        self.steps.append(step)
        return step


@contextmanager
def begin(checkout: Checkout, *, settles: bool = True) -> Iterator[Change]:
    """Locks the repository for one change at a time, from any process.

    It first settles what a killed one left there. A refusal gains the notes.
    """
    from . import upkeep

    lock = checkouts.lock_of(checkout.profile, checkout.repository)
    if not lock.acquire(WAIT_SECONDS):
        name = printable_name(checkout.repository.name)
        raise RefusedError(
            "REPOSITORY_BUSY", f"Another action is still running in {name}. Try again shortly."
        )
    change = Change(checkout, checkout.entry_id or new_id())
    try:
        upkeep.settle(checkout.profile, checkout.repository, finishes_undos=settles)
        checkout.require_as_shown()
        with running_git.noted(checkout.profile, checkout.repository):
            yield change
    except LooseEndsError as error:
        error.detail += change.note
        error.args = (error.detail,)
        raise
    finally:
        lock.release()
        announce(checkout)


def announce(checkout: Checkout) -> None:
    """Tells the listings of a change, which may show in no file that they watch."""
    cache_files.send_signal(checkout.profile.data_folder, cache_files.REPOSITORIES)
    with suppress(OSError):
        os.utime(layout.common_dir(checkout.repository))


def new_id() -> str:
    return uuid.uuid4().hex


def failure(error: OSError) -> RefusedError:
    name = printable_name(error.filename or "a file")
    return RefusedError("NOT_WRITTEN", f"Cannot write {name}: {error.strerror or error}.")
