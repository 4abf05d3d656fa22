import shutil

from playwright.sync_api import expect

from tests.rig import fleet
from tests.rig.access import problems
from tests.rig.browser import button
from tests.rig.repos import commit, git
from tests.rig.today import detail, open_row


def test_from_an_offered_folder_to_nothing_at_risk(page, owner, live, desktop, tmp_path, request):
    app = fleet.clone(fleet.seed(tmp_path), owner.user_home / "offered" / "app")
    request.addfinalizer(lambda: shutil.rmtree(app.parent))
    git(app, "worktree", "add", "-b", "done", ".worktrees/done")
    commit(app / ".worktrees" / "done", "Done")
    git(app, "merge", "done")
    fleet.merged_branch(app, "kept")
    git(app, "push")
    commit(app, "Unpushed")
    (app / "app.py").write_text("set aside\n")
    git(app, "stash")
    (app / "app.py").write_text("edited\n")
    owner.finished_chat("git", cwd=str(app))
    live.server.api.post("/first-run/restore").raise_for_status()
    shell = desktop()
    button(page, "Add ~/offered/app").click()
    shown = open_row(page, "1 uncommitted change (app.py)")
    expect(shown).to_contain_text("+edited")
    button(shown, "More…").click()
    expect(button(shown, "Ignore the stashes")).to_be_visible()
    assert problems(page) == []
    shown.get_by_label("Commit", exact=True).fill("Edit")
    page.keyboard.press("Enter")
    button(detail(page, "main: 2 commits"), "Push main").click()
    button(page.get_by_role("dialog"), "Push main").click()
    button(shown, "Ignore this").click()
    expect(page.get_by_role("region", name="At risk")).to_be_hidden()
    assert git(fleet.remote_of(app), "log", "-1", "--format=%s") == "Edit\n"

    page.get_by_role("tab", name="Projects").click()
    button(page, "Ignored (1)").click()
    button(page, "Stop ignoring").click()
    button(page, "Close").click()
    button(page, "Tidy up").click()
    page.get_by_role("checkbox", name="kept").uncheck()
    assert problems(page) == []
    button(page, "Remove 1 branch and 1 worktree").click()
    expect(shell.toasts.last).to_contain_text("Removed 1 branch and 1 worktree.")
    assert git(app, "branch", "--format=%(refname:short)").split() == ["kept", "main"]
    button(shell.toasts.last, "Undo").click()
    expect(shell.toasts.last).to_contain_text("Put back 2")
    assert (app / ".worktrees" / "done" / "app.py").exists()
