"""Exclusions reach a chat through its profile's name or a brief, and a folder through a relative path."""

import pytest

from loose_ends.pickup.privacy.exclusions import Exclusions
from tests.rig.chats import session_db
from tests.rig.repos import commit, git

REPLY = {"assistant": "I will look."}


def sent(pickup):
    return sorted(chat["title"] for chat in pickup.evidence()["chats"])


def brief_of(pickup, title):
    cards = pickup.get()
    return next(card["brief"] for card in cards["cards"] + cards["more"] if card["title"] == title)


def test_a_profile_whose_name_is_excluded_has_its_chats_withheld(user, pickup):
    user.open_chat("Sums", profile="finance")
    user.open_chat("Other")
    assert (sent(pickup), pickup.withheld()) == (["Other"], [("chat", "Sums", "finance")])
    pickup.set(exclude=[])
    assert sent(pickup) == ["Other", "Sums"]


def test_git_names_an_excluded_folder_from_the_top_of_its_project(user, pickup):
    repo = user.repo("code/shop", changed=["hr/pay.csv", "three/a.py"], branch="fix/hr/pay.csv")
    commit(repo, "Update hr/pay.csv")
    commit(repo, "Tidy chr/pay.csv")
    pickup.set(exclude=["~/code/shop/hr"])
    (project,) = pickup.evidence()["projects"]
    assert (project["branch"], project["some_of_them"]) == ("(hidden)", ["three/"])
    assert [each["subject"] for each in project["last_commits"]] == ["Tidy chr/pay.csv", "Start the project"]


def test_a_chat_names_an_excluded_folder_from_wherever_it_works_on_the_project(user, pickup):
    repo = user.repo("code/shop", changed=["web/a.py"])
    git(repo, "worktree", "add", str(user.user_home / "copy"))
    (user.user_home / "link").symlink_to(repo)
    says = {"user": "Fix hr/pay.csv"}
    for place in ("code/shop", "code/shop/web", "copy", "link"):
        user.chat(says, REPLY, title=f"In {place}", cwd=user.user_home / place)
    user.chat(says, {"tool": f"cd {repo} && ls"}, REPLY, title="From outside")
    user.chat({"user": "Fix shop/hr/pay.csv"}, REPLY, title="By the project's name")
    user.chat(says, REPLY, title="Elsewhere", cwd=user.repo("code/other"))
    pickup.set(exclude=["~/code/shop/hr"])
    assert sent(pickup) == ["Elsewhere"]


@pytest.mark.parametrize(
    ("text", "matches"),
    [("./hr/a", True), ("--- a/hr/a", True), ("`HR\\a`", True), ("lib/hr/a", False), ("hr-tools/a", False)],
)
def test_the_spellings_of_a_relative_path(user, text, matches):
    exclusions = Exclusions(["~/shop/hr"]).seen_from("~/shop")
    assert exclusions.match(text) == ("~/shop/hr" if matches else None)


@pytest.mark.parametrize("pasted_in", ["default", "coder"])
@pytest.mark.parametrize("cause", ["skip_sessions", "exclude"])
def test_a_chat_begun_from_a_brief_is_withheld_with_the_chat_of_that_brief(user, pickup, cause, pasted_in):
    first = user.open_chat("First")
    user.say_more(first, "It is in Zürich")
    user.chat({"user": f"Hello.\n{brief_of(pickup, 'First')}"}, title="Second", profile=pasted_in)
    user.chat({"user": brief_of(pickup, "Second")}, REPLY, title="Third")
    user.open_chat("Other")
    assert sent(pickup) == ["First", "Other", "Second", "Third"]
    user.say_more(first, "And in Bern")
    pickup.set(**{cause: [first if cause == "skip_sessions" else "bern"]})
    assert sent(pickup) == ["Other"]


def test_a_brief_from_a_profile_that_is_excluded_later_is_withheld(user, pickup):
    user.open_chat("First", profile="private")
    user.chat({"user": brief_of(pickup, "First")}, REPLY, title="Second")
    pickup.set(exclude=[], exclude_profiles=["private"])
    assert sent(pickup) == []


def test_a_brief_of_a_deleted_chat_shows_here_and_is_not_sent(user, pickup):
    first = user.open_chat("First")
    user.chat({"user": brief_of(pickup, "First")}, title="Second")
    with session_db(user.root) as db:
        db.delete_session(first)
    assert (sent(pickup), pickup.titles()) == ([], ["Second"])


def test_a_brief_without_its_last_line_goes_by_its_title(user, pickup):
    first = user.open_chat("First")
    edited = brief_of(pickup, "First").partition("Earlier chats:")[0]
    user.chat({"user": edited}, REPLY, title="Second")
    user.chat({"user": edited.replace("First", "Unknown")}, REPLY, title="Untraced")
    assert sent(pickup) == ["First", "Second"]
    pickup.set(skip_sessions=[first])
    assert sent(pickup) == []


def test_the_brief_of_a_project_descends_from_no_chat(user, pickup):
    user.repo("code/shop", changed=["a.py"])
    pickup.consent()
    user.chat({"user": brief_of(pickup, "shop")}, REPLY, title="Second")
    assert sent(pickup) == ["Second"]
