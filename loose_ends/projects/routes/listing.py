"""The list, and what concerns all projects."""

from typing import Annotated

from fastapi import Query

from ...core.errors import LooseEndsError
from ...core.jobs import JobStarted
from ...core.web import MAY_RUN_BEHIND
from ...git.run import RefusedError
from ...hermes import homes
from .. import history, service
from ..history import Copy, History
from ..models import Project, ProjectList, Refreshed
from ..syncing import sync, sync_all
from ..syncing.sync_all import Running, Synced
from . import shared
from .shared import Body, DespiteWorker, Runner, change_all

router = shared.router("/projects")


class Upstream(Body):
    remote: str | None = None
    branch: str | None = None


@router.get("")
def list_projects(
    q: Annotated[str, Query(description="Words in the name, path, remote or branch")] = "",
    risk: Annotated[str | None, Query(description=", ".join(service.FILTERS))] = None,
    page: int = 1,
    page_size: Annotated[int, Query(description="9, 21 or 27")] = 21,
) -> ProjectList:
    """A page of the last sweep, at once. If that is old, a new one starts behind it."""
    return service.page(homes.current(), q, risk, page, page_size)


@router.post("/refresh", responses=MAY_RUN_BEHIND)
def refresh_projects(run: Runner) -> Refreshed | JobStarted:
    """Sweep every watch path now."""
    return run(lambda progress: service.refresh(homes.current(), progress))


@router.post("/fetch-all", responses=MAY_RUN_BEHIND)
def fetch_all(run: Runner, given: Upstream | None = None) -> Synced | JobStarted:
    """Fetch every project, side by side."""
    remote = valid(given).remote
    return run(lambda progress: sync_all.fetch_all(homes.current(), [], remote, progress))


@router.post("/pull-all", responses=MAY_RUN_BEHIND)
def pull_all(
    run: Runner, given: Upstream | None = None, despite_worker: DespiteWorker = False
) -> Synced | JobStarted:
    """Fast-forward every clean project, side by side."""
    asked = valid(given)
    return run(
        lambda progress: change_all(
            "pull",
            lambda: sync_all.pull_all(
                homes.current(), [], asked.remote, asked.branch, despite_worker, progress
            ),
        )
    )


@router.get("/sync/running")
def running_syncs() -> Running:
    """The projects that hold up a Fetch all or a Pull all."""
    return sync_all.running()


@router.delete("/sync/running")
def cancel_syncs() -> Running:
    """Cancel them. Their results say which projects were done."""
    return sync_all.cancel()


@router.get("/undo/copies")
def list_history() -> History:
    """What Loose Ends did to repositories in the last 14 days, watched or not."""
    return history.listed(homes.current())


@router.delete("/undo/copies/{undo_id}")
def erase_copy(undo_id: str) -> Copy:
    """Erase an entry and its saved copies for good."""
    return change_all("erase", lambda: history.erase(homes.current(), undo_id))


@router.get("/{name}")
def get_project(name: str) -> Project:
    """One project, scanned now. Here and below, `name` is its id, or its name while that is unique."""
    return service.fresh(homes.current(), name)


@router.put("/{name}/favourite")
def add_favourite(name: str) -> Project:
    """Keep it at the top of the list."""
    return service.set_favourite(homes.current(), name, True)


@router.delete("/{name}/favourite")
def remove_favourite(name: str) -> Project:
    """Let it take its usual place."""
    return service.set_favourite(homes.current(), name, False)


def valid(given: Upstream | None) -> Upstream:
    asked = given or Upstream()
    try:
        sync.require_valid(asked.remote, asked.branch)
    except RefusedError as error:
        raise LooseEndsError(error.code, error.detail, 400) from error
    return asked
