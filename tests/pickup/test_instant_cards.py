import os
import time

import pytest

from loose_ends.pickup.gathering import folders
from tests.rig.chats import session, store
from tests.rig.repos import git
from tests.rig.user import OPEN_STEPS, sql

ASK = {"user": "Port the importer."}


def test_unfinished_work_is_ranked_and_finished_work_is_absent(user, pickup):
    user.finished_chat("Newest", hours_ago=0.1)
    user.open_chat("Steps", hours_ago=40)
    user.chat(ASK, {"clarify": "Which one?"}, title="Question", hours_ago=50, profile="coder")
    assert pickup.titles() == ["Question", "Steps"]


@pytest.mark.parametrize(
    ("ending", "reason", "stopped", "step"),
    [
        (
            [{"todo": OPEN_STEPS}, {"assistant": "Written."}],
            "2 steps left",
            "Still to do: Add tests",
            "Add tests",
        ),
        (
            [{"todo": OPEN_STEPS}, {"call": "make"}],
            "in the middle of a step",
            "In the middle of: Add tests",
            "Add tests",
        ),
        (
            [{"assistant": "Operation interrupted."}],
            "interrupted",
            "answering: “Port the importer.”",
            "Carry on",
        ),
        ([{"call": "make all"}], "in the middle of a step", "back from: make all", "Carry on"),
        (
            [{"failure": "make"}, {"assistant": "Hm."}],
            "the last step failed",
            "failed: make",
            "Look into the failure",
        ),
        (
            [{"assistant": "I would use csv. Shall I go ahead?"}],
            "waits for your go-ahead",
            "“I would use csv. Shall",
            "Go ahead",
        ),
        ([], "no reply yet", "No reply came to: “Port the importer.”", "Carry on"),
        ([{"clarify": "CSV or JSON?"}], "waits for your answer", "Hermes asked: “CSV or JSON?”", None),
        (
            [{"assistant": "I see two. Which format is it?"}],
            "needs something from you",
            "“Which format is it?”",
            None,
        ),
        (
            [{"tool": "make"}, {"assistant": "Ported. Two tests still fail."}],
            "work remains",
            "“Two tests",
            "Ask what is left",
        ),
        (
            [{"assistant": "Half."}, {"user": "More tomorrow."}, {"assistant": "OK."}],
            "left for later",
            "You said",
            "Ask what is left",
        ),
    ],
)
def test_a_card_says_why_it_shows_and_where_it_stopped(user, pickup, ending, reason, stopped, step):
    user.chat(ASK, *ending)
    (card,) = pickup.get()["cards"]
    assert (card["title"], card["reasons"][0], card["written_by"]) == ("Port the importer.", reason, "rules")
    assert stopped in card["stopped"]
    assert (card["next"] and card["next"]["label"]) == step


@pytest.mark.parametrize("ending", [[], [{"call": "make"}]])
@pytest.mark.parametrize("words", ["Show cancelled orders in red", "The merged branch has a bug"])
def test_an_ordinary_word_does_not_close_a_chat(user, pickup, words, ending):
    user.chat(ASK, {"todo": OPEN_STEPS}, {"assistant": "Begun."}, {"user": words}, *ending)
    assert "2 steps left" in pickup.get()["cards"][0]["reasons"]


def test_many_quick_questions_do_not_bury_open_work(user, pickup):
    user.open_chat("Open", hours_ago=30)
    store(user.root, [session([{"user": "Why?"}, {"assistant": "Because."}]) for _ in range(210)])
    assert pickup.titles()[0] == "Open"


def test_a_chat_and_its_repository_are_one_card(user, pickup):
    repo = user.repo("code/api", changed=["src/a.py"], unpushed=["Add a bucket"], branch="limits")
    user.open_chat("Rate limits", cwd=repo / "src")
    user.finished_chat("A look-up", cwd=repo, hours_ago=0.1)
    pickup.consent()
    (first,) = pickup.get()["cards"]
    assert [(item["kind"], item["label"]) for item in first["items"]] == [
        ("chat", "Rate limits"),
        ("project", "api"),
    ]
    assert first["reasons"] == ["2 steps left", "1 uncommitted change"]
    for line in ("Goal: Work on Rate limits.", "- Add tests\n- Update the docs", "Folder: ~/code/api"):
        assert line in first["brief"]
    assert "Git: on limits; 1 uncommitted change, 1 unpushed commit" in first["brief"]


def test_before_consent_the_home_is_not_searched(user, pickup, monkeypatch):
    user.repo("code/unrelated", merging=True)
    user.repo("code/named", changed=["a"])
    user.chat(ASK, {"call": "cat ~/code/named/a"}, title="Chat", cwd=user.user_home)
    with monkeypatch.context() as patched:
        patched.setattr(folders, "_subfolders", lambda folder: pytest.fail(f"{folder} was listed"))
        (card,) = pickup.get()["cards"]
    assert [item["kind"] for item in card["items"]] == ["chat"]
    pickup.consent()
    chat, repo = pickup.get()["cards"]
    assert chat["items"][1]["label"] == "named"
    assert (repo["title"], repo["next"]["label"], repo["actions"][0]["kind"]) == (
        "unrelated",
        "Finish the merge",
        "copy",
    )


def test_a_broken_or_vanished_repository_leaves_its_chat(user, pickup):
    broken = user.repo("code/broken")
    (broken / ".git" / "index").write_text("garbage")
    user.open_chat("In a broken one", cwd=broken)
    user.open_chat("In a vanished one", cwd=user.user_home / "gone")
    found = pickup.get()
    assert (len(found["cards"]), [error["code"] for error in found["errors"]]) == (2, ["GIT_FAILED"])


def test_max_cards_splits_the_deck(user, pickup):
    for number in range(5):
        user.open_chat(f"Work {number}", hours_ago=number + 1)
    assert (len(pickup.titles()), pickup.titles("more")) == (3, ["Work 3", "Work 4"])
    pickup.set(max_cards=10)
    assert len(pickup.titles()) == 5


def test_a_dismissed_card_returns_only_when_its_work_moves(user, pickup):
    session_id = user.open_chat("Work")
    card_id = pickup.get()["cards"][0]["id"]
    pickup.ok("POST", f"/cards/{card_id}/dismiss")
    user.profile("coder")
    assert (pickup.titles(), pickup.titles(owner="coder"), pickup.titles("dismissed")) == ([], [], ["Work"])
    pickup.ok("POST", f"/cards/{card_id}/restore")
    assert pickup.titles() == ["Work"]
    pickup.ok("POST", f"/cards/{card_id}/dismiss")
    user.say_more(session_id)
    assert pickup.titles() == ["Work"]


def test_dismissing_covers_the_repository_until_a_file_changes(user, pickup):
    repo = user.repo("code/api", changed=["a"])
    user.open_chat("Work", cwd=repo)
    user.finished_chat("A look-up", cwd=repo)
    pickup.consent()
    pickup.ok("POST", f"/cards/{pickup.get()['cards'][0]['id']}/dismiss")
    os.utime(repo, (time.time() + 1,) * 2)
    assert pickup.titles() == []
    os.utime(repo / "a", (time.time() + 1,) * 2)
    assert pickup.get()["cards"][0]["reasons"] == ["2 steps left", "1 uncommitted change"]


def test_today_counts_what_it_does_not_list_also_as_rows_are_snoozed(user, api):
    def rows():
        return api.get("/today").json()["items"]

    for number in range(5):
        user.open_chat(f"Work {number}", hours_ago=number + 1)
        user.finished_chat(f"Finished {number}")
    for listed in (
        ["Work 0", "Work 1", "Work 2", "2 more to pick up"],
        ["Work 1", "Work 2", "Work 3", "1 more to pick up"],
        ["Work 2", "Work 3", "Work 4"],
    ):
        assert [row["title"] for row in rows()] == listed
        api.post("/today/snooze", json={"id": rows()[0]["id"], "until": time.time() + 99}).raise_for_status()


def test_a_card_stays_two_weeks_and_the_model_is_sent_three_days(user, pickup):
    for days in (1, 6, 13, 15):
        user.open_chat(f"{days} days", hours_ago=days * 24)
    assert pickup.titles() == ["1 days", "6 days", "13 days"]
    assert [chat["title"] for chat in pickup.evidence()["chats"]] == ["1 days"]
    # A program may send back all that it read.
    pickup.set(**pickup.get("/settings")["settings"] | {"chat_window_days": 2})
    assert pickup.titles() == ["1 days"]
    pickup.set(card_days=7)
    assert (pickup.titles(), len(pickup.evidence()["chats"])) == (["1 days", "6 days"], 1)


def test_an_old_chat_that_ended_well_returns_when_it_is_left_open(user, pickup):
    chat = user.finished_chat("Old", hours_ago=200)
    assert pickup.titles() == []
    user.say_more(chat)
    assert pickup.titles() == ["Old"]


def test_only_fresh_changes_bring_back_a_chat_that_ended_well(user, pickup):
    done = ASK, {"tool": "make"}, {"assistant": "Ported."}
    user.chat(*done, title="Fresh", cwd=user.repo("code/fresh", changed=["a.py"]))
    user.chat(*done, title="Stale", cwd=user.repo("code/stale", changed=["a.py"], hours_ago=900))
    user.chat(*done, title="Clutter", cwd=(cluttered := user.repo("code/clutter")))
    (cluttered / ".DS_Store").write_text("")
    git(cluttered, "worktree", "add", ".worktrees/t_1")
    assert [(card["title"], card["stopped"]) for card in pickup.get()["cards"]] == [
        ("Fresh", "Changed: a.py")
    ]


@pytest.mark.parametrize(
    ("damaged", "which"),
    [("5.49e246", "max(id)"), ("'noon'", "min(id)"), ("4e9", "max(id)"), ("x'00'", "id"), ("-1", "id")],
)
def test_a_damaged_time_costs_only_itself(user, pickup, damaged, which):
    user.open_chat("Work")
    sql(
        user.root / "state.db",
        f"UPDATE messages SET timestamp = {damaged} WHERE id IN (SELECT {which} FROM messages)",
    )
    (card,) = pickup.get()["cards"]
    assert time.time() - 7200 < card["moved_at"] < time.time()


def test_ignored_changes_do_not_come_back_as_a_card(user, pickup, command):
    user.repo("code/api", changed=["a.py"])
    command("projects", "watch", "add", str(user.user_home / "code"))
    assert pickup.titles() == ["api"]
    command("projects", "ignore", "api", "uncommitted")
    assert pickup.titles() == []


def test_an_unknown_card_or_a_relative_project_is_refused(api):
    assert api.post("/pickup/cards/nope/dismiss").json()["code"] == "CARD_NOT_FOUND"
    assert [api.get("/pickup", params={"project": bad}).status_code for bad in ("code", "/a\0b")] == [
        422,
        422,
    ]


def test_here_keeps_this_projects_work(user, command, monkeypatch):
    repo = user.repo("code/api", changed=["src/a"])
    user.open_chat("Inside", cwd=repo)
    user.open_chat("Elsewhere", cwd=user.repo("code/api2"))
    monkeypatch.chdir(repo / "src")
    printed = command("pickup", "--here").out
    assert "Inside" in printed
    assert "Elsewhere" not in printed


def test_here_shows_a_repository_that_no_chat_ran_in(user, pickup):
    repo = user.repo("code/api", changed=["a.py"])
    (card,) = pickup.get(project=str(repo))["cards"]
    assert card["stopped"] == "Changed: a.py"
    assert (
        pickup.api.post(f"/pickup/cards/{card['id']}/dismiss", params={"project": str(repo)}).status_code
        == 200
    )
    assert pickup.titles(project=str(repo)) == []
