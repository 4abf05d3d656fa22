"""No test sees the real home: it is replaced before anything imports Hermes, and again for each test."""

import atexit
import os
import runpy
import shutil
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

SLOW_FILES = (
    "journey",
    "screens/",
    "demo",
    "package/",
    "digest",
    "faults/",
    "projects/",
    "journal/",
    "real_",
    "prompts",
    "canaries",
)
# `--hermes-only` runs what Hermes itself produces or consumes: these, and the tests marked `every_hermes`.
DEPENDS_ON_HERMES = (
    "hermes/test_chats", "hermes/test_cron", "hermes/test_environment", "hermes/test_real_chats", "activity/",
    "corkboard/test_blocked_cards", "corkboard/test_waking", "review/test_rows", "today/test_gateway",
    "pending/test_any_write", "pending/test_decisions", "pending/test_order", "pending/test_real_turn",
    "pending/test_scratch", "pending/test_states", "install/test_doctor", "install/test_setup",
    "pickup/test_descendants", "study/test_takeaways", "study/test_tools",
    "test_corkboard_journey", "test_isolation_journey", "test_morning_journey", "test_night_journey",
)  # fmt: skip
DEPENDS_ON_GIT = ("projects/", "journal/", "review/", "core/test_git")
_RUN_AGAIN = list(DEPENDS_ON_HERMES)


def _has_room_in_memory(folder="/dev/shm"):
    """Whether homes can be made there. Docker's is small by default, and runs no git hook."""
    return (
        os.access(folder, os.W_OK)
        and shutil.disk_usage(folder).free > 4 << 30
        and not os.statvfs(folder).f_flag & os.ST_NOEXEC
    )


# Git, SQLite and Chromium then wait for no disk.
if "TMPDIR" not in os.environ and _has_room_in_memory():
    tempfile.tempdir = "/dev/shm"
_SANDBOX = tempfile.mkdtemp(prefix="loose-ends-")
atexit.register(shutil.rmtree, _SANDBOX, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith(("HERMES_", "GIT_", "LOOSE_ENDS_", "XDG_"))]:
    del os.environ[_name]
os.environ.update(HOME=_SANDBOX, HERMES_HOME=f"{_SANDBOX}/.hermes-home")
# Unless it is set, later Hermes moves it into the home, where a path is too long for Chromium's socket.
os.environ["TMPDIR"] = tempfile.gettempdir()
# Many containers switch bytecode caches off, and every process would then compile Hermes again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
runpy.run_path(str(Path(__file__).parent / "rig" / "startup" / "sitecustomize.py"))

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--hermes-only", action="store_true", help="Leave out what is the same on every Hermes")
    parser.addoption("--reftable", action="store_true", help="Keep refs in tables, and run the git tests too")


def pytest_configure(config):
    if config.getoption("--reftable"):
        _RUN_AGAIN.extend(DEPENDS_ON_GIT)


def pytest_runtest_setup(item):
    """Tables are only for the git tests, since an agent's login shell finds the system's git."""
    in_tables = item.config.getoption("--reftable") and _name_of(item.path).startswith(DEPENDS_ON_GIT)
    os.environ["GIT_DEFAULT_REF_FORMAT"] = "reftable" if in_tables else "files"


def _name_of(path):
    return path.as_posix().removeprefix(f"{Path(__file__).parent.as_posix()}/")


def _is_same_everywhere(path):
    return not _name_of(path).startswith(tuple(_RUN_AGAIN)) or _name_of(path) == "projects/test_serve.py"


def _depends_on_hermes(item):
    return not _is_same_everywhere(item.path) or item.get_closest_marker("every_hermes")


def pytest_ignore_collect(collection_path, config):
    """A file that is left out whole is not imported, since it may need a tool that only .venv has."""
    if config.getoption("--hermes-only") and collection_path.match("test_*.py"):
        return (
            _is_same_everywhere(collection_path) and "every_hermes" not in collection_path.read_text()
        ) or None
    return None


def pytest_collection_modifyitems(config, items):
    """The slow files go first, so that the quick ones fill the gaps between workers."""
    if config.getoption("--hermes-only"):
        config.hook.pytest_deselected(items=[item for item in items if not _depends_on_hermes(item)])
        items[:] = filter(_depends_on_hermes, items)
    items.sort(key=lambda item: not any(word in item.nodeid.partition("::")[0] for word in SLOW_FILES))


@pytest.fixture(scope="session")
def scripted_model():
    from .rig.model import ScriptedModel

    with closing(ScriptedModel()) as running:
        yield running


@pytest.fixture
def model(scripted_model):
    scripted_model.reset()
    return scripted_model


@pytest.fixture
def user(tmp_path_factory, monkeypatch, model):
    """A new user, in this process. The folder's name holds what breaks URIs and shells."""
    from loose_ends.actions import shown

    from .rig.user import User

    made = User(tmp_path_factory.mktemp("user") / "my #1 h?me 100%", model.url)
    # As if it were older than this process, which then makes model calls itself.
    os.utime(made.root / "config.yaml", (0, time.time() - 86400))
    for name, value in made.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(made.user_home)
    # A test has read a reply as soon as it has it.
    monkeypatch.setattr(shown, "READING_SECONDS", 0)
    yield made
    # 0.19.0 keeps one home's plugins for the whole process, and their hooks would fire in later tests.
    plugins = sys.modules.get("hermes_cli.plugins")
    if plugins and plugins.get_plugin_manager().has_hook("kanban_task_blocked"):
        plugins._plugin_manager = None


@pytest.fixture(scope="session")
def api_client():
    from fastapi import FastAPI
    from fastapi.testclient import TestClient

    from loose_ends.wiring.api import router

    app = FastAPI()
    app.include_router(router)
    return TestClient(app)


@pytest.fixture
def api(user, api_client):
    return api_client


@pytest.fixture(scope="session")
def parser():
    from loose_ends.wiring import cli

    return cli.standalone_parser()


@pytest.fixture
def command(user, parser, capsys):
    """Runs `loose-ends` in this process, and gives its exit status and output."""
    from loose_ends.wiring import cli

    def run(*arguments):
        try:
            cli.run(parser.parse_args(arguments))
            status = 0
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err, words=" ".join(out.split()))

    return run


@pytest.fixture(scope="session")
def browser():
    from .rig.browser import chromium

    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def shared_tab(browser):
    from .rig.tab import SharedTab

    with closing(SharedTab(browser)) as tab:
        yield tab


@pytest.fixture
def page(shared_tab):
    with shared_tab.lend() as lent:
        yield lent


@pytest.fixture(scope="session")
def live(tmp_path_factory):
    """The real `hermes dashboard`, with the plugin installed in `default` and a second profile, `coder`."""
    from .rig.model import ScriptedModel
    from .rig.server import Server
    from .rig.user import User

    model = ScriptedModel()
    install = User(tmp_path_factory.mktemp("live"), model.url)
    install.add_profile("coder")
    install.install_plugin()
    with Server(install) as server:
        yield SimpleNamespace(install=install, server=server, model=model)
    model.close()
    assert model.strays == [], "The offline config no longer keeps this Hermes off the network"
