"""The rules of the one path, each at the doors where it once failed."""

import pytest

from loose_ends.wiring.today import for_chat as le
from tests.rig import pins
from tests.rig.kanban import Board
from tests.rig.repos import git
from tests.rig.reviews import Work


@pytest.fixture
def board(user):
    user.profile("coder")
    return Board(user.root)


def number_of(api, words):
    return next(str(row["number"]) for row in api.get("/today").json()["items"] if words in row["title"])


def test_done_neither_approves_a_review_nor_pushes(user, api, command, board):
    work = Work(board, user.repo("app"))
    work.commit("Write it", {"a.py": "1\n"})
    work.ask()
    shop = user.repo("code/shop", unpushed=["Sell more"])
    git(user.user_home, "init", "--bare", "remote.git")
    git(shop, "remote", "set-url", "origin", str(user.user_home / "remote.git"))
    command("projects", "watch", "add", str(shop))
    for title, name in (("Add the export", "approve"), ("shop", "push")):
        command("today", "show", number := number_of(api, title))
        refused = command("today", "do", number, "done")
        assert refused.status == 1 and f"today do {number} {name}" in refused.err
    assert board.status(work.card) == "blocked" and not git(user.user_home / "remote.git", "branch")


@pytest.mark.parametrize("news", ["comment", "uncommitted", "summary"])
def test_a_merge_needs_all_that_decides_it_to_have_been_read(user, api, command, board, news):
    work = Work(board, app := user.repo("app"))
    work.commit("Write it", {"a.py": "1\n"})
    work.ask()
    command("today", "show", number := number_of(api, "Add the export"))
    if news == "comment":
        board.call("add_comment", work.card, "coder", "Do not merge this yet.")
    elif news == "uncommitted":
        (work.folder / "forgotten.py").write_text("2\n")
    else:
        command("today", "do", number, "request_changes", "Explain it.")
        work.start()
        board.call("block_task", work.card, reason="review-required: It is risky.", kind="capability")
    command("today")
    assert command("today", "do", number, "merge").status == 1 and not (app / "a.py").exists()
    command("today", "show", number)
    assert command("today", "do", number, "merge").status == 0 and (app / "a.py").exists()


def test_clearing_all_leaves_what_this_chat_was_not_shown(user, api, command, board):
    def finish(title):
        board.call("complete_task", board.create(title), summary="Done.")

    command("pickup", "set", "exclude", '["zorblax"]')
    for title in ("Paint", "Sand", "The zorblax deal"):
        finish(title)
    le("")
    finish("Varnish")
    assert "Cleared" in le(f"{number_of(api, 'Paint')} clear all")
    left = [row["title"] for row in api.get("/today").json()["items"] if row["section"] == "finished"]
    assert sorted(left) == ["The zorblax deal", "Varnish"]


def test_a_final_action_says_why_at_once_and_when_it_is_undone(api, command, board):
    board.block(board.create())
    command("today")
    assert "Paint the shed" in command("today", "do", number_of(api, "Paint"), "Red").out
    assert "a worker may have read it" in command("today", "undo").err
    board.block(board.create("Fix the gate"))
    row = next(row for row in api.get("/today").json()["items"] if "Fix the gate" in row["title"])
    done = api.post("/today/act", json={"id": row["id"], "action": "answer", "text": "Blue"}).json()
    assert done["undo_id"] is None and "a worker may have read it" in done["why_final"]


def test_a_pin_that_is_added_twice_with_one_key_is_one(api):
    made = [api.post(f"/corkboard/pins?key={key * 32}", json={"title": "Call"}).json()["id"] for key in "aab"]
    assert made[0] == made[1] != made[2] and len(api.get("/corkboard/pins").json()) == 2


def test_what_an_agent_reads_the_owner_has_not(api, command, monkeypatch):
    for title in ("Drop staging?", "Drop production?"):
        pins.pin("chat", title, kind="yes_no", dedupe_key="drop")
    with monkeypatch.context() as patched:
        patched.setenv("HERMES_SESSION_ID", "chat")
        assert "Drop production?" in command("today").out
    assert "not been shown" in command("today", "do", "1", "yes").err


@pytest.mark.parametrize("route", ["git-commit", "git/discard", "git-stash"])
def test_the_workbench_refuses_a_status_that_is_no_longer_so(user, api, command, route):
    shop = user.repo("code/shop", changed=["notes/one.txt"])
    command("projects", "watch", "add", str(shop))
    git(shop, "add", "-A")
    revision = api.get("/projects/shop/git-status").json()["revision"]
    (shop / "notes" / "two.txt").write_text("unseen\n")
    before = git(shop, "status", "--porcelain")
    refused = api.post(
        f"/projects/shop/{route}",
        params={"revision": revision},
        json={"message": "Save", "filepath": "notes/one.txt"},
    )
    assert (refused.status_code, git(shop, "status", "--porcelain")) == (409, before), refused.text
