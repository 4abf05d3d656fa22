"""Routers whose every failure has the shape `{detail, code}`. We own no app, so the route class does it."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.routing import compile_path
from starlette.types import Message

from . import jobs
from .errors import InvalidInputError, LooseEndsError, as_known
from .text import one_line

MAX_BODY_BYTES = 2 * 1024 * 1024
MAY_RUN_BEHIND: dict[int | str, dict[str, Any]] = {202: {"model": jobs.JobStarted}}

Result = TypeVar("Result")


@dataclass(frozen=True)
class FieldProblem:
    field: str
    message: str


@dataclass(frozen=True)
class ErrorBody:
    detail: str | list[FieldProblem]
    code: str


@dataclass(frozen=True)
class JobRunner:
    """The `background` parameter of a route whose work can be slow."""

    response: Response
    background: Annotated[bool, Query(description="Answer 202 with a job at once")] = False
    job_id: Annotated[
        str | None,
        Query(pattern="^[0-9a-f]{32}$", description="Your own id for it, in case the answer is lost"),
    ] = None

    def run(
        self, folder: Path, kind: str, work: Callable[[jobs.Progress], Result]
    ) -> Result | jobs.JobStarted:
        if not self.background:
            return work(jobs.unwatched)
        self.response.status_code = 202
        return jobs.start(folder, kind, work, self.job_id)


Jobs = Annotated[JobRunner, Depends()]


def _as_response(error: LooseEndsError) -> Response:
    return JSONResponse(error.body(), error.status)


def new_router(prefix: str = "", respond: Callable[[LooseEndsError], Response] = _as_response) -> APIRouter:
    failure = {"model": ErrorBody, "description": "A readable detail and a stable code"}
    route_class = type("Route", (_Route,), {"respond": staticmethod(respond)})
    return APIRouter(prefix=prefix, route_class=route_class, responses={"default": failure})


class _LazyRoute(APIRoute):
    """Builds its validators when they are first needed.

    FastAPI builds a route anew in each router that includes it, which would double Hermes's time to start.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        self._unbuilt = partial(super().__init__, path, endpoint, **options)
        # All that it takes to include the route in another router, and to match a request.
        vars(self).update(options, path=path, endpoint=endpoint)
        self.name = options.get("name") or endpoint.__name__
        self.methods = {method.upper() for method in options.get("methods") or ["GET"]}
        self.path_regex, self.path_format, self.param_convertors = compile_path(path)

    def __getattr__(self, name: str) -> Any:
        if build := vars(self).pop("_unbuilt", None):
            build()
        return object.__getattribute__(self, name)


class _Route(_LazyRoute):
    respond: Callable[[LooseEndsError], Response]

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_errors(request: Request) -> Response:
            try:
                return await handle(_with_body_limit(request))
            except Exception as fault:
                return self.respond(_translate(fault))

        return handle_errors


def _with_body_limit(request: Request) -> Request:
    received = 0

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        if received > MAX_BODY_BYTES:
            raise HTTPException(413)
        return message

    return Request(request.scope, receive)


def _translate(fault: Exception) -> LooseEndsError:
    if isinstance(fault, RequestValidationError):
        return InvalidInputError({_field(problem["loc"]): problem["msg"] for problem in fault.errors()})
    if isinstance(fault, HTTPException) and fault.status_code == 413:
        return LooseEndsError("BODY_TOO_LARGE", "The request body is over the limit of 2 MiB.", 413)
    if isinstance(fault, HTTPException) and fault.status_code == 400:
        return InvalidInputError({"body": "is not JSON text, or is nested too deeply"})
    return as_known(fault)


def _field(location: tuple[str | int, ...]) -> str:
    return one_line(".".join(part for part in location[1:] if isinstance(part, str)), 80) or str(location[0])
