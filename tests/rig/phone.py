"""A loopback ntfy server, set up as a user's channel."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from .install import Install


@contextmanager
def phone_of(user: Install) -> Iterator[list[str]]:
    """Gives the messages that have arrived."""
    received: list[str] = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            received.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"{}")

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        with (user.root / ".env").open("a") as env:
            env.write(f"NTFY_SERVER_URL=http://127.0.0.1:{server.server_port}\n")
            env.write("NTFY_TOPIC=owner\nNTFY_HOME_CHANNEL=owner\n")
        try:
            yield received
        finally:
            server.shutdown()
