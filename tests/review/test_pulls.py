"""Pull requests, through the real gh and in a real Gitea."""

import re
import time
from contextlib import closing

import pytest

from loose_ends.git.forges import link_to_create
from loose_ends.hermes import homes
from loose_ends.review import store
from tests.rig import fleet, forges
from tests.rig.forges import FAILED_CHECK, GREEN, GitHub
from tests.rig.repos import commit, git
from tests.rig.reviews import Work
from tests.rig.waiting import wait_until


@pytest.fixture
def github(user, repo, monkeypatch):
    with closing(GitHub(user, repo)) as standin:
        for name, value in standin.env.items():
            monkeypatch.setenv(name, value)
        yield standin
        assert [each["query"] for each in standin.requests if not each["isValid"]] == []


@pytest.fixture
def later(user, today):
    """Lets the time until the next look pass, and gives the rows once that has been taken."""

    def look(minutes=5, pulls=1):
        def stored():
            with store.DATABASE.read(user.data) as db:
                return db.execute("SELECT count(*) FROM pulls WHERE at > ?", (began,)).fetchone()[0] >= pulls

        began = time.time()
        with store.DATABASE.write(user.data) as db:
            db.execute("UPDATE hosts SET at = at - ?", (minutes * 60,))
        today.rows()
        wait_until(stored, "the look at the pull requests")
        rows = today.rows()
        return rows if pulls > 1 else next(iter(rows), None)

    return look


def queries(github):
    return sum("LooseEnds" in (each.get("query") or "") for each in github.requests)


def test_a_pull_request_is_followed_from_failing_checks_to_merged(board, repo, work, today, github, later):
    work.ask("The export is written.")
    assert "https://127.0.0.1/acme/app/pull/1" in today.act("open_pr")["message"]
    assert [(each["title"], each["body"]) for each in github.pulls] == [
        ("Add the export", "The export is written.")
    ]
    row = later()
    assert (row["section"], row["reasons"][0], row["reasons"][-1]) == (
        "waiting",
        "checks running",
        "https://127.0.0.1/acme/app/pull/1",
    )
    board.call("add_comment", work.card, "coder", "That makes the listing stale.")
    github.change(checks="FAILURE", contexts=[FAILED_CHECK])
    assert (today.row()["section"], queries(github)) == ("waiting", 1)
    assert (later()["section"], "unit tests" in today.words()) == ("needs_you", True)

    today.act("request_changes", "Mend the unit tests.")
    work.start()
    (work.folder / "export.py").write_text("rows = 2\n")
    git(work.folder, "commit", "--amend", "-am", "Write the export")
    work.ask()
    assert (today.row()["actions"][0]["label"], "merge" in today.actions()) == (
        "Push to the pull request",
        False,
    )
    today.act("open_pr")
    github.change(**GREEN)
    ready = later()
    assert (ready["section"], ready["reasons"][0], today.actions()[0]) == (
        "needs_you",
        "ready to merge",
        "merge",
    )

    fleet.commit_on(github.remote, work.branch, "slipped-in.txt")
    assert (today.post("merge", shown=ready).json()["code"], github.pulls[0]["state"]) == (
        "ROW_CHANGED",
        "OPEN",
    )
    assert "slipped-in.txt" in today.files()
    github.change(isQueued=True)
    assert ("is not merged yet" in today.act("squash")["message"], board.status(work.card) == "done") == (
        True,
        False,
    )
    github.change(isQueued=False)
    assert "Merged #1" in today.act("squash")["message"]
    assert (git(github.remote, "show", "main:export.py"), board.status(work.card)) == ("rows = 2\n", "done")
    assert (today.row()["section"], today.actions()) == ("finished", ["tidy", "dismiss"])
    today.act("tidy")
    assert (today.rows(), work.folder.exists()) == ([], False)


def test_workers_pull_requests_are_asked_after_together_and_return_when_they_need_you(
    board, repo, today, github, later
):
    cases = {
        "changes requested": {"reviewDecision": "CHANGES_REQUESTED"},
        "conflicts with main": {"mergeable": "CONFLICTING"},
        "closed unmerged": {"state": "CLOSED"},
        "checks passed": GREEN | {"isDraft": True},
    }
    works = [Work(board, repo, f"Card {number}") for number in range(len(cases) + 1)]
    for number, (work, fields) in enumerate(zip(works, [*cases.values(), None], strict=True), 1):
        work.commit("Write it", {f"{number}.py": "\n"})
        git(work.folder, "push", "origin", work.branch)
        # Each mentions the first one's too, and the last one only that.
        address = github.add(work.branch) if fields else ""
        github.change(number, **fields or {})
        work.finish(f"This follows https://127.0.0.1/acme/app/pull/1. See {address}.")
    later(pulls=8)
    found = [(today.of(each)["section"], today.of(each)["reasons"][0]) for each in works]
    assert found == [
        *(("waiting" if "passed" in each else "needs_you", each) for each in cases),
        ("needs_you", "app"),
    ]
    assert (queries(github), today.files(today.of(works[0]))) == (1, ["1.py"])


def test_no_answer_is_unknown_since_and_a_limit_is_backed_off_from(user, work, today, github, later):
    work.ask()
    today.act("open_pr")
    later()
    for status, message, said in (
        (401, "Bad credentials", "gh auth login"),
        (403, "API rate limit exceeded", "limits how often"),
    ):
        github.set(refusal=[status, {"message": message}])
        assert ("unknown since" in later()["why"], said in today.words()) == (True, True)
    with store.DATABASE.write(user.data) as db:
        asked_at = db.execute("UPDATE hosts SET at = at - 400 RETURNING at").fetchone()[0]
    today.rows()
    assert store.load(homes.current()).hosts == {"127.0.0.1": (1, asked_at)}
    github.set(refusal=None)
    assert "unknown" not in later()["why"]
    assert b"placeholder" not in (user.data / "review.db").read_bytes()


def test_a_push_that_is_refused_for_a_secret_does_not_make_the_base_protected(repo, work, today):
    fleet.program(
        repo / ".git/origin.git/hooks/pre-receive", "echo 'GH013: Push cannot contain secrets'; exit 1"
    )
    work.ask()
    today.act("merge")
    assert ("cannot contain secrets" in today.post("push").json()["detail"], today.actions()[0]) == (
        True,
        "push",
    )


def test_a_card_lands_on_a_protected_main_in_gitea(tmp_path, board, repo, work, today, later):
    with forges.gitea(tmp_path) as api:
        git(repo, "remote", "set-url", "origin", str(api.base_url.copy_with(path="/owner/app.git")))
        git(repo, "push", "origin", "main")
        api.post("branch_protections", json={"rule_name": "main"}).raise_for_status()
        work.ask()
        today.act("merge")
        assert "Open a pull request instead" in today.post("push").json()["detail"]
        assert today.actions()[0] == "open_pr"
        said = today.act("open_pr")["message"]
        assert (f"/app/compare/main...{work.branch}" in said, "only-for-this-test" in said) == (True, False)
        assert api.get(re.search(r"http\S+compare\S+", said)[0], auth=api.auth).status_code == 200
        assert git(repo, "rev-parse", "main") == git(repo, "rev-parse", "origin/main")
        assert later()["section"] == "waiting"
        api.post("pulls", json={"title": "Export", "head": work.branch, "base": "main"}).raise_for_status()
        wait_until(lambda: api.post("pulls/1/merge", json={"Do": "squash"}).status_code != 405, "the merge")
        assert (later()["title"], today.actions()) == ("Merged: Add the export", ["tidy", "dismiss"])
        today.act("tidy")
        following = Work(board, repo, "The next card")
        following.commit("Go on", {"next.py": "\n"})
        following.ask()
        assert today.actions()[0] == "open_pr"


def merge_there(github, branch):
    head = git(github.remote, "rev-parse", branch).strip()
    squashed = git(github.remote, "commit-tree", "-p", "main", "-m", "Squashed", f"{branch}^{{tree}}").strip()
    git(github.remote, "update-ref", "refs/heads/main", squashed)
    github.change(state="MERGED", mergedHead=head)


def test_what_is_committed_after_the_merge_is_not_merged(work, today, github, later):
    work.ask()
    today.act("open_pr")
    later()
    today.act("request_changes", "One more thing.")
    work.start()
    merge_there(github, work.branch)
    work.commit("One more thing", {"more.py": "\n"})
    work.ask()
    assert today.post("open_pr").json()["code"] == "ROW_CHANGED"
    assert (today.row()["title"], today.files()[-1:], "export.py" in today.files()) == (
        "Review: Add the export",
        ["more.py"],
        False,
    )


def test_one_that_a_colleague_added_to_and_merged_between_two_looks_is_merged(
    board, work, today, github, later
):
    work.ask()
    today.act("open_pr")
    later()
    fleet.commit_on(github.remote, work.branch, "suggestion.txt")
    merge_there(github, work.branch)
    assert later()["title"] == "Merged: Add the export"
    today.act("tidy")
    assert (board.status(work.card), today.rows()) == ("done", [])


def test_one_that_gh_failed_to_open_needs_you_until_it_is_found_by_its_branch(work, today, github, later):
    work.ask()
    github.set(refusal=[401, {"message": "Bad credentials"}])
    assert "gh auth login" in today.act("open_pr")["message"]
    assert (later()["section"], today.actions()[0]) == ("needs_you", "open_pr")
    github.set(refusal=None)
    address = github.add(work.branch)
    assert (address in later()["reasons"], today.row()["section"]) == (True, "waiting")


def test_a_workers_is_known_by_its_commit_and_followed_through_a_rebase_on_the_forge(
    work, today, github, later
):
    git(work.folder, "push", "origin", "HEAD:refs/heads/feature/export")
    work.ask(f"Opened {github.add('feature/export')}")
    assert later()["section"] == "waiting"
    rewritten = git(
        github.remote, "commit-tree", "-p", "main", "-m", "Rebased", "feature/export^{tree}"
    ).strip()
    git(github.remote, "update-ref", "refs/heads/feature/export", rewritten)
    github.change(**GREEN)
    assert (later()["reasons"][0], today.actions()[0]) == ("ready to merge", "merge")


def test_an_amended_attempt_replaces_what_was_pushed_for_a_closed_one(work, today, github, later):
    work.ask()
    today.act("open_pr")
    later()
    github.change(state="CLOSED")
    later()
    git(work.folder, "commit", "--amend", "-m", "Another way")
    assert "/pull/2" in today.act("open_pr")["message"]


def test_unpushed_commits_of_the_base_are_named_also_after_a_refused_merge(board, repo, today):
    fleet.program(
        repo / ".git/origin.git/hooks/update", "test $1 != refs/heads/main || { echo GH006; exit 1; }"
    )
    commit(repo, "Private notes", "notes.txt")
    work = Work(board, repo)
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    work.ask()
    today.act("merge")
    today.post("push")
    assert "It also sends 1 commit of main" in today.action("open_pr")["confirmation"]


def hand_over(board, work, address):
    board.call("complete_task", work.card, summary="It is done.", metadata={"pr_url": address})


def test_one_that_a_worker_hands_over_may_be_a_colleagues(board, repo, work, today, github, later):
    git(github.remote, "branch", "theirs", "main")
    fleet.commit_on(github.remote, "theirs", "theirs.txt")
    hand_over(board, work, github.add("theirs"))
    assert (later()["title"], today.files()) == ("Not merged: Add the export", ["export.py"])
    assert "/pull/2" in today.act("open_pr")["message"]
    assert "export.py" not in git(github.remote, "ls-tree", "theirs")


def test_a_later_commit_goes_only_to_the_pull_requests_own_branch(board, work, today, github, later):
    git(work.folder, "push", "origin", "HEAD:refs/heads/feature/export")
    work.commit("Go on", {"more.py": "\n"})
    hand_over(board, work, github.add("feature/export"))
    assert later()["actions"][0]["label"] == "Push to the pull request"
    assert "as feature/export" in today.action("open_pr")["confirmation"]
    today.act("open_pr")
    assert "more.py" in git(github.remote, "ls-tree", "feature/export")


def test_a_workers_that_was_updated_and_squashed_before_the_first_look_is_merged(work, today, github, later):
    git(work.folder, "push", "origin", work.branch)
    work.ask(f"Opened {github.add(work.branch)}")
    fleet.commit_on(github.remote, work.branch, "export.py")
    merge_there(github, work.branch)
    assert later()["title"] == "Merged: Add the export"


@pytest.mark.parametrize("by", ["merge", "approve", "tidy"])
def test_the_cards_that_wait_start_with_what_was_merged_there(board, repo, work, today, github, later, by):
    board.call("create_task", title="Use the export", assignee="coder", parents=[work.card])
    work.ask()
    today.act("open_pr")
    github.change(**GREEN)
    if by != "merge":
        merge_there(github, work.branch)
    later()
    (repo / "export.py").write_text("mine\n")
    assert ("export.py" in today.post(by).text, board.status(work.card)) == (True, "blocked")
    (repo / "export.py").unlink()
    assert "fast-forwarded" in today.action("approve")["confirmation"]
    assert "Brought main up to origin/main" in today.act("tidy" if by == "tidy" else "approve")["message"]
    assert (board.status(work.card), (repo / "export.py").exists()) == ("done", True)
    assert git(repo, "rev-parse", "main") == git(repo, "rev-parse", "origin/main")


def test_a_closed_one_that_others_added_to_is_merged_here_and_pushed(board, work, today, github, later):
    git(work.folder, "push", "origin", work.branch)
    hand_over(board, work, github.add(work.branch))
    fleet.commit_on(github.remote, work.branch, "suggestion.txt")
    later()
    github.change(state="CLOSED")
    assert (later()["reasons"][0], today.files()) == ("closed unmerged", ["export.py", "suggestion.txt"])
    today.act("merge")
    assert (today.actions()[0], "closed" in today.row()["why"]) == ("push", False)
    today.act("push")
    assert "suggestion.txt" in git(github.remote, "ls-tree", "main")


def test_without_gh_a_branch_that_has_gone_is_not_called_unmerged(repo, work, today, later):
    work.ask()
    today.act("open_pr")
    git(repo, "push", "origin", "--delete", work.branch)
    assert later()["reasons"][0] == "its branch is gone, and may not have been merged"


def test_a_cancelled_run_that_another_replaced_is_no_failure(work, today, github, later):
    work.ask()
    today.act("open_pr")
    github.change(**GREEN | {"contexts": [FAILED_CHECK | {"conclusion": "CANCELLED"}]})
    assert later()["reasons"][0] == "ready to merge"
    assert "no longer followed" in today.act("dismiss")["message"]


@pytest.mark.parametrize(
    ("offered", "link"),
    [
        (None, "https://git.test/acme/app/compare/main...fix?quick_pull=1"),
        (
            "https://web.test/acme/app/pull/new/fix",
            "https://web.test/acme/app/compare/main...fix?quick_pull=1",
        ),
        ("https://web.test/a/-/merge_requests/new?b=fix", "new?b=fix&merge_request%5Btarget_branch%5D=main"),
        (
            "https://web.test/repos/app/pull-requests?create",
            "https://web.test/repos/app/pull-requests?create",
        ),
    ],
)
def test_the_link_to_create_one_names_its_base(offered, link):
    assert link_to_create("https://git.test/acme/app", "main", "fix", offered).endswith(link)


@pytest.mark.parametrize("has_its_own", [True, False])
def test_a_card_on_a_parent_that_was_merged_there_does_not_go_into_that(
    board, repo, work, today, github, later, has_its_own
):
    work.ask()
    git(repo, "switch", "--ignore-other-worktrees", work.branch)
    child = Work(board, repo, "Use the export")
    git(repo, "switch", "main")
    child.commit("Use it", {"child.py": "\n"})
    child.ask()
    for number, each in enumerate([work, child][: 1 + has_its_own], 1):
        today.act("open_pr", shown=today.of(each))
        github.change(number, **GREEN)
    # A reviewer's suggestion, so that main never gets the parent's own words.
    fleet.commit_on(github.remote, work.branch, "export.py")
    later(pulls=1 + has_its_own)
    today.act("squash", shown=today.of(work))
    row = today.of(child)
    if has_its_own:
        assert ("is all in main" in row["why"], row["actions"][0]["id"]) == (True, "copy_link")
    else:
        assert (row["actions"][0]["label"], today.files(row)) == ("Merge into main", ["child.py"])


def test_what_was_pushed_after_it_was_closed_is_what_is_shown(repo, work, today, github, later):
    work.ask()
    today.act("open_pr")
    github.change(state="CLOSED", mergedHead=work.tip)
    later()
    today.act("request_changes", "Two rows.")
    work.start()
    work.commit("Again", {"export.py": "rows = 2\n"})
    git(work.folder, "push")
    work.finish()
    # As later Hermes does itself.
    git(repo, "worktree", "remove", str(work.folder), check=False)
    git(repo, "branch", "-D", work.branch, check=False)
    today.act("merge")
    assert (repo / "export.py").read_text() == "rows = 2\n"


def test_the_one_that_replaces_a_closed_one_is_followed(board, work, today, github, later):
    git(work.folder, "push", "-u", "origin", work.branch)
    work.ask(f"Opened {(first := github.add(work.branch))}")
    github.change(state="CLOSED", mergedHead=work.tip)
    later()
    today.act("request_changes", "Another way.")
    work.start()
    work.commit("Again", {"export.py": "rows = 2\n"})
    git(work.folder, "push")
    work.finish(f"{(second := github.add(work.branch))} replaces {first}")
    assert (second in later()["reasons"], today.row()["section"]) == (True, "waiting")


def test_tidy_leaves_the_owners_own_checkout_of_its_branch(board, repo, work, today, github, later):
    git(work.folder, "push", "origin", "HEAD:refs/heads/feat/export")
    hand_over(board, work, github.add("feat/export"))
    git(repo, "switch", "feat/export")
    commit(repo, "My follow-up", "mine.py")
    git(repo, "switch", "main")
    github.change(**GREEN)
    later()
    today.act("squash")
    while today.rows():
        today.act("tidy")
    assert git(repo, "log", "-1", "--format=%s", "feat/export") == "My follow-up\n"


def test_a_colleagues_commit_that_the_owner_only_passed_on_is_never_replaced(
    repo, work, today, github, later
):
    git(work.folder, "push", "-u", "origin", work.branch)
    fleet.commit_on(github.remote, work.branch, "mate.py")
    git(repo, "fetch")
    work.ask()
    assert "already has" in today.act("open_pr")["message"]
    later()
    today.act("request_changes", "Go on.")
    work.start()
    work.commit("Go on", {"more.py": "\n"})
    work.ask()
    assert (
        today.post("open_pr").json()["code"],
        "mate.py" in git(github.remote, "ls-tree", work.branch),
    ) == ("DIVERGED", True)


def test_a_second_rebase_replaces_the_first(repo, work, today, github, later):
    work.ask()
    for name in ("one.py", "two.py"):
        commit(repo, "Meanwhile", name)
        git(repo, "push")
        git(work.folder, "rebase", "main")
        today.act("open_pr")
        later()
    assert git(github.remote, "rev-parse", work.branch) == git(repo, "rev-parse", work.branch)


def send_back_while_it_is_merged(work, today, github, later, suggestion=None):
    work.ask()
    today.act("open_pr")
    later()
    today.act("request_changes", "One more thing.")
    work.start()
    if suggestion:
        fleet.commit_on(github.remote, work.branch, suggestion)
    merge_there(github, work.branch)
    work.commit("One more thing", {"more.py": "\n"})


def test_a_follow_up_that_is_merged_here_keeps_the_bases_own_commits(repo, work, today, github, later):
    send_back_while_it_is_merged(work, today, github, later)
    work.ask()
    later()
    git(repo, "pull", "--ff-only")
    commit(repo, "Mine", "mine.py")
    today.act("merge")
    assert {"export.py", "mine.py", "more.py"} <= {each.name for each in repo.iterdir()}


def test_what_is_pushed_after_the_merge_is_not_called_merged(work, today, github, later):
    send_back_while_it_is_merged(work, today, github, later, "suggestion.txt")
    git(github.remote, "update-ref", "refs/pull/1/head", work.branch)
    git(work.folder, "push", "--force")
    work.ask()
    assert (later()["title"], "more.py" in today.files()) == ("Review: Add the export", True)


def test_its_diff_is_what_the_forge_will_merge_also_after_a_squash(repo, work, today, github, later):
    work.ask()
    today.act("open_pr")
    merge_there(github, work.branch)
    later()
    git(work.folder, "rm", "export.py")
    work.commit("Replace it", {"other.py": "other\n"})
    today.act("open_pr")
    github.change(2, **GREEN)
    later()
    shown, before = today.files(), git(github.remote, "rev-parse", "main").strip()
    today.act("squash")
    assert git(github.remote, "diff", "--name-only", before, "main").split() == shown
