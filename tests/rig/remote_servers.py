"""Real remotes on loopback: git's own HTTP backend behind a password, and an SSH server behind a key."""

import asyncio
import base64
import os
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class HttpRemote(ThreadingHTTPServer):
    def __init__(self, root: Path, login: str) -> None:
        super().__init__(("127.0.0.1", 0), _Backend)
        self.root, self.login = root, login
        self.address = f"127.0.0.1:{self.server_port}"
        # Takes the next push, and hangs up before it answers.
        self.drops_next_answer = False


class _Backend(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        given = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if (
            self.headers.get("Authorization")
            != f"Basic {base64.b64encode(self.server.login.encode()).decode()}"
        ):
            self._answer(401, ['WWW-Authenticate: Basic realm="git"'], b"")
            return
        path, _, query = self.path.partition("?")
        env = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(self.server.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "REMOTE_USER": "owner",
            "REQUEST_METHOD": self.command,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
        }
        done = subprocess.run(["git", "http-backend"], input=given, env=env, capture_output=True, check=False)
        if self.server.drops_next_answer and path.endswith("/git-receive-pack"):
            self.server.drops_next_answer = False
            return
        head, _, body = done.stdout.partition(b"\r\n\r\n")
        self._answer(404 if b"Status: 404" in head else 200, head.decode().split("\r\n"), body)

    do_POST = do_GET  # noqa: N815

    def _answer(self, status: int, headers: list[str], body: bytes) -> None:
        self.send_response(status)
        for header in [*headers, f"Content-Length: {len(body)}"]:
            self.send_header(*header.split(": ", 1))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def over_http(root: Path, login: str) -> Iterator[HttpRemote]:
    """Serves the repositories in `root` to `name:password`."""
    with HttpRemote(root, login) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def new_key(file: Path) -> Path:
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", file], check=True)
    return file


@contextmanager
def over_ssh(host_key: Path, user_key: Path) -> Iterator[int]:
    """Gives its port. Unlike sshd, it needs neither root nor an account."""
    import asyncssh

    async def serve(session: asyncssh.SSHServerProcess) -> None:
        pipe = asyncio.subprocess.PIPE
        git = await asyncio.create_subprocess_shell(session.command, stdin=pipe, stdout=pipe)
        await session.redirect(stdin=git.stdin)
        while chunk := await git.stdout.read(65536):
            session.stdout.write(chunk)
        session.exit(await git.wait())

    async def listen() -> asyncssh.SSHAcceptor:
        keys = {"server_host_keys": [str(host_key)], "authorized_client_keys": f"{user_key}.pub"}
        return await asyncssh.listen(
            "127.0.0.1", 0, process_factory=serve, encoding=None, config=None, **keys
        )

    loop = asyncio.new_event_loop()
    server = loop.run_until_complete(listen())
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield server.get_port()
    finally:
        loop.call_soon_threadsafe(server.close)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
