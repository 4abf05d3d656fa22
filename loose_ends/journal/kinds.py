"""The table of the kinds of step: how each is taken back, read back, and judged after a failure."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from ..core.errors import LooseEndsError
from ..core.text import some
from . import archives, branches, files, half_done, remotes, stashes, store, worktrees
from .changes import Change
from .restoring import Restoring
from .store import Kind, Step


class Handling(NamedTuple):
    # What it did, before its label.
    verb: str
    restore: Callable[[Restoring], None]
    # Reads back what is not as it was before the step.
    differing: Callable[[Restoring], list[str]]
    # Whether a step that failed or was killed has taken effect. By default, if anything differs.
    has_happened: Callable[[Restoring], bool] | None = None
    # Its scratch folder rolls it back, so what differs after a failure is another's write.
    rolls_back: bool = False


HANDLING: dict[Kind, Handling] = {
    "discard": Handling("Discarded", files.restore_discard, files.differing, rolls_back=True),
    "files": Handling("Saved", files.restore_bytes, files.differing_bytes),
    "worktree": Handling("Removed", worktrees.restore, worktrees.differing, worktrees.is_removed, True),
    "pruned": Handling("Pruned", worktrees.restore_record, worktrees.missing_of_record),
    "branch": Handling("Deleted", branches.restore, branches.differing, branches.is_deleted),
    "moved": Handling("Moved", branches.move_back, branches.not_moved_back, branches.has_moved),
    "stash": Handling("Dropped", stashes.restore, stashes.differing),
    "operation": Handling("Saved", half_done.restore, half_done.differing, half_done.has_gone_on),
    "remote": Handling("Removed", remotes.restore, remotes.differing),
}


def in_words(steps: list[Step]) -> str:
    """Says what the steps of an action did, where the action itself did not."""
    first = steps[0]
    said = f"{HANDLING[first.kind].verb} {some([step.label for step in steps])}"
    if first.kind == "moved":
        said += f" by a {first.facts['what']}"
    return (
        f"{said}. It was interrupted, and may not have been done." if was_interrupted(steps) else f"{said}."
    )


def was_interrupted(steps: list[Step]) -> bool:
    return any(step.state == "begun" or step.facts.get("was_interrupted") for step in steps)


@contextmanager
def opened(change: Change, step: Step) -> Iterator[Restoring]:
    file = store.archive(change.checkout.profile, step.id)
    # A merge needs no copy, and an earlier release saved none.
    if step.kind == "moved" and not file.exists():
        yield Restoring(change, step, None)
        return
    with archives.opened(file) as archive:
        yield Restoring(change, step, archive)


def settle(change: Change, step: Step, *, is_live: bool) -> bool:
    """Keeps a step that failed or was killed if it has changed anything, and else forgets it. Says which."""
    handling, has_happened = HANDLING[step.kind], True
    if is_live and handling.rolls_back:
        has_happened = bool(change.stuck)
    else:
        with suppress(LooseEndsError, OSError), opened(change, step) as undo:  # In doubt, the copy stays.
            has_happened = bool((handling.has_happened or handling.differing)(undo))
    if not has_happened:
        change.forget(step)
    elif not change.stuck:
        with suppress(LooseEndsError):
            store.update(change.checkout.profile, step, "done")
    return has_happened
