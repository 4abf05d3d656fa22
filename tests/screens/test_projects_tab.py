import shutil

import pytest
from playwright.sync_api import expect

from tests.rig import fleet
from tests.rig.access import problems
from tests.rig.browser import button
from tests.rig.kanban import Board
from tests.rig.repos import commit, git


@pytest.fixture
def clone(owner, tmp_path):
    seeded, folder = fleet.seed(tmp_path), owner.user_home / "watched"
    yield lambda name: fleet.clone(seeded, folder / name)
    shutil.rmtree(folder)


def row(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def test_from_an_empty_page_to_pushed_work(page, clone, dashboard):
    app, diverged, behind = map(clone, ("app", "diverged", "behind"))
    (app / "app.py").write_text("one\n<b>2</b>\nthree\n")
    (app / "README.md").write_text("Unwanted\n")
    commit(diverged, "Ours")
    for each in (diverged, behind):
        fleet.commit_elsewhere(each)
    dashboard("Projects")
    page.get_by_label("Folder", exact=True).fill("~/wat")
    expect(page.locator("datalist option")).to_have_attribute("value", "~/watched")
    page.get_by_label("Folder", exact=True).fill("~/watched")
    button(page, "Watch").click()
    expect(row(page, "app")).to_contain_text("2 uncommitted changes")

    button(row(page, "app"), "Changes").click()
    expect(button(page, "Commit all 2 changes")).to_be_visible()
    page.get_by_label("Stage app.py").click()
    button(page, "app.py").click()
    staged = page.get_by_role("table", name="Staged", exact=True)
    expect(staged.locator("[data-kind=added] td")).to_have_text(["", "2", "+<b>2</b>"])
    expect(button(page, "Commit 1 staged file")).to_be_visible()
    page.get_by_label("Summary").fill("Count in digits")
    button(page, "Commit and push").click()
    expect(page.get_by_text("Pushed main to origin.")).to_be_visible()
    assert git(fleet.remote_of(app), "show", "--format=%s", "--name-only").split() == [
        "Count",
        "in",
        "digits",
        "app.py",
    ]

    expect(row(page, "app.py")).to_have_count(0)
    button(row(page, "README.md"), "Discard").click()
    expect(page.get_by_text("No uncommitted changes")).to_be_visible()
    assert (app / "README.md").read_text() == "Start\n"
    button(page, "Undo").click()
    expect(row(page, "README.md")).to_be_visible()
    assert (app / "README.md").read_text() == "Unwanted\n"

    button(page, "Worktrees").click()
    page.get_by_label("Branch, new or existing").fill("side")
    button(page, "Create worktree").click()
    expect(row(page, "side")).to_be_visible()
    (app.parent / "app-side" / ".env").touch()
    button(row(page, "side"), "Remove").click()
    expect(page.get_by_role("dialog")).to_contain_text("files that git ignores (.env)")
    button(page, "Save and remove").click()
    expect(row(page, "side")).to_have_count(0)
    assert not (app.parent / "app-side").exists()

    button(page, "← All projects").click()
    button(page, "Pull all").click()
    expect(page.get_by_role("region", name="Results")).to_contain_text("1 diverged · 1 skipped · 1 pulled")
    assert [(each / "theirs.txt").exists() for each in (behind, diverged)] == [True, False]
    assert problems(page) == []


def test_from_today_into_a_folder_that_a_worker_uses(page, owner, live, clone, desktop):
    app = clone("app")
    git(app, "branch", "side")
    git(app, "config", f"url.{fleet.remote_of(app)}.insteadOf", "git@example.com:me/app.git")
    git(app, "remote", "set-url", "origin", "git@example.com:me/app.git")
    (app / f"{'long-' * 40}.txt").write_text("W" * 300)
    fleet.hook(app, "pre-commit", "echo first line; echo lint says no; exit 1")
    live.server.api.post("/watch-paths", json={"path": str(app)}).raise_for_status()
    page.set_viewport_size({"width": 340, "height": 800})
    shell = desktop(dark=True)
    button(page, "Review").click()
    page.get_by_label("Summary").fill("Kept")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("lint says no")
    expect(page.get_by_label("Summary")).to_have_value("Kept")
    assert problems(page) == []

    board = Board(owner.root)
    board.call(
        "claim_task", board.call("create_task", title="Fix it", workspace_kind="dir", workspace_path=str(app))
    )
    button(page, "Branches").click()
    button(row(page, "side"), "Switch").click()
    button(page, "Go on anyway").click()
    button(page, "Stash them").click()
    expect(row(page, "side")).to_contain_text("Checked out")
    assert problems(page) == []
    button(page, "Stashes 1").click()
    button(page, "Pop").click()
    button(page, "Cancel").click()
    assert "Before switching to side" in git(app, "stash", "list")

    button(page, "Remote ↗").click()
    assert shell.calls("os.openExternal") == [["https://example.com/me/app"]]
    button(page, "Chat").click()
    expect(shell.composer).to_be_visible()
    assert str(app) in str(shell.calls("request") + shell.calls("requestProfile"))
