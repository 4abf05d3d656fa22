"""The real `hermes dashboard`, and its gateway."""

import itertools
import json
import re
import secrets
import subprocess
import time
from typing import Any, Self

import httpx
from websockets.sync.client import connect

from .install import BIN, Install


class Server:
    def __init__(self, install: Install, port: int = 0) -> None:
        self.token = secrets.token_hex(16)
        self.log = install.user_home / f".dashboard-{self.token[:6]}.log"
        command = [str(BIN / "hermes"), "dashboard", "--no-open", "--skip-build", "--host", "127.0.0.1"]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(port)],
                env={**install.env, "HERMES_DASHBOARD_SESSION_TOKEN": self.token},
                cwd=install.user_home, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
            )  # fmt: skip
        self.url = f"http://127.0.0.1:{self._wait_for_port()}"
        self.api = httpx.Client(
            base_url=f"{self.url}/api/plugins/loose-ends",
            headers={"X-Hermes-Session-Token": self.token},
            timeout=60,
            trust_env=False,
        )

    def _wait_for_port(self) -> str:
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            if ready := re.search(r"HERMES_DASHBOARD_READY port=(\d+)", self.log.read_text()):
                return ready[1]
            time.sleep(0.05)
        self.process.kill()
        raise RuntimeError(f"hermes dashboard did not start:\n{self.log.read_text()}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc: object) -> None:
        self.api.close()
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()


class Gateway:
    """Holds chats the way Desktop does: JSON-RPC over the server's WebSocket."""

    def __init__(self, server: Server) -> None:
        url = f"{server.url.replace('http', 'ws', 1)}/api/ws?token={server.token}"
        self._socket = connect(url, proxy=None, max_size=None)
        self._ids = itertools.count(1)
        self._events: list[dict[str, Any]] = []

    def call(self, method: str, **params: Any) -> Any:
        request_id = next(self._ids)
        self._socket.send(
            json.dumps({"jsonrpc": "2.0", "id": request_id, "method": method, "params": params})
        )
        while (frame := self._receive()).get("id") != request_id:
            pass
        if "error" in frame:
            raise RuntimeError(f"{method}: {frame['error']}")
        return frame["result"]

    def turn(self, session_id: str, text: str) -> None:
        self._events.clear()
        self.call("prompt.submit", session_id=session_id, text=text)
        for awaited in ("message.complete", "session.info"):
            while True:
                while not self._events:
                    self._receive()
                event = self._events.pop(0)
                if (event["type"], event.get("session_id")) == (awaited, session_id):
                    break

    def _receive(self) -> dict[str, Any]:
        frame: dict[str, Any] = json.loads(self._socket.recv(timeout=90))
        if frame.get("method") == "event":
            self._events.append(frame["params"])
        return frame

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc: object) -> None:
        self._socket.close()
