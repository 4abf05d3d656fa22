import json

import pytest


class Pickup:
    """The routes, with the checks that every test would repeat."""

    def __init__(self, api):
        self.api = api

    def ok(self, method, path, **options):
        response = self.api.request(method, f"/pickup{path}", **options)
        assert response.status_code == 200, response.text
        return response.json()

    def get(self, path="", **parameters):
        return self.ok("GET", path, params=parameters)

    def titles(self, group="cards", **parameters):
        return [card["title"] for card in self.get(**parameters)[group]]

    def set(self, **changes):
        return self.ok("PUT", "/settings", json=changes)["settings"]

    def consent(self, **parameters):
        return self.ok("POST", "/consent", json={"accepted": True}, params=parameters)["consent"]

    def refresh(self, **parameters):
        return self.api.post("/pickup/refresh", params=parameters)

    def evidence(self):
        messages = self.get("/preview")["messages"]
        return {"chats": [], "projects": [], "files": []} | (
            json.loads(messages[1]["content"]) if messages else {}
        )

    def withheld(self):
        return [(each["kind"], each["label"], each["match"]) for each in self.get("/preview")["withheld"]]


@pytest.fixture
def pickup(api):
    return Pickup(api)
