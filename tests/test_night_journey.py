"""A real gateway runs a bad night and then a good one. Only the models are scripted."""

from contextlib import ExitStack, closing

from tests.rig import cron
from tests.rig.kanban import Board
from tests.rig.messaging import running_gateway
from tests.rig.model import ScriptedModel
from tests.rig.server import Gateway, Server
from tests.rig.waiting import wait_until

SUMMARY = "Drafted, but not merged. Decide by Friday."


def test_a_bad_night_leaves_five_rows_that_each_close_and_a_good_night_one(user, model, command):
    user.install_plugin()
    user.set_config("kanban", {"dispatch_interval_seconds": 1, "failure_limit": 1})
    user.set_config("approvals.timeout", 600)
    board, jobs = Board(user.root), cron.Jobs(user.root)
    with ExitStack() as stack:
        coder, writer = (stack.enter_context(closing(ScriptedModel(lambda _: "Done."))) for _ in range(2))
        user.configure("coder", coder.url)
        user.configure("writer", writer.url)
        for _ in range(5):
            coder.fail("Incorrect API key provided", 401)
        writer.call("kanban_complete", summary=SUMMARY)
        crashing = board.call("create_task", title="Fix the login", assignee="coder", max_retries=1)
        finishing = board.create("Write the notes", "writer")
        job = jobs.create("Backup")
        jobs.call("trigger_job", job)

        with running_gateway(user):
            server = stack.enter_context(Server(user))
            chats = stack.enter_context(Gateway(server))
            chat = chats.call("session.create", cwd=str(user.user_home))["session_id"]
            model.call("terminal", command="rm -rf ./build")
            model.say("I left the folder as it is.")
            chats.begin_turn(chat, "Clear out the build folder.")
            decide = chats.approval(chat)
            wait_until(lambda: jobs.call("get_job", job)["last_status"], "the job")
            wait_until(lambda: board.status(finishing) == "done", "the worker that finishes")
            wait_until(lambda: board.status(crashing) == "blocked", "the worker that crashes")

        def rows():
            today = server.api.get("/today").json()
            assert today["errors"] == []
            return today["items"]

        def act(row, action):
            asked = {"id": row["id"], "action": action, "revision": row["revision"]}
            return server.api.post("/today/act", json=asked).raise_for_status().json()["message"]

        approval, gateway, crash, failure, finished = morning = rows()
        assert [(row["section"], row["title"]) for row in morning] == [
            ("needs_you", "A command waits for your approval"),
            ("needs_you", "The gateway is not running"),
            ("needs_you", "Blocked: Fix the login"),
            ("needs_you", "Cron job “Backup” failed"),
            ("finished", "Write the notes"),
        ]
        assert (approval["detail"], finished["detail"]) == ("rm -rf ./build", SUMMARY)
        assert "HTTP 401: Incorrect API key provided" in crash["detail"]
        assert "The backup disk is full" in failure["detail"]
        assert gateway["actions"][0]["command"] in command().out
        assert ([action["kind"] for action in approval["actions"]], approval["parts"]) == (["open_chat"], [])

        decide("deny")
        chats.await_turn(chat)
        jobs.write_script("Backup", cron.SUCCEEDS)
        act(failure, "run")
        act(finished, "clear")
        coder.reset()
        coder.call("kanban_complete", summary="The login works.")
        assert "No worker can start yet" in act(crash, "retry")
        wait_until(lambda: jobs.call("get_job", job)["last_status"] == "ok", "the job's second run")
        assert [(row["title"], row["detail"]) for row in rows()] == [
            ("The gateway is not running", "1 cron job will not run, and 1 ready card will get no worker.")
        ]

        with running_gateway(user):
            wait_until(lambda: board.status(crashing) == "done", "the second worker")
            assert [(row["section"], row["title"]) for row in rows()] == [("finished", "Fix the login")]
            assert "Nothing is waiting on you. Checked at" in command().words

        # Beside the chats of those workers, only what a person left unfinished is offered.
        replies = [f"Page {number} is renamed. Anything else?" for number in range(9)]
        replies += ["Let me open the page:", "Please tell me the new name.", "I could not find the page."]
        for number, reply in enumerate(replies):
            model.say(reply)
            chat = chats.call("session.create", cwd=str(user.user_home))["session_id"]
            chats.turn(chat, f"Rename page {number}.")
        found = server.api.get("/pickup").json()
        assert sorted(card["stopped"].split("“")[1][:-1] for card in found["cards"]) == sorted(replies[-3:])
        assert found["more"] == []
        assert "kanban" not in str(server.api.get("/pickup/preview").json()["messages"])
