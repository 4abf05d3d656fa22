"""What a refresh would send, read through the preview."""

import os
import time
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.pickup.gathering import files
from tests.rig.kanban import Board
from tests.rig.repos import commit, git


def paths(pickup, group="projects"):
    return [entry["path"] for entry in pickup.evidence()[group]]


def download(user, name, hours_ago=1, folder="Downloads"):
    path = user.user_home / folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("FILE CONTENTS")
    os.utime(path, (time.time() - hours_ago * 3600,) * 2)
    return path


def test_a_chat_is_sent_as_short_excerpts(user, pickup):
    turns = [
        {role: f"{role}{number} " + "word " * 500} for number in range(4) for role in ("user", "assistant")
    ]
    user.chat(*turns, {"todo": {"step " * 100: "pending"}}, title="Long", cwd=user.repo("code/api"))
    (chat,) = pickup.evidence()["chats"]
    assert [text[:5] for text in (chat["opening"], *chat["last_user_messages"])] == [
        "user0",
        "user2",
        "user3",
    ]
    assert max(map(len, [*chat["last_user_messages"], chat["opening"], *chat["open_steps"]])) <= 200
    assert len(chat["last_reply_ends"]) <= 240
    assert (chat["projects"], chat["ended"]) == (["p1"], "stopped during a tool call")


def test_a_busy_profile_cannot_crowd_out_the_others(user, pickup):
    for number in range(5):
        user.finished_chat(f"busy{number}", hours_ago=1 + number)
    for number in range(3):
        user.finished_chat(f"quiet{number}", profile="quiet", hours_ago=30 + number)

    def sent(**settings):
        pickup.set(**settings)
        return " ".join(chat["title"] for chat in pickup.evidence()["chats"])

    assert sent(max_chats=2) == "busy0 quiet0"
    assert sent(max_chats=5, chats_per_profile=2) == "busy0 busy1 busy2 quiet0 quiet1"
    assert sent(chat_window_days=0.1) == "busy0 busy1"


def test_roots_are_detected(user, pickup):
    for where in ("Projects/a", "clients/acme/b", "clients/acme/c", "solo/named", "solo2/alone"):
        user.repo(where)
    for where in (
        "Downloads/x",
        "Downloads/y",
        ".cache/x",
        ".cache/y",
        "Projects/_old",
        "Projects/node_modules",
    ):
        user.repo(where)
    user.repo("Projects/stale", hours_ago=24 * 30)
    (user.user_home / "Projects" / "no-git").mkdir()
    user.chat({"user": "Look"}, {"tool": "ls ~/solo/named/README.md"})
    found = {"~/Projects/a", "~/Projects/no-git", "~/clients/acme/b", "~/clients/acme/c", "~/solo/named"}
    assert set(paths(pickup)) == found


def test_named_roots_replace_detection_and_max_projects_keeps_the_newest(user, pickup):
    user.repo("Projects/ignored")
    for hours_ago in (1, 2, 3):
        user.repo(f"mine/{hours_ago}", hours_ago)
    pickup.set(project_roots=["~/mine", "/no/such/folder"], max_projects=2)
    assert paths(pickup) == ["~/mine/1", "~/mine/2"]
    assert [error["code"] for error in pickup.get("/preview")["errors"]] == ["ROOT_MISSING"]


def test_a_home_that_is_a_repository_is_no_project(user, pickup):
    git(user.user_home, "init")
    user.open_chat("Work", cwd=user.user_home)
    assert paths(pickup) == []


def test_git_facts_and_who_made_each_commit(user, pickup):
    repo = user.repo("code/api", changed=[f"{number}.py" for number in range(8)], branch="limits")
    commit(repo, "By a tool", author=("Claude", "noreply@example.com"))
    commit(repo, "By our robot", author=("Robbie", "robbie@example.com"))
    commit(repo, "By me", author=("Hermes Conrad", "owner@example.com"))
    pickup.set(agent_identities=["ROBBIE"])
    (project,) = pickup.evidence()["projects"]
    assert (project["branch"], project["uncommitted_changes"], len(project["some_of_them"])) == (
        "limits",
        8,
        6,
    )
    assert [each["by_agent"] for each in project["last_commits"]] == [False, True, True]


def test_what_a_worker_commits_under_the_users_name_is_an_agents(user, pickup):
    repo, board = user.repo("code/api"), Board(user.root)
    git(repo, "worktree", "add", "-b", "work", worktree := repo / ".worktrees" / "work")
    card = board.call(
        "create_task", title="A", assignee="coder", workspace_kind="worktree", workspace_path=str(worktree)
    )
    board.call("claim_task", card)
    commit(repo, "By me, meanwhile")
    git(worktree, "merge", "main")
    commit(worktree, "By the worker")
    board.call("complete_task", card, summary="Done")
    git(repo, "merge", "work")
    pickup.set(project_roots=["~/code"])
    (project,) = pickup.evidence()["projects"]
    assert [(each["subject"], each["by_agent"]) for each in project["last_commits"][:2]] == [
        ("By the worker", True),
        ("By me, meanwhile", False),
    ]


def test_the_request_says_what_day_it_is(user, pickup):
    user.open_chat("Work")
    days = {time.strftime("%A %Y-%m-%d", time.localtime(time.time() + later)) for later in (-3600, 60)}
    assert any(day in pickup.get("/preview")["messages"][0]["content"] for day in days)


def test_recent_files_are_named_but_never_opened(user, pickup):
    download(user, "new.pdf")
    download(user, "plan.txt", 2, "Desktop")
    download(user, "old.pdf", 100)
    download(user, ".DS_Store")
    download(user, "film.mp4.crdownload")
    (user.user_home / "Downloads" / "dangling").symlink_to("nowhere")
    # Opening a pipe would never return.
    os.mkfifo(user.user_home / "Downloads" / "pipe")
    assert paths(pickup, "files") == ["~/Downloads/pipe", "~/Downloads/new.pdf", "~/Desktop/plan.txt"]
    assert "FILE CONTENTS" not in str(pickup.get("/preview"))
    pickup.set(max_files=1)
    assert len(paths(pickup, "files")) == 1
    pickup.set(include_files=False)
    assert pickup.get("/preview")["messages"] == []


@pytest.mark.parametrize("works", [True, False])
def test_spotlight_adds_recently_opened_files(user, pickup, monkeypatch, works):
    """A script stands in for macOS's mdfind."""
    opened = [download(user, "thesis.pages", 900, "Documents"), download(user, "cache", 900, "Library")]
    when = datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S +0000")
    tools = user.user_home / ".bin"
    tools.mkdir()
    (tools / "out").write_text("".join(f"{path}   kMDItemLastUsedDate = {when}\0" for path in opened))
    (tools / "mdfind").write_text(f'#!/bin/sh\ncat "{tools}/out"\nexit {int(not works)}\n')
    (tools / "mdfind").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tools}:{os.environ['PATH']}")
    assert paths(pickup, "files") == ["~/Documents/thesis.pages"] * works
    assert pickup.get("/preview")["counts"]["source_errors"] == int(not works)


@given(st.lists(st.from_regex(r"/[^\0/]*[a-z]", fullmatch=True)), st.text())
def test_spotlight_parsing_keeps_every_name_whatever_follows(names, rest):
    output = "".join(f"{name}   kMDItemLastUsedDate = 2023-11-14 22:13:20 +0000\0" for name in names) + rest
    assert [(str(path), at) for path, at in files.parse_spotlight(output)] == [
        (name, 1.7e9) for name in names
    ]
