"""A real Gitea on loopback, and the real gh before a stand-in for GitHub."""

import json
import os
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx

from .host import CHECKOUT
from .install import Install
from .repos import git
from .waiting import wait_until

PROGRAMS = CHECKOUT / ".tools" / "forges" / "bin"
FAILED_CHECK = {"__typename": "CheckRun", "name": "unit tests", "conclusion": "FAILURE"}
GREEN = {"checks": "SUCCESS", "contexts": [], "mergeStateStatus": "CLEAN"}
_NEW = {
    "state": "OPEN",
    "checks": "PENDING",
    "contexts": [],
    "mergeable": "MERGEABLE",
    "mergeStateStatus": "BLOCKED",
}
_LOGIN = ("owner", "only-for-this-test")


class GitHub:
    """Serves `acme/app`, whose branches are those of the repository's own origin."""

    def __init__(self, user: Install, repo: Path) -> None:
        # A socket's path has to be short.
        self._folder = tempfile.TemporaryDirectory(prefix="gh-")
        folder, remote = Path(self._folder.name), git(repo, "remote", "get-url", "origin").strip()
        self.remote, self._file = Path(remote), folder / "state.json"
        self._file.write_text(json.dumps({"pulls": [], "usual": _NEW}))
        git(repo, "remote", "set-url", "origin", address := "https://127.0.0.1/acme/app.git")
        git(repo, "config", f"url.{remote}.insteadOf", address)
        (folder / "config.yml").write_text(f'version: "1"\nhttp_unix_socket: {folder}/socket\n')
        (folder / "gh").symlink_to(PROGRAMS / "gh")
        self.env = {
            "GH_CONFIG_DIR": str(folder), "GH_HOST": "127.0.0.1", "GH_ENTERPRISE_TOKEN": "placeholder",
            "PATH": f"{folder}{os.pathsep}{user.env['PATH']}",
        }  # fmt: skip
        command = [
            "node",
            str(CHECKOUT / "ui/standin/github.mjs"),
            f"{folder}/socket",
            remote,
            str(self._file),
        ]
        self._server = subprocess.Popen(command, env=user.env, stdout=subprocess.PIPE)
        if not (self._server.stdout and self._server.stdout.readline()):
            raise RuntimeError("The stand-in for GitHub did not start")

    @property
    def pulls(self) -> list[dict[str, Any]]:
        return list(json.loads(self._file.read_text())["pulls"])

    @property
    def requests(self) -> list[dict[str, Any]]:
        log = self._file.with_name("state.json.log")
        return list(map(json.loads, log.read_text().splitlines())) if log.exists() else []

    def add(self, branch: str) -> str:
        """Opens a pull request as someone else would, and gives its address."""
        self.set(pulls=[*self.pulls, _NEW | {"headRefName": branch, "baseRefName": "main", "title": branch}])
        return f"https://127.0.0.1/acme/app/pull/{len(self.pulls)}"

    def change(self, number: int = 1, **fields: object) -> None:
        self.set(pulls=[each | fields if at == number else each for at, each in enumerate(self.pulls, 1)])

    def set(self, **state: object) -> None:
        self._file.write_text(json.dumps(json.loads(self._file.read_text()) | state))

    def close(self) -> None:
        self._server.terminate()
        self._server.communicate()
        self._folder.cleanup()


@contextmanager
def gitea(folder: Path) -> Iterator[httpx.Client]:
    """Gives a client of the API of `owner/app`, which is empty. Its `base_url` holds the login."""
    with closing(socket.create_server(("127.0.0.1", 0))) as probe:
        port = probe.getsockname()[1]
    (settings := folder / "app.ini").write_text(
        f"I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true\nWORK_PATH = {folder}\n[database]\nDB_TYPE = sqlite3\n"
        f"[server]\nHTTP_ADDR = 127.0.0.1\nHTTP_PORT = {port}\nROOT_URL = http://127.0.0.1:{port}/\n"
        "DISABLE_SSH = true\nOFFLINE_MODE = true\n[security]\nINSTALL_LOCK = true\n"
        "PASSWORD_HASH_ALGO = pbkdf2_v1\n"
        "[cron.update_checker]\nENABLED = false\n[actions]\nENABLED = false\n[oauth2]\nENABLED = false\n"
        "[indexer]\nISSUE_INDEXER_TYPE = db\n[log]\nLEVEL = Error\n"
    )
    program, env = (
        [str(PROGRAMS / "gitea"), "--config", str(settings)],
        {"HOME": str(folder), "PATH": os.environ["PATH"]},
    )
    quiet: dict[str, Any] = {"env": env, "stdout": subprocess.DEVNULL}
    site = f"http://{':'.join(_LOGIN)}@127.0.0.1:{port}"
    with (
        subprocess.Popen([*program, "web"], **quiet) as server,
        httpx.Client(trust_env=False, timeout=60) as api,
    ):

        def is_up() -> bool:
            assert server.poll() is None, "Gitea did not start"
            with suppress(httpx.TransportError):
                return api.get(f"{site}/api/v1/version").status_code in (200, 401)
            return False

        try:
            wait_until(is_up, "Gitea")
            account = ["--username", _LOGIN[0], "--password", _LOGIN[1], "--email", "owner@example.com"]
            subprocess.run(
                [*program, "admin", "user", "create", *account, "--must-change-password=false"],
                check=True,
                **quiet,
            )
            api.post(f"{site}/api/v1/user/repos", json={"name": "app"}).raise_for_status()
            api.base_url = httpx.URL(f"{site}/api/v1/repos/owner/app")
            yield api
        finally:
            server.kill()
