import pytest

from tests.rig import fleet
from tests.rig.repos import commit, git


def subject_there(repo, branch):
    return git(fleet.remote_of(repo), "log", "-1", "--format=%s", branch, check=False).strip()


def upstream(repo):
    return git(repo, "rev-parse", "--abbrev-ref", "@{upstream}").strip()


def test_any_branch_is_pushed_and_the_message_says_where_or_that_nothing_went(repo, post):
    git(repo, "switch", "-c", "side")
    commit(repo, "Aside")
    git(repo, "switch", "main")
    assert post("git-push")["message"] == "Nothing was sent: origin/main already has all of main."
    pushed = post("git-push", branch="side")
    assert (pushed["message"], pushed["sent"]) == ("Pushed side to origin/side (1 commit).", True)
    assert subject_there(repo, "side") == "Aside"


@pytest.mark.parametrize(("ours", "theirs"), [("fix", "user/fix"), ("master", "main")])
def test_push_default_holds_and_without_one_the_user_chooses(repo, post, ours, theirs):
    git(repo, "push", "--set-upstream", "origin", f"main:{theirs}")
    git(repo, "branch", "--move", ours)
    commit(repo, "First")
    asked = post("git-push")
    assert (asked["code"], asked["choices"]) == ("PUSH_TARGET_UNCLEAR", [theirs, ours])
    assert (post("git-push", to=theirs)["remote_branch"], subject_there(repo, theirs)) == (theirs, "First")
    assert subject_there(repo, ours) == ""
    for default, target in (("upstream", theirs), ("current", ours)):
        git(repo, "config", "push.default", default)
        commit(repo, default)
        assert f"to origin/{target} " in post("git-push")["message"]
        assert (subject_there(repo, target), upstream(repo)) == (default, f"origin/{theirs}")


def test_a_shallow_clone_publishes_and_pulls_a_new_branch(api, code, repo):
    git(code, "clone", "--depth=1", fleet.remote_of(repo).as_uri(), "shallow")
    git(shallow := code / "shallow", "switch", "-c", "side")
    commit(shallow, "Aside")
    assert api.post("/projects/shallow/git-push").json()["sent"]
    assert (api.get("/projects/shallow").json()["risks"], upstream(shallow)) == ([], "origin/side")
    git(repo, "pull", "origin", "side")
    commit(repo, "Theirs")
    git(repo, "push", "origin", "main:side")
    assert api.post("/projects/shallow/git-pull").json()["added_commits"] == 1
    git(repo, "push", "origin", ":side")
    assert api.post("/projects/shallow/git/fetch").json()["success"]
