"""A plan of steps, made before anything changes, and its run."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TypeAlias

from ..core.errors import LooseEndsError
from ..core.jobs import Progress
from ..core.locks import Lock
from ..core.text import short_path
from ..hermes.homes import Profile
from ..hermes.host import plugins
from .models import Step


@dataclass(frozen=True)
class Task:
    step: Step
    work: Callable[[], None] | None = None
    # It is not started if one of these has not succeeded.
    needs: Sequence["Task"] = ()

    @property
    def is_blocked(self) -> bool:
        return any(each.step.state in ("failed", "not_done") for each in self.needs)


Plan: TypeAlias = list[Task]


def planned(profile: Profile, make: Callable[[], Plan]) -> Plan:
    """Plans a profile's steps. A profile that cannot be read costs only its own."""
    try:
        return make()
    except (LooseEndsError, OSError) as error:
        detail = "check its config and its plugins folder"
        step = Step(profile=profile.name, action="check", state="failed", detail=detail, error=_words(error))
        return [Task(step)]


def run(profile: Profile, plan: Plan, dry_run: bool, progress: Progress) -> list[Step]:
    """Runs the plan.

    A failure costs only the steps that need it. After Ctrl-C, the rest are marked as not done.
    """
    waiting = [task for task in plan if task.work]
    if any(task.step.action in ("enable", "disable") for task in waiting):
        plugins.require_hermes()
    if dry_run:
        for task in waiting:
            task.step.state = "not_done" if task.is_blocked else "planned"
    elif waiting:
        with alone(profile, "setup"):
            _run_all(waiting, progress)
    return [task.step for task in plan]


def alone(profile: Profile, name: str) -> AbstractContextManager[None]:
    busy = LooseEndsError("ALREADY_RUNNING", f"Another {name} is running. Try again when it ends.", 409)
    return Lock(profile.data_folder, name).held(0, busy)


def _run_all(waiting: Plan, progress: Progress) -> None:
    is_interrupted = False
    for number, task in enumerate(waiting):
        step = task.step
        # The work fills this again, with what it really does.
        step.files.clear()
        step.state = "not_done"
        if is_interrupted or task.is_blocked or not task.work:
            continue
        try:
            progress(number + 1, len(waiting))
            task.work()
            step.state = "done"
        except (LooseEndsError, OSError) as error:
            step.state, step.error = "failed", _words(error)
        except KeyboardInterrupt:
            step.state, step.error, is_interrupted = "failed", "It was interrupted.", True


def _words(error: LooseEndsError | OSError) -> str:
    if isinstance(error, LooseEndsError):
        return error.detail
    where = error.filename2 or error.filename
    return f"{error.strerror}: {short_path(where)}" if isinstance(where, str) else str(error.strerror)
