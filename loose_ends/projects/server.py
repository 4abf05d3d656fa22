"""`loose-ends serve`: the Projects routes and their jobs, behind a token, without Hermes."""

import ipaddress
import os
import re
import secrets
import socket
import sys
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware

from ..core import VERSION, jobs
from ..core.errors import LooseEndsError, invalid
from ..core.text import one_line
from ..hermes import homes
from . import routes
from .routes import shared

MIN_TOKEN_LENGTH = 16


@dataclass(frozen=True)
class Health:
    status: str = "ok"
    service: str = "loose-ends"


def build(token: str, host_names: Sequence[str], origins: Sequence[str] = ()) -> FastAPI:
    app = FastAPI(title="Loose Ends: Projects", version=VERSION, openapi_url=None, redirect_slashes=False)
    own = shared.router("")

    @own.get("/health")
    def health() -> Health:
        return Health()

    @own.get("/jobs/{job_id}")
    def job(job_id: str) -> jobs.Job:
        return jobs.get(homes.current().data_folder, job_id, only_kind=shared.JOB_KIND)

    @app.middleware("http")
    async def guard(request: Request, go_on: Callable[[Request], Awaitable[Response]]) -> Response:
        if not _is_our_name(request.headers.get("host", ""), host_names):
            detail = "This server does not go by that name. Start it with --allow-host NAME."
            return shared.respond(LooseEndsError("HOST_REFUSED", detail, 400))
        if not _has_token(request, token):
            detail = "Send the token that the server printed at its start, as Authorization: Bearer."
            return shared.respond(LooseEndsError("UNAUTHORIZED", detail, 401))
        return await go_on(request)

    app.include_router(own)
    app.include_router(routes.router)
    if origins:
        # Outermost, since a browser's preflight carries no token.
        app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=["*"], allow_headers=["*"])
    return app


def run(host: str, port: str, more_names: list[str], token_file: str | None) -> None:
    import uvicorn

    token = _read_token(token_file) if token_file else secrets.token_urlsafe(32)
    listener = _listen(host, port)
    origins = [
        each.strip() for each in os.environ.get("PROJECT_MANAGER_CORS_ORIGINS", "").split(",") if each.strip()
    ]
    address, bound = listener.getsockname()[:2]
    print(f"Serving Projects at http://{f'[{host}]' if ':' in host else host}:{bound}")
    print(
        f"Token: as in {token_file}" if token_file else f"Token: {token}",
        flush=True,
    )
    if not ipaddress.ip_address(address).is_loopback:
        print("Other machines can reach this, and the token travels unencrypted.", file=sys.stderr)
    config = uvicorn.Config(build(token, [host, *more_names], origins), log_level="warning", ws="none")
    uvicorn.Server(config).run(sockets=[listener])


def _read_token(file: str) -> str:
    try:
        with Path(file).open("rb") as opened:
            content = opened.read(1024)
    except OSError as error:
        raise invalid(f"Cannot read {file}: {error.strerror}.") from error
    # The token is what a header can carry, so marks of an encoding and line ends fall away.
    token = re.sub(rb"[^!-~]", b"", content).decode()
    if len(token) < MIN_TOKEN_LENGTH:
        raise invalid(f"{file} needs {MIN_TOKEN_LENGTH} or more letters and digits.")
    return token


def _listen(host: str, port: str) -> socket.socket:
    try:
        return socket.create_server(
            (host, int(port)), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, ValueError, OverflowError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "that is not a host and a port"
        detail = (
            f"Cannot listen on {one_line(f'{host}:{port}', 100)}: {reason}. Choose with --host and --port."
        )
        raise LooseEndsError("CANNOT_LISTEN", detail) from error


def _is_our_name(header: str, names: Sequence[str]) -> bool:
    """Says whether the host is a bare address, `localhost` or one of `names`.

    A web page can point a name of its own at this machine. It cannot do so with a bare address.
    """
    name = (header[1:].partition("]")[0] if header.startswith("[") else header.partition(":")[0]).lower()
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name in ("localhost", *map(str.lower, names))
    return True


def _has_token(request: Request, token: str) -> bool:
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    offered = (
        bearer if scheme.lower() == "bearer" else "",
        request.headers.get("x-project-manager-token", ""),
    )
    return any(secrets.compare_digest(each.strip().encode(), token.encode()) for each in offered)
