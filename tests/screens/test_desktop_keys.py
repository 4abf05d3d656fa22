"""Desktop gives Enter, Escape and letters to the chat on show. None that is pressed in our UI may get there.

The `desktop` fixture fails a test in which a key would have stopped a chat or decided its approval.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser import button, poll_now
from tests.rig.study import Study
from tests.rig.today import detail


def test_beside_a_chat_arrows_and_enter_do_everything(page, live, add_pin, desktop):
    add_pin("Which colour?", choices=["Blue", "Red"])
    add_pin("Call the bank")
    shell, keys = desktop(), page.keyboard
    shell.split("/loose-ends")
    rows = page.locator(".le-work")
    button(page, "Keys").click()
    help_text = page.get_by_role("dialog").inner_text()
    keys.press("Escape")
    assert (shell.chat_key_effects(), "arrows and Enter do everything" in help_text) == ([], True)
    expect(page.get_by_role("dialog")).to_have_count(0)
    for key in ("Escape", "ArrowDown", "ArrowUp", "ArrowRight", "ArrowRight", "Enter"):
        keys.press(key)
    expect(rows).to_have_count(1)
    assert live.server.api.get("/corkboard/pins?status=done").json()[0]["answer"] == "Red"
    expect(rows.locator(":focus")).to_have_count(1)
    detail(page, "Call the bank")
    keys.press("Enter")
    expect(page.get_by_role("tab", name="Corkboard")).to_have_attribute("aria-selected", "true")
    expect(page.locator(".le :focus")).to_have_count(1)
    keys.press("Enter")
    assert (shell.chat_key_effects(), shell.composer.input_value()) == ([], "")

    # A click on the chat gives the keys back.
    page.get_by_role("tab", name="Today").click()
    detail(page, "Call the bank")
    page.get_by_text("Start a conversation.").click()
    for key in ("ArrowDown", "Enter", "Escape", "z"):
        keys.press(key)
    expect(shell.composer).to_have_value("z")
    assert page.evaluate("standin.chatKeyEffects.splice(0)") == ["approve", "deny", "stop"]


def test_the_pane_the_status_bar_and_a_card_keep_their_keys_when_they_go(page, owner, live, add_pin, desktop):
    chat = "20260101_090000_ca4d00"
    thread = Study(live.server.api).park(chat, "Metrics")
    owner.chat({"user": "Teach me."}, {"assistant": f'::study-tree-node{{id="{thread["id"]}"}}'}, id=chat)
    add_pin("When?", kind="text")
    last = add_pin("Call the bank")
    shell = desktop()
    shell.open_chat(chat)

    def enter_and_escape_reach_no_chat():
        for key in ("Enter", "Control+Enter", "Escape"):
            page.keyboard.press(key)
        assert shell.chat_key_effects() == []

    shell.run_command("Loose Ends: Show or hide the Corkboard pane")
    shell.pane.get_by_label("Your answer").fill("On Friday")
    page.keyboard.press("Enter")
    expect(shell.pane.get_by_role("article")).to_have_count(1)
    expect(shell.pane.locator(":focus")).to_have_count(1)
    enter_and_escape_reach_no_chat()

    count = shell.status_bar.get_by_role("button", name="need")
    count.press("Escape")
    live.server.api.post(f"/corkboard/pins/{last}/done")
    poll_now(page)
    expect(count).to_have_count(0)
    enter_and_escape_reach_no_chat()

    button(shell.transcript, "Later").press("Enter")
    expect(shell.transcript.get_by_role("article")).to_have_count(0)
    enter_and_escape_reach_no_chat()
    # With nothing of ours left there, a word is meant for the chat.
    page.keyboard.type("next")
    expect(shell.composer).to_have_value("next")


def test_a_page_behind_a_chat_tab_takes_no_keys(page, owner, live, add_pin, desktop):
    add_pin("Call the bank")
    shell = desktop()
    detail(page).press("e")
    expect(button(shell.toasts, "Undo")).to_be_visible()
    shell.open_chat(owner.finished_chat("Other"), intent="tab")
    shell.transcript.click()
    page.keyboard.type("z?")
    expect(page.locator("dialog")).to_have_count(0)
    assert [call for call in shell.calls("rest") if "undo" in call[0]] == []
    button(page, "Main").click()
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()


@pytest.mark.every_hermes
def test_desktop_0_20_gets_what_it_can_do(page, owner, live, study, desktop):
    chat = owner.open_chat("Rate limits")
    shell = desktop("Study", mode="0.20")
    assert [label for label in shell.palette_labels() if re.search("pane|question", label)] == []
    study.park(chat, "Metrics")
    shell.split("/loose-ends")
    # Its approval bar takes Escape and Ctrl+Enter even from a text box in a dialog.
    for key in ("Escape", "Control+Enter"):
        button(page, "Side question…").first.click()
        page.get_by_label("Question", exact=True).fill("What is a burst?")
        page.keyboard.press(key)
        expect(page.get_by_role("dialog")).to_have_count(0)
    expect(shell.transcript).to_contain_text("About “What is a burst?”")

    page.get_by_role("tab", name="Pickup").click()
    button(page, "Add tests").first.click()
    button(shell.toasts, "Copy the text").click()
    assert page.evaluate("navigator.clipboard.readText()") == "Continue with the next open step: Add tests"
