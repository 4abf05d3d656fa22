"""Study's cards, pane, dialogs and tab, and opening a thread when things go wrong."""

import json
import re
import select
import socket
import threading
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from loose_ends.hermes.homes import Profile
from loose_ends.study import rewrite, service, store, widgets
from tests.rig.access import problems
from tests.rig.browser import button
from tests.rig.chats import session_db
from tests.rig.today import open_row

TALK = ({"user": "Teach me."}, {"assistant": "A norm measures length."})


def branches(owner, chat, profile="default"):
    """Each branch's title, and what its user said."""
    with session_db(owner.home(profile)) as db:
        rows = db._conn.execute("SELECT id, title FROM sessions WHERE parent_session_id = ?", (chat,))
        return sorted(
            (title, [each["content"] for each in db.get_messages(branch) if each["role"] == "user"])
            for branch, title in rows.fetchall()
        )


def draw(owner, chat, html, **more):
    profile = Profile("default", owner.root, owner.root)
    widget = widgets.add(profile, chat, widgets.checked("Drawn", html, more.get("follow_ups"), None))
    return rewrite.widget_path(service.widget_folder(profile), widget)


@pytest.mark.every_hermes
def test_cards_and_the_pane_on_an_older_gateway(page, owner, live, study, desktop):
    chat = "20260101_090000_c0ffee"
    first, second = study.park(chat, "Metrics"), study.park(chat, "Metrics", question="And again?")
    cards = [f'::study-tree-node{{id="{each}"}}' for each in (first["id"], second["id"], "n_17", "0" * 12)]
    owner.chat(*TALK, {"user": "More."}, {"assistant": "\n\n".join(cards)}, id=chat, title="Norms")
    shell = desktop(protocol="older")
    shell.navigate(f"/{chat}")
    pane, card = page.get_by_role("complementary"), shell.transcript.get_by_role("article")
    expect(shell.transcript.get_by_text("from the Study Tree plugin")).to_have_count(2)
    expect(button(card, "Later")).to_have_count(2)
    button(card.last, "Later").click()
    expect(card).to_have_count(1)
    button(card, "Drop").click()
    button(card, "Restore").click()
    expect(shell.toasts).to_contain_text("The thread is back.")
    shell.toasts.get_by_role("button").last.click()

    # The parent is still answering, and then the backend does not hear of the branch.
    live.model.say("A slow answer.", gate := threading.Event())
    shell.composer.fill("Go on.")
    shell.composer.press("Enter")
    page.route("**/open?*", lambda route: route.abort(), times=1)
    button(card, "Open").click()
    button(card, "Cancel").click()
    expect(shell.toasts).to_contain_text("“Metrics” was not opened.")
    button(card, "Open").click()
    expect(button(card, "Opening…")).to_be_visible()
    page.wait_for_function("standin.calls('requestProfile').length")
    assert branches(owner, chat) == []
    gate.set()
    expect(shell.toasts.filter(has_text="“Metrics” did not open")).to_be_visible()
    # Nor does it hear that the question was sent.
    page.route("**/release?*", lambda route: route.abort(), times=1)
    button(card, "Open").click()
    expect(shell.transcript).to_contain_text("About “What is Metrics?”")
    button(shell.status_bar, "Study · 2").click()
    button(pane, "Metrics").first.click()
    button(pane.get_by_role("listitem").last, "Open").click()
    expect(shell.transcript).to_contain_text("About “And again?”")
    said = ["Teach me.", "More.", "Go on."]
    assert branches(owner, chat) == [
        ("Metrics", [*said, "What is Metrics?"]),
        ("Metrics (2)", [*said, "And again?"]),
    ]

    for count in (0, 1):
        page.keyboard.press("Control+Shift+Y")
        expect(button(pane, "Side question…")).to_have_count(count)
    page.route("**/study/tree?*", lambda route: route.abort())
    shell.navigate(f"/{chat}")
    expect(shell.status_bar).to_contain_text("Study: not answering")


def test_three_ways_to_ask_in_a_chat_that_cannot_be_branched(page, owner, study, desktop):
    chat = owner.chat(*TALK, source="telegram")
    page.clock.install()
    gateways = []
    page.route_web_socket("**/api/ws?*", lambda ws: gateways.append(ws) or ws.connect_to_server())
    shell = desktop(mode="full", protocol="shared")
    shell.navigate(f"/{chat}")
    question = page.get_by_role("dialog").get_by_label("Question")

    def escape():
        page.keyboard.press("Escape")
        # The browser reports a closed dialog a moment after it has hidden it.
        expect(page.locator("dialog textarea")).to_have_count(0)

    shell.transcript.get_by_text("A norm measures length.").select_text()
    shell.run_from_palette("Loose Ends: Side question…")
    question.fill("Typed over it")
    assert "Typed over it" in page.evaluate("localStorage['hermes.plugin.loose-ends.drafts']")
    escape()
    shell.run_command("Loose Ends: Side question…")
    expect(question).to_have_value("Typed over it")
    question.fill("")
    escape()
    for prefilled in ("A norm measures length.", ""):
        shell.run_command("Loose Ends: Side question…")
        expect(question).to_have_value(prefilled)
        question.fill("")
        button(page, "Park it").click()
        expect(page.get_by_role("alert")).to_contain_text("“Question” is required")
        escape()
        page.clock.fast_forward(61_000)

    # Polls rest in a hidden window, so only the event can bring this thread.
    page.evaluate("Object.defineProperty(document, 'visibilityState', {value: 'hidden', configurable: true})")
    study.park(chat, "Announced")
    gateways[0].send(json.dumps({"method": "event", "params": {"type": "plugin.loose-ends.study.changed"}}))
    expect(page.get_by_role("complementary")).to_contain_text("Announced")
    page.evaluate("delete document.visibilityState")

    shell.composer.fill("What is length?")
    shell.composer.select_text()
    shell.composer.dispatch_event("contextmenu")
    page.get_by_role("menuitem", name="Ask as a side question").click()
    button(page, "Park it").click()
    button(page, "Side question…").click()
    question.fill("What is a ball?")
    question.press("Control+Enter")
    expect(shell.toasts).to_contain_text("without its history")
    expect(shell.transcript).to_contain_text("About “What is a ball?”")
    assert [node["status"] for node in study.nodes(chat)] == ["root", "suggested", "suggested", "open"]


def test_the_tab_in_the_dashboard(page, owner, study, dashboard):
    chat = owner.chat(*TALK, title="<b>Norms</b>" + "W" * 80, profile="coder")
    deepest = chat
    for number in range(7):
        deepest = study.resolve(study.opened(deepest, f"Level {number}", owner="coder"), "T" * 90)[
            "session_id"
        ]
    study.park(chat, "Metrics", owner="coder")
    study.opened(chat, "Pasted", owner="coder", question="😀 and more. " * 300 + "The end.")
    study.resolve(study.opened(owner.finished_chat("Other"), "Elsewhere"), "A needle.")
    dashboard()
    button(open_row(page, "↳ Metrics"), "Show in Study").click()
    row = page.get_by_role("listitem").filter
    expect(page.locator(".le-thread[aria-current]")).to_contain_text("Metrics")
    expect(row(has_text="resolved · level 7")).to_have_attribute("aria-level", "8")
    expect(row(has_text="Pasted")).not_to_contain_text("The end.")
    button(row(has_text="Pasted"), "More").click()
    expect(row(has_text="Pasted")).to_contain_text("The end.")
    button(row(has_text="Level 0"), "Reopen").click()
    button(row(has_text="Level 0"), "Resolve…").click()
    page.get_by_role("textbox", name="Takeaway").fill("<i>Mine</i>")
    button(page, "Resolve").click()
    expect(row(has_text="Level 0")).to_contain_text("<i>Mine</i>")
    with page.expect_download() as saved:
        button(page, "Export for Anki").click()
    assert "&lt;i&gt;Mine" in Path(saved.value.path()).read_text()

    page.set_viewport_size({"width": 340, "height": 800})
    assert problems(page) == []
    assert page.locator(".le-forest").evaluate("it => it.scrollWidth <= it.clientWidth")
    page.set_viewport_size({"width": 1280, "height": 900})

    page.get_by_label("Search takeaways").fill("needle")
    button(page.get_by_role("list", name="Takeaways"), "Elsewhere").click()
    page.route("**/study/trees/*", lambda route: route.abort(), times=1)
    button(page, "Delete tree…").click()
    button(page, "Delete for good").click()
    expect(page.locator(".le-toast[data-kind=error]")).to_contain_text("Hermes did not answer")
    button(page, "Delete tree…").click()
    button(page, "Delete for good").click()
    expect(page.get_by_text("1 tree of side questions")).to_be_visible()


def test_a_large_tree_is_drawn_in_parts(page, owner, study, dashboard):
    profile = Profile("default", owner.root, owner.root)
    with service.changing(profile) as db:
        root = service.node_for_chat(db, profile, "large")
        for number in range(210):
            store.insert(
                db, profile, root, topic=f"T{number}", question="Q", status="resolved", takeaway="Yes"
            )
    dashboard("Study")
    expect(page.locator(".le-thread")).to_have_count(200)
    page.get_by_text("Show more (11 threads left)").click()
    expect(page.locator(".le-thread")).to_have_count(211)
    search = page.locator("input[type=search]")
    search.fill("yes")
    expect(page.get_by_text("These are the newest 200.")).to_be_visible()
    search.fill("T209")
    page.locator(".le-row").get_by_text("T209").click()
    expect(page.locator(".le-thread[aria-current]")).to_contain_text("T209")


def first_request(listener, patience):
    sockets = [listener]
    deadline = time.monotonic() + patience
    try:
        while ready := select.select(sockets, [], [], max(deadline - time.monotonic(), 0))[0]:
            if ready[0] is listener:
                sockets.append(listener.accept()[0])
            elif received := ready[0].recv(100):
                return received
            else:
                sockets.remove(ready[0])
                ready[0].close()
        return b""
    finally:
        for each in sockets[1:]:
            each.close()


def test_a_widget_that_slips_past_the_check_reaches_and_sends_nothing(page, owner, live, study, desktop):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        html = f"""<p id="out"></p><button onclick="self['loca'+'tion'] = 'ht'+'tp:' + there">Leave</button>
        <button data-hermes-send="Unseen">Mine</button>
        <script>
        const there = ["", "", "127.0.0.1:{listener.getsockname()[1]}", ""].join("/"), blocked = new Set();
        addEventListener("securitypolicyviolation", (event) => {{
          blocked.add(event.effectiveDirective + " " + event.blockedURI.split(":")[0]);
          out.textContent = [...blocked].sort().join(", ");
        }});
        self["fe" + "tch"]("ht" + "tp:" + there).catch(() => null);
        new self["Ima" + "ge"]().src = "ht" + "tp:" + there;
        new self["Web" + "Socket"]("w" + "s:" + there);
        onclick = () => {{
          for (const each of [self, parent, top]) {{
            try {{ each.hermes.send("Unseen") }} catch {{}}
            each.postMessage({{ send: "Unseen" }}, "*");
          }}
        }};
        </script>"""
        chat = "20260101_090000_5119ed"
        path = draw(owner, chat, html, follow_ups=["Why?"])
        owner.chat(TALK[0], {"assistant": f'::preview{{file="{path}"}}'}, id=chat)
        shell = desktop()
        shell.navigate(f"/{chat}")
        page.keyboard.press("Control+Shift+Y")
        page.get_by_text("Widget: Drawn").click()
        in_pane = page.frame_locator(".le-widget iframe").frame_locator("iframe")
        around = page.frame_locator(".standin-transcript iframe")
        in_chat = around.frame_locator("iframe")
        for frame in (in_chat, in_pane):
            expect(frame.locator("#out")).to_have_text("connect-src http, connect-src ws, img-src http")
        expect(button(in_pane, "Why?").or_(button(in_pane, "Leave"))).to_have_count(1)
        expect(page.locator(".le-widget-buttons > *")).to_have_text(["↪ Why?", "↪ Unseen"])
        in_pane.locator("body").evaluate("body => body.style.height = '333px'")
        expect(page.locator(".le-widget iframe")).to_have_attribute("style", re.compile(r"height: 3\d\dpx"))
        expect(around.get_by_role("button")).to_have_text(["Unseen", "Why?"])
        shell.set_theme("dark")
        expect(in_pane.locator("html")).to_have_css("color-scheme", "dark")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()

        # Chromium may connect ahead of a navigation that it then refuses, but it sends nothing.
        for frame in (in_chat, in_pane):
            button(frame, "Mine").click()
            with page.expect_console_message(lambda message: "frame-src" in message.text):
                button(frame, "Leave").click()
        assert first_request(listener, patience=0.3) == b""

        button(around, "Why?").click()
        expect(shell.transcript).to_contain_text("About “Why?”")
        expect(shell.transcript).not_to_contain_text("Unseen")

        # Without the policy, the same script does get through.
        shell.errors[:] = [each for each in shell.errors if "Content Security Policy" not in each]
        control = page.context.new_page()
        control.goto(f"{live.server.url}/api/status")
        control.set_content(html, wait_until="commit")
        assert first_request(listener, patience=30).startswith(b"GET / ")
