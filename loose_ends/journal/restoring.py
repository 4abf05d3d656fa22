"""What a kind of step is handed in order to take one back."""

from dataclasses import dataclass
from pathlib import Path

from ..core.text import printable_name, some
from ..git.run import RefusedError
from . import store
from .archives import Archive, Manifest
from .changes import Change
from .store import Step


@dataclass
class Restoring:
    # The undo's own change, which saves what the undo itself replaces.
    change: Change
    step: Step
    # None for a step that needs no copy.
    copy: Archive | None

    def __post_init__(self) -> None:
        # An earlier try has got some of the way, so the repository is no longer as the step left it.
        self.is_resumed = self.step.state in ("restoring", "half_restored")

    @property
    def archive(self) -> Archive:
        assert self.copy, f"A step of the kind {self.step.kind} has a copy"
        return self.copy

    @property
    def manifest(self) -> Manifest:
        return self.archive.manifest

    @property
    def folder(self) -> Path:
        """Gives the checkout that the step was made in."""
        return Path(self.manifest.folder)

    def begin(self) -> None:
        """Comes after the checks and before the first write, so that the next run can finish after a kill."""
        store.update(self.change.checkout.profile, self.step, "restoring")

    def call_off(self) -> None:
        """Notes that what it had begun is rolled back whole."""
        store.update(self.change.checkout.profile, self.step, "done")


def refuse_newer(paths: list[str]) -> None:
    if paths:
        detail = (
            f"Nothing was restored, since there is newer work in {some(list(map(printable_name, paths)))}."
        )
        raise RefusedError("NEWER_WORK", detail)
