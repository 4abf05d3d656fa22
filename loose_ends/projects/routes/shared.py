"""What the Projects routes have in common: their errors, their parameters and running in the background."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, model_validator

from ...actions.callers import PAGE
from ...core.errors import InvalidInputError, LooseEndsError
from ...core.jobs import JobStarted, Progress
from ...core.text import plain
from ...core.web import JobRunner, new_router
from ...hermes import homes
from ..workbench import changes, checkouts
from ..workbench.changes import Shown
from ..workbench.checkouts import Checkout, Kind, reported

JOB_KIND = "projects"

Result = TypeVar("Result")
WorktreeId = Annotated[str | None, Query(description="A worktree's id; by default the project's own folder")]
DespiteWorker = Annotated[bool, Query(description="Go on although a kanban worker runs in the folder")]
Revision = Annotated[str | None, Query(description="One that git-status gave; 409 if the folder has another")]
OnBranch = Annotated[str | None, Query(description="The branch of git-status; 409 if another is checked out")]


class Body(BaseModel):
    """Strict, so that the text "false" is never taken for true."""

    model_config = ConfigDict(strict=True)

    @model_validator(mode="before")
    @classmethod
    def _names_no_worktree(cls, given: object) -> object:
        """Refuses a `worktree` in the body.

        Ignoring it, as any other unknown field is, would act on the wrong folder.
        """
        if isinstance(given, dict) and given.get("worktree"):
            raise ValueError("worktree belongs in the query, and not in the body")
        return given


@dataclass(frozen=True)
class _Where:
    name: str
    worktree: WorktreeId = None
    despite_worker: DespiteWorker = False

    def checkout(self) -> Checkout:
        return checkouts.locate(homes.current(), self.name, self.worktree, self.despite_worker)


@dataclass(frozen=True)
class _Runner(JobRunner):
    def __call__(self, work: Callable[[Progress], Result]) -> Result | JobStarted:
        return self.run(homes.current().data_folder, JOB_KIND, work)


Where = Annotated[_Where, Depends()]
Runner = Annotated[_Runner, Depends()]


def change(checkout: Checkout, work: Callable[[Checkout], Result], shown: Shown | None = None) -> Result:
    return changes.in_folder(PAGE, checkout, work, shown)


def attempt(
    kind: type[Kind], checkout: Checkout, work: Callable[[Checkout], Kind], shown: Shown | None = None
) -> Kind:
    return change(checkout, lambda there: reported(kind, lambda: work(there)), shown)


def change_all(name: str, work: Callable[[], Result]) -> Result:
    return changes.in_projects(homes.current(), PAGE, name, work)


def respond(error: LooseEndsError) -> Response:
    text = plain(error.detail)
    detail = error.body()["detail"] if isinstance(error, InvalidInputError) else text
    return JSONResponse({"success": False, "detail": detail, "error": text, "code": error.code}, error.status)


def router(prefix: str, bad_input_is_400: bool = False) -> APIRouter:
    def with_400(error: LooseEndsError) -> Response:
        return respond(LooseEndsError("INVALID_BODY", error.detail, 400) if error.status == 422 else error)

    return new_router(prefix, with_400 if bad_input_is_400 else respond)
