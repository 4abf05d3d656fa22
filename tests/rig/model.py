"""The one scripted part: a model provider on loopback."""

import json
import threading
import uuid
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from .host import IS_OLDEST

Request = dict[str, Any]


@dataclass
class Reply:
    message: dict[str, Any]
    status: int = 200
    gate: threading.Event | None = None
    call: tuple[str, dict[str, Any]] | None = None
    # A streamed reply sends its text, and ends only once this is set.
    end_gate: threading.Event | None = None


def offered_tools(request: Request) -> set[str]:
    return {tool["function"]["name"] for tool in request.get("tools", [])}


def _tool_call(request: Request, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """As a model must make it: through `tool_call`, where Hermes keeps the tool out of the request."""
    offered = offered_tools(request)
    if name not in offered and "tool_call" in offered:
        name, arguments = "tool_call", {"calls": [{"name": name, "arguments": arguments}]}
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"index": 0, "id": f"call_{uuid.uuid4().hex[:8]}", "type": "function", "function": function}


class ScriptedModel:
    """Answers from a queue, then from `fallback`. It is the HTTP proxy too, to record other traffic."""

    def __init__(self, fallback: Callable[[Request], str] | None = None) -> None:
        self.fallback = fallback
        self.requests: list[Request] = []
        self.strays: list[str] = []
        self.asked = threading.Event()
        self._replies: deque[Reply] = deque()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), lambda *args: _Handler(self, *args))
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def say(self, text: str, gate: threading.Event | None = None) -> None:
        """Queue a text reply, held back until `gate` is set."""
        self._replies.append(Reply({"content": text}, gate=gate))

    def break_off(self, text: str, gate: threading.Event) -> None:
        """Queue a reply that hangs after this text, until `gate` is set."""
        self._replies.append(Reply({"content": text}, end_gate=gate))

    def call(self, tool: str, /, **arguments: Any) -> None:
        self._replies.append(Reply({"content": None}, call=(tool, arguments)))

    def ask(self, question: str, *choices: str) -> None:
        one = {"question": question} | ({"choices": choices} if choices else {})
        self.call("clarify", **(one if IS_OLDEST else {"questions": [one]}))

    def plan(self, steps: list[dict[str, str]]) -> None:
        self.call("todo" if IS_OLDEST else "todo_list", todos=steps)

    def fail(self, message: str, status: int = 400) -> None:
        self._replies.append(Reply({"message": message, "type": "invalid_request_error"}, status))

    @property
    def is_used_up(self) -> bool:
        return not self._replies

    def reset(self) -> None:
        self._replies.clear()
        self.requests.clear()
        self.asked.clear()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def next_reply(self, request: Request) -> Reply:
        self.requests.append(request)
        self.asked.set()
        if self._replies:
            return self._replies.popleft()
        if self.fallback:
            return Reply({"content": self.fallback(request)})
        return Reply({"message": "no reply was scripted"}, 400)


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, model: ScriptedModel, *args: Any) -> None:
        self.model = model
        with suppress(ConnectionError):  # The caller gave up waiting.
            super().__init__(*args)

    def do_CONNECT(self) -> None:
        self._refuse()

    def do_GET(self) -> None:
        if self.path == "/v1/models":
            self._send(200, json.dumps({"data": [{"id": "scripted", "context_length": 128000}]}))
        else:
            self._refuse()

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path != "/v1/chat/completions":
            return self._refuse()
        request = json.loads(body)
        reply = self.model.next_reply(request)
        if reply.gate:
            reply.gate.wait(60)
        if reply.status != 200:
            return self._send(reply.status, json.dumps({"error": reply.message}))
        message = {"role": "assistant", **reply.message}
        if reply.call:
            message["tool_calls"] = [_tool_call(request, *reply.call)]
        finish = "tool_calls" if "tool_calls" in message else "stop"
        if not request.get("stream"):
            return self._send(200, _completion("chat.completion", message=message, finish_reason=finish))
        chunks = [
            _completion("chat.completion.chunk", delta=message, finish_reason=None),
            _completion("chat.completion.chunk", delta={}, finish_reason=finish),
            "[DONE]",
        ]
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for chunk in chunks:
            self.wfile.write(f"data: {chunk}\n\n".encode())
            if reply.end_gate:
                reply.end_gate.wait(60)
        return None

    def _refuse(self) -> None:
        if not self.path.startswith("/"):
            self.model.strays.append(self.path)
        self._send(404, "{}")

    def _send(self, status: int, body: str) -> None:
        data = body.encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *args: Any) -> None:
        """Keep test output quiet."""


def _completion(kind: str, **choice: Any) -> str:
    head = {"id": "scripted", "object": kind, "created": 0, "model": "scripted"}
    return json.dumps({**head, "choices": [{"index": 0, **choice}]})
