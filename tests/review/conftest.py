from types import SimpleNamespace

import pytest

from tests.rig.kanban import Board
from tests.rig.reviews import Work


@pytest.fixture
def board(user):
    user.profile("coder")
    return Board(user.root)


@pytest.fixture
def repo(user):
    """It is not watched."""
    return user.repo("app")


@pytest.fixture
def work(board, repo):
    """A card whose worker has made one commit."""
    made = Work(board, repo)
    made.tip = made.commit("Write the export", {"export.py": "rows = 1\n"})
    return made


@pytest.fixture
def today(api):
    def rows():
        listed = api.get("/today").json()
        assert listed["errors"] == []
        return [row for row in listed["items"] if row["feature"] != "pickup" and "gateway" not in row["id"]]

    def row():
        (only,) = rows()
        return only

    def post(action, text=None, shown=None):
        """As on the page, where a row's buttons stand beside its detail."""
        shown = shown or row()
        api.get("/today/detail", params={"id": shown["id"]})
        asked = {"id": shown["id"], "action": action, "text": text, "revision": shown["revision"]}
        return api.post("/today/act", json=asked)

    def blocks(kind):
        return [each for each in detail()["blocks"] if kind in (each["type"], each.get("style"))]

    def detail(shown=None):
        return api.get("/today/detail", params={"id": (shown or row())["id"]}).json()

    return SimpleNamespace(
        detail=detail,
        action=lambda name, shown=None: next(
            each for each in (shown or row())["actions"] if each["id"] == name
        ),
        files=lambda shown=None: [
            each["heading"] for each in detail(shown)["blocks"] if each["type"] == "diff"
        ],
        words=lambda shown=None: " ".join(
            f"{each['heading'] or ''} {each.get('text') or each.get('facts') or ''}"
            for each in detail(shown)["blocks"]
        ),
        of=lambda work: next(
            each for each in rows() if each["id"].endswith(work.card) and each["feature"] == "review"
        ),
        rows=rows,
        row=row,
        actions=lambda: [action["id"] for action in row()["actions"] if not action["is_extra"]],
        blocks=blocks,
        post=post,
        act=lambda *arguments, **named: post(*arguments, **named).raise_for_status().json(),
        undo=lambda done: api.post("/today/undo", json={"undo_id": done["undo_id"]}),
    )
