import pytest

from loose_ends.git import run
from tests.rig import fleet
from tests.rig.at_risk import AtRisk


@pytest.fixture(scope="session")
def seeded(tmp_path_factory):
    return fleet.seed(tmp_path_factory.mktemp("seed"))


@pytest.fixture
def code(user, api):
    """A watched folder."""
    folder = user.user_home / "code"
    folder.mkdir()
    api.post("/watch-paths", json={"path": str(folder), "type": "scan_root"}).raise_for_status()
    return folder


@pytest.fixture
def clone(seeded, code):
    return lambda name: fleet.clone(seeded, code / name)


@pytest.fixture
def repo(clone):
    return clone("app")


@pytest.fixture
def post(api, repo):
    """Posts to a route of that repository."""
    return lambda route, **body: api.post(f"/projects/app/{route}", json=body).json()


@pytest.fixture
def swept(api):
    def sweep(**query):
        api.post("/projects/refresh").raise_for_status()
        return {each["name"]: each for each in api.get("/projects", params=query).json()["projects"]}

    return sweep


@pytest.fixture
def started(monkeypatch):
    """The folder's name and the command of each git that the plugin starts."""
    seen, start = [], run._started

    def note(folder, arguments, *rest):
        seen.append((folder.name, arguments[0]))
        return start(folder, arguments, *rest)

    monkeypatch.setattr(run, "_started", note)
    return seen


@pytest.fixture
def today(api, user):
    user.switch("pickup", False)
    return AtRisk(api)
