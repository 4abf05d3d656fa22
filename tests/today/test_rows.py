"""Each feature's rows, through the detail, the actions and undo."""

import json
import time

import pytest

from loose_ends.corkboard import hooks
from loose_ends.hermes import homes
from loose_ends.projects import service as projects
from loose_ends.study import service as study
from loose_ends.wiring.today import for_chat
from tests.rig import pins
from tests.rig.cron import Jobs
from tests.rig.kanban import Board


class Page:
    def __init__(self, api):
        self.api = api

    def rows(self, part="items"):
        return self.api.get("/today").json()[part]

    def only(self):
        (row,) = self.rows()
        return row

    def detail(self):
        return self.api.get("/today/detail", params={"id": self.only()["id"]}).json()

    def act(self, action, row=None, **more):
        row = row or self.only()
        body = {"id": row["id"], "action": action, "revision": row["revision"], **more}
        return self.api.post("/today/act", json=body).json()

    def undo(self, done):
        return self.api.post("/today/undo", json={"undo_id": done["undo_id"]}).json()


@pytest.fixture
def today(api):
    return Page(api)


def turn(session_id):
    """What the chat is told in one completed turn."""
    ids = {"session_id": session_id, "turn_id": str(time.monotonic())}
    added = hooks.before_turn(**ids)
    hooks.after_turn(**ids, completed=True)
    return added["context"] if added else ""


def test_an_undone_answer_reaches_no_agent_and_returns_to_the_box(today):
    pin = pins.pin("chat", "Which colour?", kind="text")
    done = today.act("answer", text="Crimson")
    assert done["message"] == "“Which colour?”: Answered “Crimson”. The chat hears it on its next turn."
    assert "never told" in today.undo(done)["message"]
    seen = [pins.tool("list", "chat"), pins.tool("get", "chat", id=pin["id"]), turn("chat")]
    assert "Crimson" not in str(seen)
    assert today.only()["actions"][0]["text"] == "Crimson"


@pytest.mark.parametrize("how", ["turn", "tool", "turn that still runs"])
def test_an_answer_that_was_heard_is_withdrawn_to_its_chat_once(today, how):
    pin = pins.pin("chat", "Deploy?", kind="yes_no")
    done = today.act("answer-1")
    if how == "tool":
        assert pins.tool("get", "chat", id=pin["id"])["pin"]["answer"] == "yes"
    else:
        assert '"yes"' in (turn("chat") if how == "turn" else hooks.before_turn(session_id="chat")["context"])
    assert "had already been told" in today.undo(done)["message"]
    # A second answer that is taken back at once must not swallow the first withdrawal.
    today.undo(today.act("no"))
    assert ["withdrawn" in turn("chat") for _ in range(2)] == [True, False]


def test_reopening_keeps_the_answer_for_the_owner_alone(today, api):
    pin = pins.pin("chat", "Deploy?", kind="yes_no")
    today.act("yes")
    assert api.post(f"/corkboard/pins/{pin['id']}/reopen").json()["answer"] == "yes"
    assert pins.tool("get", "chat", id=pin["id"])["pin"]["answer"] is None


def test_undo_does_not_reach_a_later_answer(today, command):
    pin = pins.pin("chat", "Deploy?", kind="yes_no")
    done = today.act("yes")
    command("corkboard", "reopen", pin["id"])
    command("corkboard", "answer", pin["id"], "no")
    assert today.undo(done)["code"] == "TOO_LATE"


def test_a_dismissed_question_is_told_to_its_chat(today):
    pins.pin("chat", "Deploy?", kind="yes_no")
    today.act("dismiss")
    assert ['"dismissed"' in turn("chat") for _ in range(2)] == [True, False]


def test_a_cron_jobs_next_run_hears_the_answer(user, today):
    user.switch("activity", False)
    job = Jobs(user.root).create()
    pins.pin(f"cron_{job}_20300101_080000", "Renew?", kind="yes_no")
    assert today.only()["reasons"] == ["a cron job waits for it"]
    assert "The job hears it on its next run." in today.act("yes")["message"]
    assert turn("cron_cd34_20300102_080000") == ""
    assert ['"yes"' in turn(f"cron_{job}_2030010{day}_080000") for day in (2, 3)] == [True, False]


@pytest.mark.parametrize(
    ("change", "reason", "said"),
    [
        ("remove_job", "its cron job will not run again", "so nothing hears it"),
        ("pause_job", "a cron job waits for it", "The job is paused"),
    ],
)
def test_no_answer_is_promised_to_a_job_that_will_not_run(user, today, change, reason, said):
    user.switch("activity", False)
    job = (jobs := Jobs(user.root)).create()
    pins.pin(f"cron_{job}_20300101_080000", "Renew?", kind="yes_no")
    jobs.call(change, job)
    assert (today.only()["reasons"], said in today.act("yes")["message"]) == ([reason], True)


def test_all_of_a_question_is_readable_before_answering(today):
    question, warning = "Run this?\n```sh\nmake  clean\n```", "**It deletes the cache.**"
    pins.pin(
        "chat", "Clean up", question=question, detail=warning, link="https://example.com/a", kind="yes_no"
    )
    asked, background, about = today.detail()["blocks"]
    assert (asked["text"], background["text"], asked["style"]) == (question, warning, "markdown")
    assert about["facts"] == [{"label": "Link", "value": "https://example.com/a", "is_link": True}]


@pytest.mark.parametrize("sentences", [230, 450, 2000])
def test_a_reason_of_any_length_keeps_its_last_words(today, user, sentences):
    (board := Board(user.root)).block(board.create(), "It is a long story. " * sentences + "Which brush?")
    assert today.only()["detail"].endswith("Which brush?")
    assert today.detail()["blocks"][0]["text"].endswith("Which brush?")


def test_a_long_block_keeps_its_question_and_shows_the_cards_comments(today, user, command):
    card = (board := Board(user.root)).create()
    board.call("add_comment", card, "coder", "The old paint holds lead.")
    board.block(card, reason := "It is a long story. " * 40 + "Which colour?")
    assert today.only()["detail"].endswith("Which colour?")
    assert "Which colour?" in command("digest").out
    text, comments, _ = today.detail()["blocks"]
    assert (text["text"], comments["comments"][0]["text"]) == (reason, "The old paint holds lead.")
    done = today.act("answer", text="Blue")
    assert ("now “ready”" in done["message"], done["undo_id"]) == (True, None)


@pytest.mark.parametrize(
    ("reason", "rows"),
    [("Which colour, then?", 1), ("Waiting for the owner: which colour then", 1), ("Which brush, then?", 2)],
)
def test_a_worker_that_pins_and_blocks_on_one_question_gets_one_answer(
    today, user, monkeypatch, reason, rows
):
    card = (board := Board(user.root)).create()
    with monkeypatch.context() as worker:
        worker.setenv("HERMES_KANBAN_TASK", card)
        asked = {"title": "Which colour, then?", "choices": ["Red", "Blue"], "dedupe_key": "colour"}
        user.profile("coder")
        pin = pins.pin("worker", **asked)
        board.block(card, reason)
        assert len(today.rows()) == rows
        today.act("Blue", next(row for row in today.rows() if row["id"].endswith(pin["id"])))
        left = [row for row in today.rows() if row["id"] != "activity:gateway"]
        assert (board.status(card), len(left)) == (("ready", 0) if rows == 1 else ("blocked", 1))
        assert board.comments(card) == ["Owner decision: Blue\nIn answer to: Which colour, then?"]
        assert pins.pin("next worker", **asked)["answer"] == "Blue"


def test_done_on_a_card_does_what_its_button_does(today, user, command):
    card = (board := Board(user.root)).block(board.create(), "Please paste your API key")
    main = today.only()["actions"][0]
    assert (main["label"], main["verb"]) == ("Done, unblock the card", "done")
    command("today")
    command("today", "do", "1", "done")
    assert board.status(card) == "ready"


def test_priority_counts_and_a_reopened_pin_tells_its_cards_true_state(today, user, api):
    board = Board(user.root)
    for priority in (5, 100):
        card = board.block(
            board.call("create_task", title=f"P{priority}", assignee="coder", priority=priority)
        )
    first, _ = today.rows()
    assert (first["title"], first["reasons"]) == ("Blocked: P100", ["its worker is stopped", "priority 100"])
    board.call("complete_task", card, summary="Done by hand.")
    today.rows()
    route = f"/corkboard/pins/{first['id'].partition(':')[2]}"
    assert api.get(route).json()["state"] == "moved_on"
    api.post(f"{route}/reopen")
    assert today.rows()[1]["reasons"] == ["its card is now “done”", "priority 100"]


def test_pins_that_wait_on_others_push_none_of_the_owners_off(today, api):
    for number in range(101):
        api.post("/corkboard/pins", json={"title": f"Theirs {number}", "waiting_on": "the bank"})
    api.post("/corkboard/pins", json={"title": "Mine"})
    rows = today.rows()
    assert [row["title"] for row in rows if row["section"] == "needs_you"] == ["Mine"]
    assert (rows[-1]["title"], rows[-1]["section"]) == ("1 more pin", "waiting")


def test_an_excluded_row_that_needs_you_is_told_without_its_words(user, api, command):
    (board := Board(user.root)).block(board.create("Fix the probe"), "Should /health need a login?")
    user.open_chat("My health plan")
    told = command("digest").out
    assert ("1 hidden row needs you" in told, "probe" in told, "login" in told) == (True, False, False)
    assert (command("digest").out, "1 hidden row needs you" in for_chat("")) == ("", True)
    hidden = api.get("/today/hidden").json()
    assert [(each["title"], each["match"]) for each in hidden["chats"] + hidden["rows"]] == [
        ("My health plan", "health"), ("Blocked: Fix the probe", "health"),
    ]  # fmt: skip
    assert "My health plan default · exclude: health" in command("today", "hidden").words


def test_corkboards_lists_leave_out_the_pins_of_an_excluded_chat(user, api):
    private, other = user.open_chat("My health plan"), user.open_chat("Work")
    pins.pin(private, "Send the biopsy?")
    assert "biopsy" in str(pins.tool("list", private))
    for told in (str(pins.tool("list", other)), pins.slash_command("")):
        assert ("biopsy" in told, "keep 1 pin on your machine" in told) == (False, True)


@pytest.mark.parametrize(
    ("chat", "title"), [("My health plan", "Send the biopsy?"), ("Work", "Health biopsy?")]
)
def test_no_reply_about_one_excluded_pin_has_its_words(user, chat, title):
    pin = pins.pin(user.open_chat(chat), title, choices=["Send the biopsy", "Wait"])
    other = user.open_chat("Other work")
    told = [pins.tool(action, other, id=pin["id"][0]) for action in ("get", "done", "dismiss")]
    typed = ("answer {} maybe", "answer {} 1", "reopen {}", "dismiss {}", "all")
    told += [pins.slash_command(each.format(pin["id"][0])) for each in typed]
    assert "biopsy" not in str(told)
    assert (
        "Nothing was done" in told[-2],
        pins.tool("get", pin["origin_thread"], id=pin["id"])["pin"]["status"],
    ) == (True, "open")


def test_the_digest_tells_of_each_new_or_changed_hidden_question_and_not_of_one_that_went(user, command):
    first = pins.pin("chat", "Health: first?")
    assert "1 hidden row" in command("digest").out
    pins.pin("chat", "Health: second?", dedupe_key="second")
    assert "2 hidden rows" in command("digest").out
    pins.pin("chat", "Health: another?", dedupe_key="second")
    assert "2 hidden rows" in command("digest").out
    command("corkboard", "done", first["id"])
    assert command("digest").out == ""


def test_a_snooze_covers_the_work_whichever_feature_shows_it(today, user, api, command):
    repo = user.repo("code/app", changed=["a"], hours_ago=5)
    command("projects", "watch", "add", str(repo))
    for number in range(14):
        user.open_chat(f"Work {number}")
    command("today", "snooze", next(row["id"] for row in today.rows() if row["title"] == "app"), "3d")
    for _ in range(14):
        today.act("dismiss", today.rows()[0])
    assert (today.rows(), [row["title"] for row in today.rows("snoozed")]) == ([], ["app"])
    user.open_chat("Back in the app", cwd=repo, hours_ago=-0.001)
    assert [row["title"] for row in today.rows()] == ["Back in the app"]


def test_a_repository_that_drops_off_the_top_five_is_told_once(user, command):
    for number in range(8):
        user.repo(f"code/app{number}", changed=["a"], hours_ago=2000 + number)
    command("projects", "watch", "add", str(user.user_home / "code"))
    assert "app4" in command("digest").out
    for is_favourite in (True, False):
        projects.set_favourite(homes.current(), "app7", is_favourite)
        assert "app4" not in command("digest").out


def test_a_chats_card_shows_its_steps_and_is_dismissed_and_restored(today, user):
    user.open_chat("Rate limits", cwd=user.repo("code/app", changed=["a"]))
    blocks = {block["heading"]: block for block in today.detail()["blocks"]}
    assert blocks["Steps"]["text"] == "[x] Write the code\n[>] Add tests\n[ ] Update the docs"
    assert blocks["Last reply"]["text"] == "The code is written."
    done = today.act("dismiss")
    assert today.rows() == []
    assert today.undo(done)["message"].startswith("“Rate limits”")


def test_a_repositorys_detail_names_its_changed_files(today, user, command):
    command("projects", "watch", "add", str(user.repo("app", changed=["a.txt"], hours_ago=2000)))
    assert [block["heading"] for block in today.detail()["blocks"] if block["type"] == "diff"] == ["a.txt"]


def test_a_side_thread_is_dropped_and_restored(today, user):
    study.branch(homes.current(), user.finished_chat("Norms", hours_ago=2000), "Metrics", "What is a metric?")
    assert "'value': 'Norms'" in str(today.detail()["blocks"])
    done = today.act("drop")
    assert today.rows() == []
    assert today.undo(done)["message"] == "“↳ Metrics”: The thread is back."


def test_a_pending_write_is_read_and_decided_only_with_review_on_and_only_on_the_page(today, user, command):
    for hours_ago, content in ((2, "Likes tea"), (1, "Likes cake")):
        user.stage(content=content, target="memory", hours_ago=hours_ago)
    assert "Likes" not in json.dumps(today.detail())
    user.switch("pending_review", True)
    shown = today.detail()
    approve, reject = shown["actions"][:2]
    assert [block["diff"] for block in shown["blocks"] if block["type"] == "diff"] == [
        "@@ -0,0 +1 @@\n+Likes tea\n"
    ]
    assert "only be done on the page" in command("today", "do", "1", approve["id"]).err
    rejected = today.act(reject["id"])
    # The next write has moved up, and must not take a click that was meant for the first.
    assert today.act(approve["id"])["code"] == "ROW_CHANGED"
    today.undo(rejected)
    assert ("cannot be undone" in approve["confirmation"], today.act(approve["id"])["undo_id"]) == (
        True,
        None,
    )
    assert (user.root / "memories" / "MEMORY.md").read_text() == "Likes tea"
