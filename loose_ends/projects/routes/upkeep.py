"""Ignoring a risk, and tidying up."""

from pydantic import Field

from ...actions.callers import PAGE
from ...core.jobs import JobStarted
from ...core.web import MAY_RUN_BEHIND
from ...hermes import homes
from .. import service
from ..models import RiskKind
from ..scanning import ignores
from ..scanning.ignores import IgnoredRisk, IgnoredRisks
from ..tidying import tidy, tidy_plan
from ..tidying.tidy import Tidied, TidyUndone
from ..tidying.tidy_plan import TidyPlan
from ..workbench import changes
from . import shared
from .shared import Body, Runner, change_all

router = shared.router("/projects")


class Tidying(Body):
    ids: list[str] = Field(description="Those of the plan's leftovers that should go")


class TidyUndo(Body):
    undo_id: str | None = Field(None, description="By default the last tidy")


@router.get("/risks/ignored")
def list_ignored_risks() -> IgnoredRisks:
    """The risks that are ignored until they grow, in all projects."""
    return ignores.listed(homes.current())


@router.put("/{name}/ignored/{kind}")
def ignore_risk(name: str, kind: RiskKind) -> IgnoredRisk:
    """Keep one risk of this project off Today until it grows."""
    project = service.find(profile := homes.current(), name)
    return change_all(project.id, lambda: ignores.add(profile, project, kind))


@router.delete("/{name}/ignored/{kind}")
def stop_ignoring_risk(name: str, kind: RiskKind) -> IgnoredRisks:
    """Let it count again."""
    project = service.find(profile := homes.current(), name)
    return change_all(project.id, lambda: ignores.remove(profile, project, kind))


@router.post("/tidy/plan", responses=MAY_RUN_BEHIND)
def plan_tidy(run: Runner) -> TidyPlan | JobStarted:
    """The merged branches and finished worktrees of all projects. Changes nothing."""
    return run(lambda progress: tidy_plan.read(homes.current(), [], progress))


@router.post("/tidy", responses=MAY_RUN_BEHIND)
def run_tidy(given: Tidying, run: Runner) -> Tidied | JobStarted:
    """Remove those of them that are named and have not changed since, saving a copy of each."""
    return run(
        lambda progress: change_all("tidy", lambda: tidy.run(homes.current(), [], given.ids, progress))
    )


@router.post("/tidy/undo", responses=MAY_RUN_BEHIND)
def undo_tidy(run: Runner, given: TidyUndo | None = None) -> TidyUndone | JobStarted:
    """Put back all that a tidy removed."""
    entry_id = tidy.to_undo(profile := homes.current(), given.undo_id if given else None)
    return run(lambda progress: TidyUndone(*changes.undo(profile, PAGE, entry_id, progress=progress)))
