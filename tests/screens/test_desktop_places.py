"""Desktop's chats, panes, toasts and Kanban page, as Loose Ends uses them."""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser import button, poll_now
from tests.rig.kanban import Board
from tests.rig.today import detail, open_row

NEXT_STEP = "Continue with the next open step: Add tests"


@pytest.mark.every_hermes
def test_a_cards_chat_opens_with_its_draft_however_slowly_it_starts(page, owner, desktop):
    owner.open_chat("Own work")
    owner.open_chat("Rate limits", profile="coder")
    page.clock.install()
    shell = desktop()

    button(open_row(page, "Own work"), "Continue").click()
    shell.composer.fill("My own words")
    for _ in range(2):
        shell.open_sidebar("Loose Ends")
        button(open_row(page, "Own work"), "Add tests").click()
        expect(shell.composer).to_be_focused()
        expect(shell.composer).to_have_value(f"My own words\n\n{NEXT_STEP}")
    expect(shell.sidebar).not_to_contain_text("All profiles")

    shell.set_agent_starting(True)
    shell.open_sidebar("Loose Ends")
    button(open_row(page, "Rate limits"), "Add tests").click()
    expect(shell.transcript).to_contain_text("Work on Rate limits.")
    page.clock.fast_forward(45_000)
    shell.set_agent_starting(False)
    expect(shell.composer).to_have_value(NEXT_STEP)
    expect(shell.toasts).to_have_count(0)


def test_answering_a_chats_pin_gives_one_toast(page, owner, live, agent_pins, desktop):
    agent_pins(owner.finished_chat("Paint", profile="coder"))
    shell = desktop()
    button(detail(page), "Red").click()
    expect(shell.toasts.get_by_role("button")).to_have_text(["Undo", "Continue now", "×"])
    expect(button(page, "Red")).to_have_count(0)
    button(shell.toasts, "Undo").click()
    button(page, "Add a note").click()
    page.keyboard.type("Matt")
    button(detail(page), "★ Blue").click()
    button(shell.toasts, "Continue now").click()
    expect(shell.transcript).to_contain_text("What is Paint?")
    expect(shell.composer).to_have_value(re.compile("answered your pin"))
    (pin,) = live.server.api.get("/corkboard/pins?status=done").json()
    assert (pin["answer"], pin["answer_note"], live.model.requests) == ("Blue", "Matt", [])


def test_open_board_stays_put_while_kanban_is_off(page, owner, desktop):
    board = Board(owner.root)
    board.block(board.create())
    shell = desktop("Corkboard", mode="full")
    button(page, "Open board").click()
    expect(shell.toasts).to_contain_text("Kanban page is off")
    assert shell.calls("navigate") == [["/loose-ends?tab=corkboard"]]
    button(shell.toasts, "Switch it on…").click()
    expect(shell.workspace).to_contain_text("/capabilities")


def test_with_kanban_on_the_board_opens_and_a_block_is_left_to_it(page, owner, add_pin, desktop):
    add_pin("Theirs", waiting_on="the bank")
    shell = desktop(mode="full", kanban=True)
    button(page, "Keys").click()
    page.get_by_label("Show a system notification").check()
    page.keyboard.press("Escape")
    board = Board(owner.root)
    board.block(board.create())
    add_pin("Something new")
    poll_now(page)
    expect(shell.status_bar.get_by_role("button", name="need")).to_have_text("2")
    page.wait_for_function("standin.calls('os.notify').length")
    page.get_by_role("tab", name="Corkboard").click()
    button(page, "Open board").click()
    expect(shell.workspace).to_contain_text("/kanban belongs to Hermes Desktop")
    assert [call[0]["body"] for call in shell.calls("os.notify")] == ["Something new"]


def test_the_panes_come_and_go_with_their_commands(page, owner, add_pin, desktop):
    add_pin("When?", kind="text")
    shell = desktop("Pending", mode="full", profile="coder")
    width = shell.workspace.bounding_box()["width"]
    page.keyboard.press("Control+Shift+Y")
    expect(shell.pane).to_contain_text("No chat in view")
    page.keyboard.press("Control+Shift+Y")
    assert shell.workspace.bounding_box()["width"] == width

    shell.run_command("Loose Ends: Show or hide the Corkboard pane")
    expect(button(shell.pane, "Close Corkboard")).to_have_count(0)
    shell.pane.get_by_label("Your answer").fill("On Friday")
    button(shell.pane, "Minimise Corkboard").click()
    button(shell.pane, "Corkboard (1)").click()
    expect(shell.pane.get_by_label("Your answer")).to_have_value("On Friday")

    shell.navigate("/settings")
    page.get_by_label("API", exact=True).fill("#ff0000")
    expect(page.get_by_role("article")).to_have_css("border-left-color", "rgb(255, 0, 0)")
    shell.reload()
    page.keyboard.press("Control+Shift+Y")
    button(shell.pane, "Corkboard (1)").click()
    expect(page.get_by_role("article")).to_have_css("border-left-color", "rgb(255, 0, 0)")

    config = (owner.root / "config.yaml").read_bytes()
    try:
        owner.switch("corkboard", False)
        shell.set_profile("default")
        expect(shell.pane.get_by_role("button", name="Corkboard")).to_have_count(0)
    finally:
        (owner.root / "config.yaml").write_bytes(config)
    shell.set_profile("coder")
    expect(button(shell.pane, "Corkboard (1)")).to_be_visible()
    page.set_viewport_size({"width": 600, "height": 800})
    expect(shell.pane).to_have_count(0)
