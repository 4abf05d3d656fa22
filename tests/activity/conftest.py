from types import SimpleNamespace

import pytest


@pytest.fixture
def today(api):
    """Today's routes, as the page uses them."""

    def post(row, action, text=None):
        asked = {"id": row["id"], "action": action, "text": text, "revision": row["revision"]}
        return api.post("/today/act", json=asked)

    def rows():
        return api.get("/today").json()["items"]

    return SimpleNamespace(
        rows=rows,
        titles=lambda: [row["title"] for row in rows()],
        errors=lambda: [error["detail"] for error in api.get("/today").json()["errors"]],
        detail=lambda row: api.get("/today/detail", params={"id": row["id"]}).text,
        post=post,
        act=lambda *arguments: post(*arguments).raise_for_status().json(),
        undo=lambda done: api.post("/today/undo", json={"undo_id": done["undo_id"]}),
    )


@pytest.fixture
def gateway(user):
    """Hermes's own record of a running gateway, with this process standing in for it."""
    from gateway import status

    status.write_pid_file()
    assert (user.root / "gateway.pid").exists()
