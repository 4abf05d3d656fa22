"""A whole study session on the real gateway, from Desktop's stand-in and from the real dashboard."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.rig.browser import button, poll_now
from tests.rig.chats import session_db
from tests.rig.host import IS_OLDEST
from tests.rig.server import Gateway
from tests.rig.study import LONG_TALK, Study, branched_from, obliging_reply, skill_templates, times_sent
from tests.rig.tab import allow_terminal
from tests.rig.waiting import wait_until

pytestmark = pytest.mark.every_hermes

TAKEAWAY = "An inner product is at most the product of the lengths."
GLOSSARY = f"""# Normed spaces

- **Cauchy–Schwarz**: {TAKEAWAY}
  - In my words: never more than the lengths multiplied
- **Late**: Closed before the compaction.
"""


@pytest.fixture
def model(live, owner, monkeypatch):
    monkeypatch.setattr(live.model, "fallback", obliging_reply)
    return live.model


def park(model, topic):
    model.call("study_branch", topic=topic, question=f"What is {topic}?")


def resolve(model):
    model.call(
        "study_resolve", takeaway=TAKEAWAY, answer="never more than the lengths multiplied", correct=True
    )


def draw(model):
    model.call("study_visual", title="Swing", html=skill_templates()[0], follow_ups=["Why does it shrink?"])


def nodes(live, chat, profile):
    return Study(live.server.api).nodes(chat, profile)


def check_branches(owner, live, chat, profile, mark):
    """Each thread is a titled branch of its parent's chat, with its history, and was asked once."""
    root, first, second = nodes(live, chat, profile)
    with session_db(owner.home(profile)) as db:
        for parent, node in ((root, first), (first, second)):
            row = db.get_session(node["session_id"])
            said = [each["content"] for each in db.get_messages(row["id"])]
            assert (row["title"], branched_from(row)) == (mark + node["topic"], parent["session_id"])
            assert (said[0], said.count(node["question"])) == ("Question 0", 1)


def resolve_another(live, chat, profile):
    study = Study(live.server.api)
    study.resolve(study.opened(chat, "Late", owner=profile), "Closed before the compaction.")


def check_compacted(model):
    request = model.requests[-1]
    assert "A summary of the chat." in str(request)
    assert times_sent(request, "Closed before the compaction.") == 1


def check_heard(model, is_new):
    """Hermes replays what an earlier turn was given, so it is there once either way."""
    request = model.requests[-1]
    assert (times_sent(request, TAKEAWAY), TAKEAWAY in request["messages"][-1]["content"]) == (1, is_new)


def wait_until_idle(gateway):
    def is_idle():
        return all(each["status"] == "idle" for each in gateway.call("session.active_list")["sessions"])

    wait_until(is_idle, "every turn to end")


@pytest.fixture
def tutor(owner):
    """A new profile, since later Hermes loads a profile's own plugins, and only at its first chat."""
    home = owner.profile("tutor")
    owner.install_plugin("tutor")
    owner.set_config("compression.in_place", False, "tutor")
    yield
    shutil.rmtree(home, ignore_errors=True)


def test_in_desktop(page, owner, tutor, live, model, desktop):
    """In a profile that is not the active one, whose chats get a new id when they are compacted."""
    chat = owner.chat(*LONG_TALK, title="Normed spaces", profile="tutor")
    shell = desktop("Today", mode="full", protocol="shared")
    shell.open_chat(chat, profile="tutor")
    pane = page.get_by_role("complementary")

    def say(text, reply):
        shell.composer.fill(text)
        shell.composer.press("Enter")
        expect(shell.transcript).to_contain_text(reply)

    def open_card(topic):
        button(shell.transcript.get_by_role("article", name=topic).last, "Open").dblclick()
        expect(shell.transcript).to_contain_text(f"About “What is {topic}?”.")
        assert f'side thread on "{topic}"' in model.requests[-1]["messages"][-1]["content"]

    park(model, "Cauchy–Schwarz")
    say("Go on. And what is Cauchy–Schwarz?", "side thread · suggested")
    assert shell.calls("requestProfile") == []
    open_card("Cauchy–Schwarz")
    park(model, "Inner product")
    say("And an inner product?", "What is Inner product?")
    open_card("Inner product")
    assert [options["intent"] for _, options in shell.calls("openSession")] == ["tab", "tab"]
    check_branches(owner, live, chat, "tutor", mark="")
    expect(shell.transcript.get_by_text("Question 0", exact=True)).to_have_count(1)

    page.keyboard.press("Control+Shift+Y")
    button(pane, "Cauchy–Schwarz").click()
    expect(pane.locator("[aria-current].le-thread")).to_contain_text("Cauchy–Schwarz")
    model.say("How large can an inner product be?")
    say("Got it.", "How large can")
    resolve(model)
    say("never more than the lengths multiplied", "Closed.")
    expect(pane).to_contain_text("In your words: never more")

    button(pane, "Normed spaces").click()
    expect(shell.transcript).not_to_contain_text("Closed.")
    expect(shell.transcript.get_by_role("article")).to_contain_text(TAKEAWAY)
    for text, is_new in (("Continue.", True), ("And then?", False)):
        say(text, f"About “{text}”")
        check_heard(model, is_new)

    resolve_another(live, chat, "tutor")
    with Gateway(live.server) as gateway:
        runtime = gateway.call("session.resume", session_id=chat, profile="tutor")["session_id"]
        gateway.call("session.compress", session_id=runtime)
    with session_db(owner.home("tutor")) as db:
        continuation = db.get_compression_tip(chat)
    assert continuation != chat
    assert nodes(live, continuation, "tutor") == nodes(live, chat, "tutor")

    draw(model)
    shell.composer.fill("Show me.")
    shell.composer.press("Enter")
    button(page.frame_locator(".standin-transcript iframe"), "Why does it shrink?").click()
    expect(shell.transcript).to_contain_text("> ↪ Why does it shrink?")
    expect(pane).to_contain_text("Widget: Swing")
    check_compacted(model)

    button(pane, "Export glossary").click()
    expect(shell.toasts).to_contain_text("Copied 2 takeaways")
    assert page.evaluate("navigator.clipboard.readText()") == GLOSSARY


def test_in_the_dashboard(page, owner, live, model, dashboard):
    """Its terminal is slow to start, so most of what the user types goes straight to the gateway.

    The later wheel comes without the terminal.
    """
    chat = owner.chat(*LONG_TALK, title="Normed spaces")
    terminal = page.locator(".xterm")

    dashboard("Study")

    def thread(topic):
        allow_terminal(page, False)
        page.get_by_role("link", name="Loose Ends").click()
        return page.get_by_role("listitem").filter(has=button(page, topic))

    def open_thread(topic, in_terminal=False):
        opener = button(thread(topic), "Open")
        poll_now(page)
        opener.wait_for()
        allow_terminal(page, in_terminal)
        opener.dblclick()
        page.wait_for_url("**/chat?resume=*")
        return page.url.rpartition("=")[2]

    with Gateway(live.server) as gateway:

        def attach(stored_id):
            return gateway.call("session.resume", session_id=stored_id)["session_id"]

        main = attach(chat)
        park(model, "Cauchy–Schwarz")
        gateway.turn(main, "Go on. And what is that inequality?")
        first = open_thread("Cauchy–Schwarz", in_terminal=IS_OLDEST)
        if IS_OLDEST:
            expect(terminal).to_contain_text("About “What is Cauchy–Schwarz?”.", timeout=90_000)
        wait_until_idle(gateway)
        side = attach(first)
        park(model, "Inner product")
        gateway.turn(side, "And an inner product?")
        open_thread("Inner product")
        wait_until_idle(gateway)
        check_branches(owner, live, chat, "default", mark="↳ ")

        model.say("How large can an inner product be?")
        gateway.turn(side, "Got it.")
        resolve(model)
        gateway.turn(side, "never more than the lengths multiplied")
        for is_new in (True, False):
            gateway.turn(main, "Continue.")
            check_heard(model, is_new)

        resolve_another(live, chat, "default")
        gateway.call("session.compress", session_id=main)
        draw(model)
        gateway.turn(main, "Show me.")
        check_compacted(model)
        assert len(nodes(live, chat, "default")) == 4

        row = thread("Normed spaces")
        expect(row).to_contain_text("Widget: Swing")
        button(page, "Export glossary").click()
        expect(page.get_by_text("Copied 2 takeaways")).to_be_visible()
        assert page.evaluate("navigator.clipboard.readText()") == GLOSSARY

        row.get_by_text("Widget: Swing").click()
        expect(row.frame_locator("iframe").frame_locator("iframe").get_by_label("Damping")).to_be_visible()
        allow_terminal(page, IS_OLDEST)
        button(row, "Why does it shrink?").click()
        expect(page.get_by_role("region", name="Draft for this chat")).to_contain_text("Why does it shrink?")
        # The parent, although the dashboard would rather show its newest branch.
        assert f"resume={chat}" in page.url
        if IS_OLDEST:
            expect(terminal).to_contain_text("Show me.", timeout=90_000)
