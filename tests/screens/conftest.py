import shutil

import pytest

from loose_ends.corkboard import tools
from tests.rig.desktop import Desktop
from tests.rig.study import Study, obliging_reply
from tests.rig.user import sql


@pytest.fixture
def owner(live):
    """The shared server's user, with no chats, approvals or stored settings."""
    user = live.install
    live.model.reset()
    shutil.rmtree(user.data, ignore_errors=True)
    if (user.root / "kanban.db").exists():
        sql(user.root / "kanban.db", "UPDATE tasks SET status = 'archived'")
    for home in (user.root, user.home("coder")):
        shutil.rmtree(home / "pending", ignore_errors=True)
        if (home / "state.db").exists():
            sql(home / "state.db", "UPDATE sessions SET archived = 1, title = NULL")
    live.server.api.post("/first-run/finish").raise_for_status()
    return user


@pytest.fixture
def page(owner, page):
    return page


@pytest.fixture
def add_pin(live, owner):
    def add(title, **fields):
        added = live.server.api.post("/corkboard/pins", json={"title": title, **fields})
        return added.raise_for_status().json()["id"]

    return add


@pytest.fixture
def agent_pins(owner, monkeypatch):
    def pin(session_id):
        monkeypatch.setenv("HERMES_HOME", str(owner.home("coder")))
        tools.call({"action": "pin", "title": "Colour?", "choices": ["Blue", "Red"]}, session_id)

    return pin


@pytest.fixture
def study(live, owner, monkeypatch):
    """Study's routes, with a model that answers whatever it is asked."""
    monkeypatch.setattr(live.model, "fallback", obliging_reply)
    return Study(live.server.api)


@pytest.fixture
def desktop(page, live):
    """Opens a tab in the stand-in's strict mode, and fails the test if the page logged an error.

    It also fails if any key would have stopped a chat, or decided its approval.
    """
    started = []

    def start(tab="Today", *, mode="confirmed", **options):
        started.append(Desktop(page, live.server, mode=mode, **options))
        started[-1].run_command(f"Loose Ends: {tab}")
        return started[-1]

    yield start
    assert [error for each in started for error in each.errors] == []
    assert [effect for each in started for effect in each.chat_key_effects()] == []


@pytest.fixture
def dashboard(page, live):
    """Opens a tab in the real dashboard. Its terminal starts a whole Hermes, so it needs `allow_terminal`."""

    def start(tab="Today"):
        page.goto(f"{live.server.url}/loose-ends")
        page.get_by_role("tab", name=tab).click()
        # On a dashboard that words this request otherwise, every test would quietly build an agent again.
        # A narrow one does not send it.
        page.wait_for_function("window.sparedAnAgent || innerWidth < 1024")

    return start


@pytest.fixture(params=["desktop", "dashboard"])
def either_host(request):
    return request.getfixturevalue(request.param)
