"""A loopback ntfy server, set up as a user's channel. Hermes's gateway both posts to it and listens."""

import json
import queue
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from .install import Install
from .waiting import wait_until


@dataclass
class Phone:
    received: list[str] = field(default_factory=list)
    typed: queue.SimpleQueue[str | None] = field(default_factory=queue.SimpleQueue)

    def say(self, text: str) -> None:
        # As its reply arrives, Hermes is still closing the exchange, which a message would interrupt.
        time.sleep(0.15)
        self.typed.put(text)

    def send(self, text: str) -> str:
        """Returns the reply."""
        before = len(self.received)
        self.say(text)
        return self.wait_for("", before)

    def wait_for(self, words: str, start: int = 0) -> str:
        try:
            return wait_until(lambda: [each for each in self.received[start:] if words in each], words)[0]
        except AssertionError as error:
            raise AssertionError(f"{error}. The last messages: {self.received[-3:]}") from None


@contextmanager
def phone_of(user: Install) -> Iterator[Phone]:
    phone = Phone()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            phone.received.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"{}")

        def do_GET(self) -> None:
            self.send_response(200)
            self.end_headers()
            while (text := phone.typed.get()) is not None:
                event = {"id": uuid.uuid4().hex, "event": "message", "topic": "owner", "message": text}
                with suppress(OSError):
                    self.wfile.write(f"{json.dumps(event)}\n".encode())

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        with (user.root / ".env").open("a") as env:
            env.write(f"NTFY_SERVER_URL=http://127.0.0.1:{server.server_port}\n")
            env.write("NTFY_TOPIC=owner\nNTFY_HOME_CHANNEL=owner\nNTFY_ALLOWED_USERS=owner\n")
        try:
            yield phone
        finally:
            phone.typed.put(None)
            server.shutdown()
