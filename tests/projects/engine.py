"""A mock Docker engine on a socket of its own, with one container of a Compose stack."""

import json
import shutil
import socketserver
import tempfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from tests.rig import fleet


@contextmanager
def running_stack(folder, port, env):
    """Gives `env` with what leads `docker` there."""
    container = {
        "Id": "a" * 64,
        "Labels": {"com.docker.compose.project.working_dir": str(folder)},
        "Ports": [{"IP": "0.0.0.0", "PrivatePort": 80, "PublicPort": port, "Type": "tcp"}],
    }

    class Engine(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_response(200)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(json.dumps([container]).encode())

        def log_message(self, *args):
            """Keep test output quiet."""

    # Not under pytest's folder, which is too long a path for a socket.
    with tempfile.TemporaryDirectory() as own, socketserver.UnixStreamServer(f"{own}/s", Engine) as engine:
        threading.Thread(target=engine.serve_forever, args=(0.02,), daemon=True).start()
        if not shutil.which("docker"):
            # Without the client, a script prints what it would.
            fleet.program(
                Path(own, "docker"), f"echo '{json.dumps([str(folder), f'0.0.0.0:{port}->80/tcp'])}'"
            )
        try:
            yield env | {"DOCKER_HOST": f"unix://{own}/s", "PATH": f"{env['PATH']}:{own}"}
        finally:
            engine.shutdown()
