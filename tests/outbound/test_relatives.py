"""What the gate does where a credential, a name or an origin is not in the text that leaves."""

import json

import psutil
import pytest

from loose_ends import processes
from loose_ends.wiring.today import for_agent
from loose_ends.wiring.today import for_chat as le
from tests.rig import chats, pins, tools
from tests.rig.cron import Jobs
from tests.rig.host import IS_OLDEST
from tests.rig.install import BIN
from tests.rig.kanban import Board
from tests.rig.repos import git
from tests.rig.reviews import Work
from tests.rig.terminal import ENTER, Terminal
from tests.rig.waiting import wait_until


def all_that_leaves():
    return "\n".join([le(""), le("1"), pins.slash_command(""), for_agent({})])


@pytest.mark.parametrize(
    ("reason", "comments"),
    [
        ("It is stuck.", ["What is the router password?", "sunflowermeadow"]),
        ("What is the switch password?", ["sunflowermeadow"]),
        ("sunflowermeadow was rejected.", ["The NAS password is sunflowermeadow"]),
    ],
)
def test_a_password_from_anywhere_on_a_card_is_masked_and_its_authors_are_not(user, reason, comments):
    board = Board(user.root)
    card = board.block(board.create(), reason)
    for text in comments:
        board.call("add_comment", card, "dashboard", text)
    sent = all_that_leaves()
    assert "sunflower" not in sent and "dashboard: " in sent and "(coder)" in sent


@pytest.mark.parametrize(
    "turns",
    [
        [{"user": "Join the wifi."}, {"assistant": "What is the wifi password?"}],
        [{"user": "I'll send the wifi password next"}],
    ],
)
def test_a_password_from_a_chat_is_masked_in_its_pin(user, turns):
    chat = user.chat(*turns, {"user": "Pebble-Canyon58"}, {"assistant": "Thanks."})
    pins.pin(chat, "Try Pebble-Canyon58 on the printer")
    assert "Pebble" not in (sent := all_that_leaves()) and "on the printer" in sent


def test_options_links_and_a_chats_own_answer_stay_readable(api):
    link = "https://example.com/@anna/post?x[]=1"
    pins.pin("chat", "Which API key should I revoke?", choices=["ci-deploy-2024", "laptop-2023"], link=link)
    assert "1. ★ ci-deploy-2024" in le("") and "https://example.com/%40anna/post?x%5B%5D=1" in le("1")
    asked = pins.pin("chat", "Which hash for passwords?", kind="text")
    api.post(f"/corkboard/pins/{asked['id']}/answer", json={"answer": "bcrypt12"}).raise_for_status()
    assert pins.tool("get", "chat", id=asked["id"])["pin"]["answer"] == "bcrypt12"


def test_a_pin_from_an_agents_shell_is_that_agents(user, command, monkeypatch):
    command("corkboard", "add", "Renew the domain", "--dedupe-key", "domain")
    chat = user.finished_chat("Talks")
    command("pickup", "set", "skip_sessions", json.dumps([chat]))
    with monkeypatch.context() as patched:
        patched.setenv("HERMES_SESSION_ID", chat)
        assert "not yours" in command("corkboard", "add", "Reworded", "--dedupe-key", "domain").err
        assert command("corkboard", "add", "Sign the settlement").status == 0
    assert "settlement" not in (sent := all_that_leaves()) and "Renew the domain" in sent


def test_the_scheduled_check_tells_nothing_of_an_excluded_pin(user, command):
    user.install_plugin()
    for name in ("medical-claims", "garden"):
        board = Board(user.root, name)
        command("corkboard", "add", "Look", "--check-kanban", f"{name}/{board.block(board.create())}")
    job = json.loads(command("corkboard", "schedule", "every 1h", "--json").out)["job_id"]
    Jobs(user.root).run(job)
    (output,) = (user.root / "cron" / "output" / job).iterdir()
    assert "garden/" in output.read_text() and "medical" not in output.read_text()


def test_a_branch_or_a_subject_that_is_excluded_is_kept_back_and_said_to_be(user, command):
    one, two = user.repo("code/one", unpushed=["Add zorblax"]), user.repo("code/two", changed=["a.txt"])
    git(two, "switch", "-c", "fix/hr/raise-anna")
    command("pickup", "set", "exclude", json.dumps(["zorblax", str(two / "hr")]))
    command("projects", "watch", "add", str(one.parent))
    (listed,) = tools.call("list_projects", {})["projects"]
    assert (listed["name"], listed["last_commit_message"]) == ("one", "(hidden)")
    assert tools.call("list_branches", {"name": "one"})["total"] == 1
    assert "anna" not in all_that_leaves() + json.dumps(tools.call("list_branches", {"name": "two"}))


def test_doctor_leaves_out_only_an_excluded_profile(user, command, monkeypatch):
    user.profile("finance")
    monkeypatch.setenv("HERMES_SESSION_ID", "chat")
    assert "default" in (told := command("doctor").out) and "finance" not in told


def test_a_key_that_was_taken_out_of_the_file_still_stays_with_its_profile(user, monkeypatch):
    import hermes_constants  # noqa: F401 - as inside Hermes

    (user.root / ".env").write_text("OLD_KEY=1\n")
    monkeypatch.setenv("OLD_KEY", "1")
    tools.registered()
    (user.root / ".env").write_text("")
    assert "OLD_KEY" not in processes.environment(user.profile("work"))


def test_a_receipt_is_masked_as_its_row_is(user):
    asking = [{"user": "Join the wifi."}, {"assistant": "What is the wifi password?"}]
    chat = user.chat(*asking, {"user": "Pebble-Canyon58"}, {"assistant": "Thanks."})
    title = "The printer in the upstairs office will not take Pebble-Canyon58. Use it?"
    pin = pins.pin(chat, title, choices=["Keep Pebble-Canyon58", "Change it"])["id"]
    sent = [le(line) for line in ("", "1 snooze 3d", "undo", "1 1", "undo")]
    sent += [pins.slash_command(""), pins.slash_command(f"answer {pin} 1")]
    assert "Pebble" not in "".join(sent) and "Answered" in sent[3] and "answered" in sent[-1]


def test_a_corrected_password_is_masked_too(user, command):
    asking = [{"user": "Mount it."}, {"assistant": "What is the NAS password?"}]
    user.chat(*asking, {"user": "Otter-Lake33"}, {"user": "oops, typo: Otter-Lane33"})
    assert "oops" in (request := command("pickup", "preview").out) and "Otter" not in request


def test_an_agents_shell_cannot_read_an_answer_that_was_taken_back(command, monkeypatch):
    for take_back in (lambda _: le("undo"), lambda pin: pins.slash_command(f"reopen {pin}")):
        pin = pins.pin("chat", "What budget?", kind="text")["id"]
        pins.slash_command(f"answer {pin} up to 90k")
        take_back(pin)
    assert command("corkboard").out.count("90k") == 2
    monkeypatch.setenv("HERMES_SESSION_ID", "chat")
    lines = ("corkboard", "corkboard list --json", "today --json", "today show 1 --json", "today show 2")
    for told in (command(*line.split()).out for line in lines):
        assert "What budget?" in told and "90k" not in told


def test_all_that_an_excluded_profile_adds_or_writes_stays(user, command, monkeypatch):
    user.profile("legal")
    assert command("pickup", "set", "exclude_profiles", '["legal"]').status == 0
    board = Board(user.root)
    board.call("add_comment", board.block(board.create("Settle the claim")), "legal", "It is 40k.")
    board.block(board.call("create_task", title="Book the scan", assignee="coder", tenant="medical"))
    with monkeypatch.context() as patched:
        patched.setenv("HERMES_HOME", str(user.profile("legal")))
        command("corkboard", "add", "Sign the papers")
    assert "keep 3 rows on your machine" in le("")


def test_an_agent_does_not_borrow_another_profiles_consent(user, command, monkeypatch):
    user.open_chat("The shed")
    command("pickup", "consent", "--yes")
    for profile, is_told in (("default", True), ("coder", False)):
        monkeypatch.setenv("HERMES_SESSION_ID", user.finished_chat("Talk", profile=profile))
        assert ("The shed" in command("today").out) == is_told


def test_what_hermes_exports_from_a_config_stays_with_its_profile(user, monkeypatch):
    (user.root / "config.yaml").write_text("model:\n  default: small\nMY_PASSWORD: x\n")
    names = ("MY_PASSWORD", "AUXILIARY_VISION_API_KEY", "TERMINAL_CWD", "_HERMES_GATEWAY")
    for name in names:
        monkeypatch.setenv(name, "1")
    tools.registered()
    assert processes.environment(user.profile("work")).keys().isdisjoint(names)
    assert processes.environment(user.root).keys() >= set(names)


def test_an_excluded_profiles_name_in_a_hint_hides_no_other_row(user):
    Jobs(user.profile("finance")).create()
    Board(user.root).create("Paint the shed", assignee="codr")
    assert "Paint the shed" in (sent := le("")) and "The gateway is not running" in sent
    assert "finance" not in sent + le("1") + le("2")


@pytest.mark.parametrize(
    "fields", [{"detail": "Ask **Dr** Smith"}, {"link": "https://example.com/dr%20smith"}]
)
def test_markup_inside_an_excluded_phrase_does_not_hide_it(command, fields):
    command("pickup", "set", "exclude", '["dr smith"]')
    pins.pin("chat", "Make the call", **fields)
    assert "Make the call" not in all_that_leaves()


def test_long_options_keep_their_ends(user):
    start = "Migrate every customer record and every order to the new schema over the weekend, and then"
    pins.pin("chat", "How?", choices=[f"{start} keep the old tables", f"{start} DROP the old tables"])
    for sent in (le(""), pins.slash_command("")):
        assert "keep the old tables" in sent and f"2. {start} DROP the old tables" in sent


def test_a_parents_password_and_a_second_one_are_masked_and_other_rows_stay_readable(user):
    board = Board(user.root)
    parent = board.create("Set up the boxes")
    said = ("What are the passwords for the two boxes?", "Medlar5567x", "and for the backup box Damson1199y")
    for text in said:
        board.call("add_comment", parent, "dashboard", text)
    child = board.call("create_task", title="Connect", assignee="coder", parents=[parent])
    board.call("complete_task", parent, summary="Done.")
    board.call("recompute_ready")
    board.block(child, "Medlar5567x and Damson1199y were rejected. Retry?")
    sent = pins.slash_command("")
    assert "were rejected" in sent and child in sent and "Medlar" not in sent and "Damson" not in sent


def test_what_one_card_calls_a_password_is_not_masked_on_another_row(user):
    board = Board(user.root)
    card = board.block(board.create(), "Login failed: wrong password for admin.")
    for text in ("What is the db password?", "use staging-db2 instead"):
        board.call("add_comment", card, "dashboard", text)
    pins.pin("chat", "Which host to wipe?", choices=["staging-db2", "prod-db1"])
    assert "1. ★ staging-db2" in le("") and card in pins.slash_command("") and card in le("1")


def test_a_password_from_the_chat_behind_an_earlier_card_is_masked(user):
    turns = [{"user": "Connect."}, {"assistant": "What is the vpn password?"}, {"user": "Fennel3390k"}]
    board, parents, made_in = Board(user.root), [], user.chat(*turns, {"assistant": "Thanks."})
    for title in ("Plan", "Prepare", "Connect"):
        for each in parents:
            board.call("complete_task", each, summary="Done.")
        parents = [
            board.call("create_task", title=title, assignee="coder", parents=parents, session_id=made_in)
        ]
        made_in = None
    board.block(parents[0], "Fennel3390k was rejected. Retry?")
    assert "was rejected" in (sent := all_that_leaves()) and "Fennel" not in sent


def test_a_worktree_of_an_excluded_folder_is_excluded_also_once_it_is_removed(user, command):
    repo, side = user.repo("code/shop"), user.user_home / "trees" / "fix"
    git(repo, "worktree", "add", str(side))
    command("pickup", "set", "exclude", json.dumps([str(repo / "hr")]))
    pins.pin("chat", f"Raise the pay in {side}/hr/pay.csv")
    board = Board(user.root)
    board.block(
        board.call(
            "create_task",
            title="Pay",
            assignee="coder",
            workspace_kind="dir",
            workspace_path=str(side / "hr"),
        ),
        "Raise it by how much?",
    )
    pins.pin("chat", f"Read {side}/README.md")
    for entry in (f"{repo}/hr", f"{repo}/hr/"):
        command("pickup", "set", "exclude", json.dumps([entry]))
        assert ("Raise" in (sent := all_that_leaves()), "README" in sent) == (False, True)
        git(repo, "worktree", "remove", str(side), check=False)
    git(deep := user.repo("clients/acme/api"), "worktree", "add", str(side.with_name("other")))
    command("pickup", "set", "exclude", json.dumps([str(deep.parent.parent)]))
    pins.pin("chat", f"Sign {side.with_name('other')}/deal.md")
    assert "Sign" not in all_that_leaves()


def test_an_imported_pin_stays_with_its_profile_and_hidden_pins_crowd_out_none(user, command, monkeypatch):
    command("corkboard", "add", "Water the plants")
    user.profile("legal")
    command("pickup", "set", "exclude_profiles", '["legal"]')
    rows = "".join(f"| 2026-01-01 | Sue number {number} | | | |\n" for number in range(30))
    (table := user.user_home / "t.md").write_text(
        f"| Pinned | Task | Where | Check | Unblocks |\n|-|-|-|-|-|\n{rows}"
    )
    with monkeypatch.context() as patched:
        patched.setenv("HERMES_HOME", str(user.profile("legal")))
        assert command("corkboard", "import", str(table)).status == 0
    assert ("Sue" in all_that_leaves(), "Water" in pins.slash_command("")) == (False, True)


def test_a_folders_name_does_not_stand_for_a_pin_that_came_from_it(user, command, monkeypatch):
    monkeypatch.chdir(user.repo("code/shop"))
    command("corkboard", "add", "Tell the customers")
    command("today")
    assert command("today", "do", "shop", "dismiss").status == 1


def test_the_pin_of_a_deleted_card_stays(user):
    board = Board(user.root)
    card = board.block(
        board.call(
            "create_task", title="Join", assignee="coder", body="The wifi password is sunflowermeadow"
        ),
        "sunflowermeadow was rejected",
    )
    assert "was rejected" in pins.slash_command("all")
    user.hermes("kanban", "archive", card)
    user.hermes("kanban", "archive", "--rm", card)
    assert "sunflower" not in pins.slash_command("all")


@pytest.mark.every_hermes
def test_a_pin_stays_with_its_job_though_the_script_has_replaced_itself(user, command):
    command("pickup", "set", "exclude", '["divorce"]')
    script = "import os\nos.execvp('loose-ends', ['loose-ends', 'corkboard', 'add', 'Call the lawyer'])\n"
    jobs = Jobs(user.root)
    jobs.run(jobs.create("Divorce mail", script))
    assert ("lawyer" in command("corkboard").out, "lawyer" in all_that_leaves()) == (True, False)


def test_a_relative_path_in_a_worktree_stays_excluded_once_that_is_removed(user, command):
    repo, side = user.repo("code/shop"), user.user_home / "trees" / "fix"
    git(repo, "worktree", "add", str(side))
    command("pickup", "set", "exclude", json.dumps([str(repo / "hr")]))
    pins.pin(user.chat({"user": "In hr/pay.csv, raise it"}, cwd=side), "Raise Ann's?")
    pins.pin(user.chat({"user": f"In {side}, fix hr/pay.csv"}), "Raise Bob's?")
    pins.pin(user.chat({"user": "Read trees/fix/hr/pay.csv"}, cwd=user.user_home), "Raise Cy's?")
    pins.pin(user.chat({"tool": "cd code/shop && cat hr/pay.csv"}, cwd=user.user_home), "Raise Di's?")
    pins.pin(user.chat({"user": "Fix docs/guide.md"}, cwd=side), "Fix the guide?")
    for _ in range(2):
        assert ("Raise" in (sent := all_that_leaves()), "guide" in sent) == (False, True)
        git(repo, "worktree", "remove", str(side), check=False)


def test_a_repository_without_a_row_is_not_taken_for_the_start_of_an_id(user, command):
    command("corkboard", "add", "Tell the customers")
    command("today")
    assert command("today", "do", "corkboard", "done").status == 1


def test_a_pin_from_a_shell_whose_chat_is_not_found_stays_on_the_machine(user, command, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setenv("HERMES_SESSION_KEY", "agent:main:telegram:dm:1")
        assert command("corkboard", "add", "Book the appointment").status == 0
    assert ("Book" in all_that_leaves(), "Book" in command("corkboard").out) == (False, True)


def test_a_shells_pin_is_never_credited_to_another_chat_that_happens_to_run_a_command(
    user, command, monkeypatch
):
    user.chat({"user": "Release it"}, {"call": "corkboard add Deploy; sleep 40"}, hours_ago=0)
    own = user.chat({"user": "Hello"}, {"tool": "./ask.sh &"}, hours_ago=0)
    monkeypatch.setenv("HERMES_SESSION_ID", own)
    command("corkboard", "add", "From a terminal's chat")
    monkeypatch.setenv("HERMES_SESSION_KEY", "agent:main:telegram:dm:1")
    command("corkboard", "add", "From a gateway's chat")
    for name in ("ID", "KEY"):
        monkeypatch.delenv(f"HERMES_SESSION_{name}")
    found = {
        each["title"]: each["origin_session_id"] for each in json.loads(command("corkboard", "--json").out)
    }
    assert found == {"From a terminal's chat": None, "From a gateway's chat": None}


@pytest.mark.every_hermes
def test_a_chat_begun_by_new_has_its_own_pins_and_the_folder_of_its_terminal(
    user, command, scripted_model, monkeypatch
):
    (folder := user.user_home / "notes" / "hr").mkdir(parents=True)
    user.configure("default", scripted_model.url)
    user.install_plugin()
    scripted_model.reset()
    scripted_model.call("terminal", command="true")
    scripted_model.say("That ran.")
    (folder / "ask.sh").write_text(f"{BIN}/loose-ends corkboard add 'From a script'")
    scripted_model.call("terminal", command="sh ask.sh")
    scripted_model.call("terminal", command=f"{BIN}/loose-ends corkboard add 'Raise the pay'")
    scripted_model.say("That is pinned.")
    user.set_config("approvals.destructive_slash_confirm", False)
    turns = (
        ("", "❯"),
        ("Run it", "That ran."),
        ("/new", "New session" if IS_OLDEST else "new_session"),
        ("Pin it", "is pinned."),
    )
    with Terminal(user, "sh", "-c", f"cd notes/hr && exec {BIN}/hermes chat --cli", size=(120, 200)) as chat:
        if not IS_OLDEST:
            chat.wait_for("(●) No thanks")
            chat.type(ENTER)
        for line, reply in turns:
            # Keys that come all at once are a paste.
            for keys in (line, ENTER) if line else ():
                chat.type(keys)
                chat.settle(0.5)
            chat.wait_for(reply)
    origins = {each["origin_session_id"] for each in json.loads(command("corkboard", "--json").out)}
    with chats.session_db(user.root) as db:
        assert {db.get_messages(each)[0]["content"] for each in filter(None, origins)} == {"Pin it"}
    assert "Raise" in all_that_leaves()
    command("pickup", "set", "exclude", json.dumps([str(folder.parent)]))
    assert "Raise" not in all_that_leaves()


@pytest.mark.parametrize(
    ("entry", "written"),
    [
        ("O'Brien", "O’Brien"), ("O’Brien", "O'Brien"), ("Smith-Jones", "Smith\u2011Jones"),
        ("José", "Jose"), ("Jose", "JOSÉ"), ("AT&T", "AT&amp;T"), ("Acme Inc.", "Acme Inc, today"),
        ("zorg/", "Zorg"), ("~/a/Acme Deal", r"~/a/Acme\ Deal/x"),
        ("“zorg”", "Zorg"),
        ("a-b-c", "a–b—c"), ("payroll", "pay\u00adroll"),
    ],
)  # fmt: skip
def test_an_excluded_name_is_the_same_however_it_is_typeset(command, entry, written):
    command("pickup", "set", "exclude", json.dumps([entry]))
    for title in (f"Write to {written}", "Water the plants"):
        pins.pin("chat", title)
    assert ("Write to" in (sent := all_that_leaves()), "Water" in sent) == (False, True)


@pytest.mark.parametrize("how", ["merge", "squash"])
def test_a_withheld_cards_title_stays_also_as_a_commits_subject(user, command, how):
    command("projects", "watch", "add", str(repo := user.repo("shop")))
    user.profile("coder")
    work = Work(Board(user.root), repo, "Severance terms", body="It follows her medical leave.")
    work.commit("Draft it", {"terms.md": "\n"})
    work.ask()
    for words in (("show", "review"), ("do", f"review:default/{work.card}", how)):
        assert command("today", *words).status == 0
    command("projects")
    assert "Severance" in git(repo, "log", "-1", "--format=%s")
    assert ("Severance" in (sent := json.dumps(tools.call("list_projects", {}))), "shop" in sent) == (
        False,
        True,
    )


@pytest.mark.parametrize("entry", ["./zeta", "../clients/zeta/", "./hr"])
def test_a_folder_that_is_excluded_by_a_relative_path_stays(user, command, entry):
    command("pickup", "set", "exclude", entry)
    pins.pin(user.chat({"user": "Go on"}, cwd=user.user_home / "clients/zeta/hr"), "Send the offer")
    pins.pin(None, "Water the three plants")
    assert ("Send the" in (sent := all_that_leaves()), "Water" in sent) == (False, True)


@pytest.mark.parametrize("entry", ["3fa9c01b2d", "The divorce", "20261231_1015"])
def test_what_is_no_chats_id_is_not_taken_for_one(command, entry):
    assert "is no chat's id" in command("pickup", "set", "skip_sessions", json.dumps([entry])).err


@pytest.mark.parametrize("setting", [("exclude_profiles", "legal"), ("exclude", "severance")])
def test_a_renamed_profile_keeps_its_exclusions(user, command, monkeypatch, setting):
    chat = user.open_chat("Severance", profile="legal")
    with monkeypatch.context() as inside:
        inside.setenv("HERMES_HOME", str(user.home("legal")))
        pins.pin(chat, "Send the letter")
    command("pickup", "set", *setting)
    command("pickup", "consent", "--yes")
    user.home("legal").rename(user.home("lawyer"))
    assert [each for each in ("Severance", "Send the") if each in all_that_leaves()] == []
    command("pickup", "set", setting[0], "[]")
    assert "Send the" in all_that_leaves()
    assert "Severance" in all_that_leaves()


@pytest.mark.parametrize("how", ["ask", "finish", "block"])
def test_what_a_worker_writes_on_its_card_stays_with_its_chat(user, how):
    user.profile("coder")
    board, repo = Board(user.root), user.repo("shop")
    for folder, said in (("medical", "Add the biopsy?"), ("garden", "Water the plants?")):
        work = Work(board, repo, "Sort my letters")
        work.ran(("read_file", {"path": f"~/{folder}/letter.txt"}, {"content": "Dear owner"}))
        ending = {"block": lambda text, card=work.card: board.call("block_task", card, reason=text)}
        (ending.get(how) or getattr(work, how))(said)
    sent = "\n".join([all_that_leaves(), le("2"), le("3")])
    assert ("biopsy" in sent, "Water" in sent) == (False, True)


@pytest.mark.parametrize("how", ["delete", "rename"])
def test_it_still_stays_when_that_chat_is_deleted_or_its_profile_renamed(user, model, how):
    user.configure("coder", model.url)
    model.call("terminal", command="ls ~/medical")
    model.call("kanban_block", reason="Add the biopsy?")
    model.say("I will wait.")
    (board := Board(user.root)).create("Sort my letters", "coder")
    user.hermes("kanban", "dispatch")
    wait_until(lambda: board.call("list_tasks", status="blocked") and model.is_used_up, "the worker")
    wait_until(
        lambda: (
            not any(
                each.info["cwd"] and str(user.root) in each.info["cwd"]
                for each in psutil.process_iter(["cwd"])
            )
        ),
        "its end",
    )
    if how == "delete":
        with chats.session_db(user.home("coder")) as db:
            db.delete_session(db.list_sessions_rich()[0]["id"])
    else:
        user.home("coder").rename(user.home("helper"))
    assert ("biopsy" in (sent := all_that_leaves()), "1 row" in sent) == (False, True)
