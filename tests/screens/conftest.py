import shutil

import pytest

from tests.rig.desktop import Desktop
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
def desktop(page, live):
    """Opens a tab in the stand-in's strict mode, and fails the test if the page logged an error."""
    started = []

    def start(tab="Today", *, pane=False, mode="confirmed", **options):
        started.append(Desktop(page, live.server, mode=mode, **options))
        if not pane:
            page.get_by_role("button", name="Minimise Corkboard").click()
        started[-1].run_command(f"Loose Ends: {tab}")
        return started[-1]

    yield start
    assert [error for each in started for error in each.errors] == []


@pytest.fixture
def dashboard(page, live):
    def start(tab="Today", query=""):
        page.goto(f"{live.server.url}/loose-ends{query}")
        page.get_by_role("tab", name=tab).click()

    return start


@pytest.fixture(params=["desktop", "dashboard"])
def either_host(request):
    return request.getfixturevalue(request.param)
