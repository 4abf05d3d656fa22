"""Which chat the dashboard's terminal shows, and which one gets a draft."""

import re
import sqlite3
import threading
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.rig.browser import button
from tests.rig.chats import session_db
from tests.rig.host import only_oldest
from tests.rig.server import Gateway
from tests.rig.study import branched_from
from tests.rig.tab import allow_terminal, send_to_terminal
from tests.rig.user import answer, sql
from tests.rig.waiting import wait_until


def parameters(url):
    return {name: values[0] for name, values in parse_qs(urlsplit(url).query).items()}


def back_to_pickup(page):
    page.get_by_role("link", name="Loose Ends").click()
    page.get_by_role("tab", name="Pickup").click()


@only_oldest  # The later wheel comes without the terminal.
def test_a_next_step_reaches_the_cards_chat_after_the_terminal_has_moved_on(
    page, owner, live, study, dashboard
):
    chat, terminal = owner.open_chat("Rate limits"), page.locator(".xterm")
    dashboard("Pickup")
    allow_terminal(page)
    button(page, "Continue").click()
    expect(terminal).to_contain_text("The code is written.", timeout=60_000)
    page.keyboard.type("/new")
    send_to_terminal(page, lambda: "Yes, start a new session" in terminal.inner_text())
    page.keyboard.type("y")
    expect(terminal).not_to_contain_text("The code is written.")

    allow_terminal(page, False)
    back_to_pickup(page)
    allow_terminal(page)
    button(page, "Add tests").click()
    expect(terminal).to_contain_text("The code is written.", timeout=60_000)
    button(page, "Put in chat").click()
    expect(terminal).to_contain_text("next open step")
    send_to_terminal(page, live.model.asked.is_set)
    expect(terminal).to_contain_text("About “Continue")
    with closing(sqlite3.connect(owner.root / "state.db")) as db:
        receivers = db.execute("SELECT session_id FROM messages WHERE content LIKE 'Continue with the next%'")
        assert receivers.fetchall() == [(chat,)]


@pytest.mark.every_hermes
def test_another_profiles_card_opens_on_a_slow_machine_and_the_models_cards_stay_in_reach(
    page, owner, live, dashboard
):
    chat = owner.open_chat("Rate limits", profile="coder")
    live.server.api.post("/pickup/consent", json={"accepted": True})
    live.model.say(answer({"title": "By the model"}))
    live.server.api.post("/pickup/refresh").raise_for_status()
    dashboard("Pickup")
    titles = page.get_by_role("article").get_by_role("heading")
    expect(titles).to_have_text(["By the model"])

    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    # However fast the machine is, the dashboard then takes the profile later than a short timer would fire.
    page.evaluate("""() => {
      const port = MessagePort.prototype, post = port.postMessage;
      function postLate(data) { setTimeout(() => post.call(this, data), 500) }
      addEventListener("popstate", () => {
        port.postMessage = location.pathname === "/chat" ? post : postLate;
      }, true);
    }""")
    button(page, "Continue").click()
    page.wait_for_function("location.pathname === '/chat'")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.wait_for_function("id => window.terminals.some(url => url.includes(id))", arg=chat)
    asked = [parameters(url) for url in page.evaluate("terminals") if chat in url]
    assert {each.get("profile") for each in [*asked, parameters(page.url)]} == {"coder"}

    back_to_pickup(page)
    expect(titles).to_have_text(["Rate limits"])
    page.get_by_role("button", name="Let your model").click()
    expect(page.get_by_role("dialog")).to_contain_text("of the profile coder")
    button(page, "Not now").click()
    button(page, "Show default's cards").click()
    expect(titles).to_have_text(["By the model"])
    expect(button(page, "Revoke consent…")).to_be_visible()
    button(page, "Back to coder").click()
    expect(titles).to_have_text(["Rate limits"])


@pytest.mark.every_hermes
def test_start_fresh_makes_a_new_chat_each_time(page, owner, dashboard):
    owner.open_chat("Rate limits")
    dashboard("Pickup")
    opened = set()
    for _ in range(2):
        back_to_pickup(page)
        button(page, "Start fresh").click()
        button(page, "Open a new chat").click()
        expect(page.get_by_role("region", name="Draft for this chat")).to_contain_text("Add tests")
        opened.add(parameters(page.url).get("resume"))
    with session_db(owner.root) as db:
        assert [db.get_session(each)["message_count"] for each in opened if each] == [0, 0]


@pytest.mark.every_hermes
def test_a_side_thread_gets_a_long_parents_words_and_stops_at_a_question(
    request, page, owner, live, study, dashboard
):
    owner.set_config("compression.enabled", False, "coder")
    request.addfinalizer(lambda: owner.configure("coder"))
    talk = [turn for n in range(260) for turn in ({"user": f"Q{n}"}, {"assistant": f"A{n}"})]
    chat = owner.chat(*talk, profile="coder")
    live.model.fail("The provider is down")
    with Gateway(live.server) as gateway:
        runtime = gateway.call("session.resume", session_id=chat, profile="coder")["session_id"]
        gateway.turn(runtime, "This one fails.")
        gateway.call("session.close", session_id=runtime)
    study.park(chat, "Metrics", owner="coder")
    live.model.reset()
    live.model.ask("Which space?")
    dashboard("Study")
    button(page.get_by_role("listitem").filter(has=button(page, "Metrics")), "Open").click()
    page.wait_for_url(re.compile(r"/chat\?profile=coder&resume="))

    # A second request would mean that Hermes gave up on the question and let the agent guess.
    (sent,) = live.model.requests
    said = [each["content"] for each in sent["messages"][1:]]
    assert said[:-1] == [text for turn in talk for text in turn.values()]
    assert said[-1].startswith("What is Metrics?")
    expect(page.locator(".le-floating .le-toast")).to_contain_text("stopped to ask you")
    with session_db(owner.home("coder")) as db:
        branch = db.get_session(parameters(page.url)["resume"])
    assert (branch["title"], branched_from(branch)) == ("↳ Metrics", chat)


@pytest.mark.every_hermes
def test_a_side_thread_whose_model_fails_or_hangs(page, owner, live, study, dashboard):
    chat = owner.chat({"user": "Teach me."}, {"assistant": "A norm is a length."}, profile="coder")
    study.park(chat, "Metrics", owner="coder")
    dashboard("Study")
    row, toasts = page.get_by_role("listitem").filter(has=button(page, "Metrics")), page.locator(".le-toast")

    def open_and_hang():
        live.model.reset()
        live.model.say("A metric is a distance.", gate := threading.Event())
        button(toasts, "Try again").click()
        wait_until(live.model.asked.is_set, "the question to reach the model")
        return gate

    live.model.fail("Your credit has run out")
    button(row, "Open").click()
    expect(toasts).to_contain_text(re.compile("did not open: .*Your credit has run out"), timeout=60_000)
    expect(button(row, "Open")).to_be_visible()

    gate = open_and_hang()
    button(row, "Cancel").click()
    expect(toasts).to_contain_text("“Metrics” was not opened.", timeout=30_000)
    gate.set()

    gate = open_and_hang()
    button(page, "Side question…").first.click()
    gate.set()
    expect(toasts).to_contain_text("“Metrics” is ready.", timeout=30_000)
    assert "/loose-ends" in page.url
    button(page.get_by_role("dialog"), "Cancel").click()
    button(toasts, "Go to chat").click()
    page.wait_for_url(re.compile(r"/chat\?profile=coder&resume="))

    # What a terminal draws when it resumes the thread.
    with Gateway(live.server) as gateway:
        resumed = gateway.call("session.resume", session_id=parameters(page.url)["resume"], profile="coder")
        gateway.call("session.close", session_id=resumed["session_id"])
    shown = [each.get("text") for each in resumed["messages"]]
    assert (shown.count("A norm is a length."), shown[-1]) == (1, "A metric is a distance.")
    assert "A norm is a length." in str(live.model.requests[0]["messages"])


def test_a_side_thread_of_a_deleted_chat_says_so_and_keeps_a_failed_question(
    page, owner, live, study, dashboard
):
    chat = owner.finished_chat("Norms")
    study.park(chat, "Metrics")
    with session_db(owner.root) as db:
        db.delete_session(chat)
    sql(owner.data / "study.db", "UPDATE nodes SET updated_at = updated_at - 3600")
    live.model.fail("The provider is down")
    dashboard("Study")
    expect(page.locator(".le-thread").first).to_contain_text("This chat has been deleted.")
    expect(button(page, "Go to chat")).to_have_count(0)
    button(page, "Open").click()
    toasts = page.locator(".le-floating .le-toasts")
    expect(toasts).to_contain_text("has been deleted, so the thread starts without its history")
    expect(toasts).to_contain_text(re.compile("got no answer: .*The provider is down"), timeout=60_000)
    expect(page.get_by_role("region", name="Draft for this chat")).to_contain_text("What is Metrics?")
