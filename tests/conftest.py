"""No test sees the real home: it is replaced before anything imports Hermes, and again for each test."""

import atexit
import os
import shutil
import tempfile
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

_SANDBOX = tempfile.mkdtemp(prefix="loose-ends-")
atexit.register(shutil.rmtree, _SANDBOX, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith(("HERMES_", "GIT_", "LOOSE_ENDS_", "XDG_"))]:
    del os.environ[_name]
os.environ.update(HOME=_SANDBOX, HERMES_HOME=f"{_SANDBOX}/.hermes")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def browser():
    from .rig.browser import chromium

    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def live(tmp_path_factory):
    """The real `hermes dashboard`, with the plugin installed in `default` and a second profile, `coder`."""
    from .rig.install import Install
    from .rig.model import ScriptedModel
    from .rig.server import Server

    model = ScriptedModel()
    install = Install(tmp_path_factory.mktemp("live"), model.url)
    install.add_profile("coder")
    install.install_plugin()
    with Server(install) as server:
        yield SimpleNamespace(install=install, server=server, model=model)
    model.close()
