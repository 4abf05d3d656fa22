"""The package as a stranger gets it: built, and installed elsewhere, in a Python with no Hermes."""

import os
import shutil
import subprocess
import sys

import pytest

from loose_ends.hermes import homes
from loose_ends.hermes.host import plugins
from loose_ends.install import package
from tests.rig.install import CHECKOUT, PACKAGE
from tests.rig.repos import git
from tests.rig.server import Server

UV = CHECKOUT / ".tools" / "bin" / "uv"
# Taken before a test's user shuts out the network, since building needs the package index.
ENVIRONMENT = dict(os.environ)


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    """A commit of the working tree, as far as packaging reads it, and uv with a cache beside it."""
    folder = tmp_path_factory.mktemp("workshop")
    clone = folder / "clone"
    shutil.copytree(PACKAGE, clone / PACKAGE.name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(CHECKOUT / name, clone)
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Snapshot"]):
        git(clone, *arguments)
    env = ENVIRONMENT | {"UV_CACHE_DIR": str(folder / "cache"), "UV_PYTHON": sys.executable}
    return clone, lambda *arguments: subprocess.run(
        [UV, "--quiet", *arguments], cwd=folder, env=env, check=True
    )


@pytest.fixture
def set_up(user, workshop, tmp_path):
    def install_and_run(wanted):
        _, uv = workshop
        venv = tmp_path / "venv"
        uv("venv", venv)
        uv("pip", "install", "--python", venv, "--constraint", CHECKOUT / "requirements-dev.txt", wanted)
        (entry_points,) = venv.rglob("loose_ends-*/entry_points.txt")
        assert "hermes_agent" not in entry_points.read_text()
        program = str(venv / "bin" / "loose-ends")
        user.stage()
        assert "1 memory write" in user.run(program, "today").stdout
        assert "is set up" in user.run(program, "setup").stdout
        assert set(package.compare(user.root / "plugins" / "loose-ends").values()) == {"unchanged"}
        shutil.rmtree(venv)

    return install_and_run


def test_the_wheel_sets_up_a_hermes_that_serves_the_tab(user, workshop, set_up, tmp_path):
    clone, uv = workshop
    uv("build", "--wheel", "--out-dir", tmp_path, clone)
    set_up(next(tmp_path.glob("*.whl")))
    with Server(user) as server:
        tabs = {each["name"]: each for each in server.api.get(f"{server.url}/api/dashboard/plugins").json()}
        assert tabs["loose-ends"]["tab"]["path"] == "/loose-ends"
        bundle = server.api.get(f"{server.url}/dashboard-plugins/loose-ends/{tabs['loose-ends']['entry']}")
        assert bundle.content == (PACKAGE / "dashboard" / "dist" / "index.js").read_bytes()
        assert [item["feature"] for item in server.api.get("/today").json()["items"]] == ["pending"]


def test_an_install_from_git_sets_up_the_same_files(workshop, set_up):
    set_up(f"git+{workshop[0].as_uri()}")
    assert plugins.switch(homes.current()) == "enabled"
