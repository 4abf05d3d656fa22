import pytest

from tests.rig import pins
from tests.rig.kanban import Board


class Corkboard:
    def __init__(self, api):
        self.api = api

    def pins(self, status="open", **parameters):
        response = self.api.get("/corkboard/pins", params={"status": status, **parameters})
        assert response.status_code == 200, response.text
        return response.json()

    def titles(self, status="open", **parameters):
        return [pin["title"] for pin in self.pins(status, **parameters)]

    def only(self, status="open"):
        (pin,) = self.pins(status)
        return pin

    def add(self, title="A pin", **fields):
        response = self.api.post("/corkboard/pins", json={"title": title, **fields})
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, pin, action, **body):
        return self.api.post(f"/corkboard/pins/{pin['id']}/{action}", json=body)

    def answer(self, pin, answer, **note):
        return self.post(pin, "answer", answer=answer, **note)


@pytest.fixture
def cork(api):
    return Corkboard(api)


@pytest.fixture
def board(user):
    return Board(user.root)


@pytest.fixture
def tool(user, monkeypatch):
    """Calls the agent tool as Hermes does, in a profile and a chat."""

    def call(action, profile="default", session="chat-1", **arguments):
        with monkeypatch.context() as patched:
            patched.setenv("HERMES_HOME", str(user.profile(profile)))
            return pins.tool(action, session, **arguments)

    return call
