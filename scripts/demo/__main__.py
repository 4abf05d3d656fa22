"""`make demo`: serves the real dashboard until it is stopped, and prints Today."""

import argparse
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress

from tests.rig.install import BIN
from tests.rig.server import Server

from . import morning
from .home import sample_with_model

USUAL_PORT = 9119


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, help=f"by default {USUAL_PORT}, or any free one if that is taken")
    port = parser.parse_args().port
    if port and not _is_free(port):
        sys.exit(f"Port {port} cannot be used. Choose another: make demo PORT=…")
    port = port or (USUAL_PORT if _is_free(USUAL_PORT) else 0)
    # Leave by the same door as Ctrl+C, so that the server stops and the folder goes.
    for name in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(name, signal.default_int_handler)
    print("Building a throwaway Hermes with three profiles…", flush=True)
    with suppress(KeyboardInterrupt), sample_with_model() as (install, model):
        morning.fill(install)
        env = install.env | {name: os.environ[name] for name in ("TERM", "COLORTERM") if name in os.environ}
        with Server(install, port) as server, morning.waiting_chat(install, server, model):
            print("\n$ hermes loose-ends\n", flush=True)
            subprocess.run([BIN / "hermes", "loose-ends"], env=env, check=True)
            print(f"Open {server.url}/loose-ends\n")
            print("To try the commands in another terminal:")
            print(
                f"  HOME={install.user_home} HERMES_HOME={install.root} {BIN / 'hermes'} loose-ends pickup\n"
            )
            print("The model is scripted. Ctrl+C stops the demo and deletes its folder.", flush=True)
            server.process.wait()


def _is_free(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except (OSError, OverflowError):
        return False
    return True


if __name__ == "__main__":
    main()
