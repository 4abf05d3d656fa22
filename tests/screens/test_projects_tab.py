import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.projects.engine import running_stack
from tests.rig import fleet
from tests.rig.access import problems
from tests.rig.browser import button, poll_now
from tests.rig.kanban import Board
from tests.rig.repos import commit, git
from tests.rig.user import sql


@pytest.fixture
def clone(owner, tmp_path):
    seeded, folder = fleet.seed(tmp_path), owner.user_home / "watched"
    yield lambda name: fleet.clone(seeded, folder / name)
    shutil.rmtree(folder)


def row(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def test_from_an_empty_page_to_pushed_work(page, clone, dashboard):
    app, diverged, behind = map(clone, ("app", "diverged", "behind"))
    (app / "app.py").write_text("one\n<b>2</b>\u202e\nthree\n")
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
    expect(staged.locator("[data-kind=added] td")).to_have_text(["", "2", "+<b>2</b>⟨U+202E⟩"])
    expect(button(page, "Commit 1 staged file")).to_be_visible()
    page.get_by_label("Summary").fill("Count in digits")
    go_on = app.parent / "go-on"
    fleet.program(app / ".git" / "hooks" / "pre-commit", f"until [ -e '{go_on}' ]; do sleep 0.05; done")
    button(page, "Commit and push").click()
    page.get_by_label("Summary").fill("For the next one")
    go_on.touch()
    expect(page.get_by_text("Pushed main to origin/main (1 commit).")).to_be_visible()
    expect(button(page, "Commit the 1 change")).not_to_have_attribute("aria-disabled", "true")
    expect(page.get_by_label("Summary")).to_have_value("For the next one")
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

    def edit_just_before(route):
        (app / "README.md").write_text("Not yet seen\n")
        route.continue_()

    page.route("**/git-commit*", edit_just_before, times=1)
    button(page, "Commit the 1 change").click()
    expect(page.get_by_role("alert")).to_contain_text("changed since")
    expect(page.get_by_label("Summary")).to_have_value("For the next one")
    assert git(app, "log", "-1", "--format=%s") == "Count in digits\n"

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
    page.set_viewport_size({"width": 320, "height": 800})
    assert page.get_by_text("It has diverged").bounding_box()["width"] > 200


def test_pages_folders_and_docker(page, owner, live, clone, dashboard, monkeypatch):
    shop = clone("shop")
    (shop / "compose.yaml").touch()
    many = shop.parent / ("a-long-name-for-a-folder-" * 3)
    for number in range(10):
        (many / f"service-{number}").mkdir(parents=True)
        git(many / f"service-{number}", "init", "--template=")
    (many / "service-0" / "Dockerfile").touch()
    for folder in (shop, many):
        live.server.api.post(
            "/watch-paths", json={"path": str(folder), "label": folder.name}
        ).raise_for_status()
    sql(owner.data / "projects.db", "UPDATE watch_paths SET enabled = 0")
    page.set_viewport_size({"width": 1280, "height": 500})
    dashboard("Projects")
    button(row(page, str(shop)), "Switch on").click()
    expect(row(page, "shop")).to_be_visible()
    button(page, "Folders").click()
    button(row(page, str(many)), "Switch on").click()
    expect(row(page, str(many))).to_contain_text("10 repositories")
    names = page.locator(".le-project h3")
    expect(names.first).to_have_text("shop")
    (up := button(row(page, str(many)), "Move up")).press("Enter")
    expect(names.first).to_have_text("service-0")
    expect(up).to_be_focused()
    row(page, str(shop)).get_by_label("Label").fill("")
    with running_stack(shop, 8080, owner.env) as env, monkeypatch.context() as patch:
        patch.setattr(owner, "env", env)
        owner.run("loose-ends", "projects")
    page.keyboard.press("Enter")
    expect(row(page, "shop")).to_contain_text("Docker :8080")
    expect(row(page, "shop").locator("header")).to_contain_text("watched")
    expect(row(page, "service-0")).to_contain_text("Docker stopped")
    expect(row(page, "service-1")).not_to_contain_text("Docker")
    assert problems(page) == []
    button(page, "Close").click()
    assert names.evaluate_all("all => all.every(name => name.scrollWidth <= name.clientWidth)")

    page.get_by_label("Page size").select_option("9")
    expect(names).to_have_count(9)
    assert page.evaluate("localStorage['loose-ends.projects.pageSize']") == "9"
    expect(button(page, "Previous")).to_be_disabled()
    button(page, "Next").click()
    expect(names).to_have_text(["service-9", "shop"])
    expect(page.get_by_role("tabpanel")).to_be_focused()
    expect(button(page, "Next")).to_be_disabled()
    button(page, "shop").click()
    button(page, "← All projects").click()
    expect(button(page, "shop")).to_be_focused()
    page.get_by_label("Search projects").fill("service-3")
    expect(names).to_have_text(["service-3"])


def test_what_git_cannot_do_is_not_offered(page, live, clone, dashboard):
    app = clone("app")
    git(app, "switch", "-c", "theirs")
    git(app, "rm", "app.py")
    commit(app, "Delete it")
    git(app, "switch", "--detach", "main")
    commit(app, "Change it", "app.py")
    git(app, "merge", "theirs", check=False)
    git(app, "init", "nested")
    live.server.api.post("/watch-paths", json={"path": str(app)}).raise_for_status()
    dashboard("Projects")
    button(page, "Changes").click()
    button(page, "app.py").click()
    expect(page.get_by_role("region", name="Diff")).to_contain_text("One side deleted app.py")
    expect(page.locator(".le-bench-head button")).to_have_text(["Chat", "Fetch"])
    for name in ("app.py", "nested/"):
        expect(button(row(page, name), "Discard")).to_be_disabled()
    page.get_by_label("Stage app.py").click()
    expect(row(page, "app.py")).to_have_count(0)
    page.get_by_label("Stage everything").click()
    expect(page.get_by_label("Stage README.md")).not_to_be_checked()


def test_from_today_into_a_folder_that_a_worker_uses(page, owner, live, clone, desktop):
    app = clone("app")
    git(app, "branch", "side")
    git(app, "branch", "long" * 30)
    git(app, "config", f"url.{fleet.remote_of(app)}.insteadOf", "git@example.com:me/app.git")
    git(app, "remote", "set-url", "origin", "git@example.com:me/app.git")
    (app / f"{'long-' * 40}.txt").write_text("W" * 300)
    fleet.hook(app, "pre-commit", "echo first line; echo lint says no; exit 1")
    live.server.api.post("/watch-paths", json={"path": str(app)}).raise_for_status()
    page.set_viewport_size({"width": 340, "height": 800})
    shell = desktop(dark=True)
    button(page, "Open in Projects").click()
    page.get_by_label("Summary").fill("Kept")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("lint says no")
    assert problems(page) == []
    shell.reload()
    expect(page.get_by_label("Summary")).to_have_value("Kept")

    board = Board(owner.root)
    board.call(
        "claim_task", board.call("create_task", title="Fix it", workspace_kind="dir", workspace_path=str(app))
    )
    button(page, "Branches").click()
    page.get_by_label("Find or name a branch").fill("side")
    page.keyboard.press("Enter")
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


def test_what_changes_unseen_is_neither_pushed_nor_committed_and_a_failure_follows_you(
    page, live, clone, dashboard
):
    app = clone("app")
    commit(app, "Read and wanted")
    (app / "app.py").write_text("Seen\n")
    (app / "other.txt").write_text("Seen\n")
    live.server.api.post("/watch-paths", json={"path": str(app)}).raise_for_status()
    dashboard("Projects")
    button(page, "Changes").click()
    page.get_by_label("Summary").fill("Small fix")
    (app / "other.txt").write_text("Rewritten\n")
    poll_now(page)
    expect(page.get_by_text("Changed since you looked: other.txt")).to_be_visible()
    expect(button(page, "Commit all 2 changes")).to_be_disabled()
    # Neither another view nor a button excuses it.
    button(page, "History").click()
    button(page, "Changes 2").click()
    page.get_by_label("Stage other.txt").click()
    expect(button(page, "Commit 1 staged file")).to_be_disabled()
    (app / "other.txt").write_text("Rewritten again\n")
    poll_now(page)
    expect(page.get_by_title("Partly staged").last).to_be_visible()
    expect(page.get_by_text("Changed since you looked: other.txt")).to_be_visible()
    button(page, "other.txt").click()
    expect(button(page, "Commit 1 staged file")).to_be_enabled()

    # The page keeps this list. A request that was under way could bring it a later one.
    earlier = live.server.api.get("/projects/app/commits").json()
    page.route("**/commits*", lambda route: route.fulfill(json=earlier))
    button(page, "History").click()
    expect(page.get_by_role("listitem").filter(has_text="Read and wanted")).to_be_visible()
    git(app, "commit", "--amend", "-m", "Never shown")
    poll_now(page)
    expect(page.get_by_title("The last commit")).to_contain_text("Never shown")
    button(page, "Push 1").click()
    expect(page.get_by_text("main has moved, so nothing was pushed")).to_be_visible()
    page.unroute("**/commits*")
    poll_now(page)

    go_on = app.parent / "go-on"
    fleet.hook(app, "pre-push", f"until [ -e '{go_on}' ]; do sleep 0.05; done; echo refused; exit 1")
    expect(page.get_by_role("listitem").filter(has_text="Never shown")).to_be_visible()
    button(page, "Push 1").click()
    button(page, "← All projects").click()
    go_on.touch()
    expect(page.get_by_text(re.compile("“app”: .*refused"))).to_be_visible()

    go_on.unlink()
    button(page, "Changes").click()
    button(page, "Commit and push").click()
    button(page, "← All projects").click()
    go_on.touch()
    expect(page.get_by_text("“app”: Committed, but not pushed.")).to_be_visible()


def test_buttons_are_held_to_the_open_diff_and_undo_waits_for_a_tidy(page, live, clone, dashboard):
    app = clone("app")
    fleet.merged_branch(app, "old")
    git(app, "push")
    commit(app, "Unpushed")
    (app / "app.py").write_text("Seen\n")
    (app / "dev.log").write_text("1\n")
    live.server.api.post("/watch-paths", json={"path": str(app)}).raise_for_status()
    dashboard("Projects")
    button(page, "Changes").click()
    expect(page.get_by_role("region", name="Diff")).to_contain_text("Seen")
    page.route("**/git/diff*", lambda route: route.abort())
    (app / "app.py").write_text("Never shown\n")
    (app / "dev.log").write_text("2\n")
    (app / "joined.txt").touch()
    button(page, "Push 1").click()
    expect(page.get_by_text("Pushed main to origin/main (1 commit).")).to_be_visible()
    page.keyboard.press("z")
    expect(page.get_by_text("The remote has it")).to_be_visible()
    page.get_by_label("Summary").fill("Small fix")
    button(page, "I have read it").click()
    button(page, "Commit all 3 changes").click()
    expect(page.get_by_text("changed since it was shown")).to_be_visible()
    assert git(app, "log", "-1", "--format=%s") == "Unpushed\n"

    button(page, "← All projects").click()
    page.get_by_role("button", name="Tidy up").click()
    remove, polls = button(page, "Remove 1 branch"), []
    expect(remove).to_be_visible()
    page.route("**/jobs/*", lambda route: polls.append(route), times=1)
    with page.expect_request("**/jobs/*"):
        remove.click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("z")
    polls[0].continue_()
    expect(page.get_by_text(re.compile("^Undone"))).to_be_visible()
    assert "old" in git(app, "branch")


def test_a_diverged_branch_is_rebased_and_undone_from_the_history_or_after_a_reload(
    page, live, clone, desktop
):
    app = clone("app")
    commit(app, "Ours")
    fleet.commit_elsewhere(app)
    git(app, "fetch")
    before = fleet.whole_picture(app)
    live.server.api.post("/watch-paths", json={"path": str(app)}).raise_for_status()
    shell = desktop("Projects")
    button(page, "Merge or rebase…").click()
    button(page, "Rebase").click()
    expect(shell.toasts.last).to_contain_text("Rebased 1 commit of main on origin/main.")
    button(page, "Undo history").click()
    entry = page.get_by_role("listitem", name="Rebased 1 commit")
    assert problems(page) == []
    button(entry, "Undo").click()
    expect(entry).to_contain_text("Undone")
    button(page.get_by_role("dialog"), "Close").click()
    assert fleet.whole_picture(app) == before

    button(page, "Remotes").click()
    button(row(page, "origin"), "Remove").click()
    expect(shell.toasts.last).to_contain_text("Removed the remote origin.")
    shell = desktop("Projects")
    button(page, "Open").focus()
    page.keyboard.press("z")
    expect(page.get_by_role("dialog", name="Undo the last change")).to_contain_text(
        "Removed the remote origin."
    )
    button(page.get_by_role("dialog"), "Undo").click()
    expect(shell.toasts.last).to_contain_text("Restored the remote origin.")
    assert fleet.whole_picture(app) == before

    fleet.commit_elsewhere(app, name="README.md")
    git(app, "fetch")
    button(page, "Merge or rebase…").click()
    button(page, "Merge").click()
    expect(page.get_by_text("They conflict in README.md.")).to_be_visible()
    button(page, "Push under another name…").click()
    page.get_by_label("Name on the remote").fill("mine")
    page.keyboard.press("Enter")
    expect(shell.toasts.last).to_contain_text("Pushed main to origin/mine (1 commit).")
    button(page, "Resolve in a chat").click()
    expect(shell.composer).to_have_value(re.compile("they conflict in:\n- README.md"))
