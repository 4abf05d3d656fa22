"""The real `hermes dashboard`, and its gateway."""

import itertools
import json
import re
import secrets
import subprocess
import time
from collections.abc import Callable
from typing import Any, Self

import httpx
from websockets.sync.client import connect

from .host import IS_OLDEST
from .install import BIN, Install
from .waiting import WAIT_SECONDS

Frame = dict[str, Any]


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
        self._frames: list[Frame] = []
        if not IS_OLDEST:
            self.call("client.capabilities", server_requests=True)

    def call(self, method: str, **params: Any) -> Any:
        request_id = next(self._ids)
        self._send(id=request_id, method=method, params=params)
        frame = self._take(lambda frame: frame.get("id") == request_id and "method" not in frame, method)
        if "error" in frame:
            raise RuntimeError(f"{method}: {frame['error']}")
        return frame["result"]

    def turn(self, session_id: str, text: str) -> None:
        self.begin_turn(session_id, text)
        self.await_turn(session_id)

    def begin_turn(self, session_id: str, text: str) -> None:
        self._frames.clear()
        self.call("prompt.submit", session_id=session_id, text=text)

    def await_turn(self, session_id: str) -> None:
        complete = self.event("message.complete", session_id, keep=True)
        del self._frames[: self._frames.index(complete) + 1]
        self.event("session.info", session_id)

    def event(self, kind: str, session_id: str | None = None, keep: bool = False) -> Frame:
        def is_it(frame: Frame) -> bool:
            params = frame["params"] if frame.get("method") == "event" else {}
            return params.get("type") == kind and session_id in (None, params.get("session_id"))

        return self._take(is_it, kind, keep)

    def question(self) -> Callable[..., None]:
        """Waits for the agent to ask. Returns a function that takes an answer for each question."""
        if IS_OLDEST:
            asked = self.event("clarify.request")["params"]["payload"]["request_id"]
            return lambda answer: self.call("clarify.respond", request_id=asked, answer=answer)
        asked = self._take(lambda frame: frame.get("method") == "clarify", "a question")["id"]
        return lambda *answers: self._send(
            id=asked, result={"answers": {f"q{number}": each for number, each in enumerate(answers)}}
        )

    def approval(self, session_id: str) -> Callable[[str], object]:
        """Waits for a command to need approval. Returns a function that takes the choice."""
        if IS_OLDEST:
            self.event("approval.request", session_id)
        else:
            self._take(lambda frame: frame.get("method") == "approval", "an approval")
        return lambda choice: self.call("approval.respond", session_id=session_id, choice=choice)

    def _send(self, **frame: Any) -> None:
        self._socket.send(json.dumps({"jsonrpc": "2.0", **frame}))

    def _take(self, is_wanted: Callable[[Frame], bool], what: str, keep: bool = False) -> Frame:
        deadline = time.monotonic() + WAIT_SECONDS
        while not (found := next(filter(is_wanted, self._frames), None)):
            try:
                self._frames.append(json.loads(self._socket.recv(max(0, deadline - time.monotonic()))))
            except TimeoutError:
                raise AssertionError(f"The gateway did not send {what}") from None
        if not keep:
            self._frames.remove(found)
        return found

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc: object) -> None:
        self._socket.close()
