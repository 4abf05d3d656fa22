import re

import pytest
from playwright.sync_api import expect

from loose_ends.corkboard import tools
from tests.rig.browser import button
from tests.rig.chats import session_db
from tests.rig.kanban import Board
from tests.rig.user import FAKE_KEY, sql

HELLO = ({"user": "Hello"}, {"assistant": "Hi from the chat"})


@pytest.fixture
def add(live, owner):
    return lambda title, **fields: live.server.api.post(
        "/corkboard/pins", json={"title": title, **fields}
    ).json()


@pytest.fixture
def agent_pins(owner, monkeypatch):
    def pin(session_id, **fields):
        monkeypatch.setenv("HERMES_HOME", str(owner.home("coder")))
        tools.call({"action": "pin", "title": "Colour?", "choices": ["Blue", "Red"], **fields}, session_id)

    return pin


def test_add_search_close_and_undo(page, add, either_host):
    add("Renew the lease", waiting_on="the landlord")
    either_host("Corkboard")
    page.get_by_label("Search pins").fill("what no pin says")
    button(page, "Add a pin").click()
    page.get_by_label("What is needed").fill(f"Use {FAKE_KEY}")
    page.get_by_label("Where to do it").fill("At the counter")
    button(page, "Add").click()
    expect(page.get_by_role("alert")).to_contain_text("seems to hold a credential")
    page.get_by_label("What is needed").fill("Call the bank")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Needs you")).to_contain_text("At the counter")
    expect(page.get_by_role("region", name="Waiting on others")).to_contain_text("Renew the lease")

    page.get_by_label("Search pins").fill("BANK")
    expect(page.get_by_role("article")).to_have_count(1)
    button(page, "Done").click()
    expect(button(page, "Done 1")).to_be_visible()
    button(page, "Undo").click()
    expect(page.get_by_role("article", name="Call the bank")).to_be_visible()


def test_a_long_list_is_paged_with_its_questions_first(page, add, dashboard):
    add("The oldest?", kind="yes_no")
    for number in range(50):
        add(f"Pin {number}")
    dashboard("Corkboard")
    expect(page.get_by_role("article")).to_have_count(50)
    expect(page.get_by_role("region", name="Decide")).to_contain_text("The oldest?")
    button(page, "Show more").click()
    expect(page.get_by_role("article")).to_have_count(51)


def test_text_stays_text_and_only_web_addresses_are_links(page, owner, add, desktop):
    add("<b>x</b> **Run** `make`", link="javascript:alert(1)", detail="See [[notes]], https://example.com/a.")
    sql(owner.data / "corkboard.db", "UPDATE pins SET created_at = created_at - 6 * 86400")
    shell = desktop("Corkboard")
    pin = page.get_by_role("article")
    expect(pin.get_by_role("heading")).to_have_text("<b>x</b> Run make")
    expect(pin).to_contain_text("Stale")
    pin.get_by_role("link").click()
    assert shell.calls("os.openExternal") == [["https://example.com/a"]]


def test_a_long_detail_folds_and_keeps_its_code_and_addresses_whole(page, add, dashboard):
    addresses = "(https://example.com/Bus_(computing)). 请看https://example.com/页，然后"
    add("Deploy", detail=f"{addresses}\n```sh\nmake \\\n  deploy\n```\n" + "More\n" * 100)
    add("Another")
    dashboard()
    button(page.get_by_role("group", name="Deploy"), "Details").click()
    expect(pin := page.get_by_role("article")).to_have_count(1)
    expect(pin.get_by_role("link")).to_have_text(
        ["https://example.com/Bus_(computing)", "https://example.com/页"]
    )
    assert (pin.locator("code").inner_text(), pin.bounding_box()["height"] < 300) == (
        "make \\\n  deploy",
        True,
    )
    button(pin, "More").click()
    assert pin.bounding_box()["height"] > 1000

    add("Short", detail="a\n\nb\n\nc\n\nd\n\nNot on prod")
    add("Script", detail="```sh\n" + "curl https://example.com\n" * 30 + "```")
    add("Cut", detail=f"**重要**{'字' * 580}https://example.com/{'a' * 200}")
    page.get_by_role("searchbox").fill("")
    short, script, cut = (page.get_by_role("article", name=name) for name in ("Short", "Script", "Cut"))
    expect(short).to_contain_text("Not on prod")
    expect(script.locator("code")).to_contain_text("curl")
    expect(cut.locator("strong")).to_have_text("重要")
    assert [each.get_by_role("link").count() for each in (script, cut)] == [0, 0]


def test_the_pane_counts_folds_and_keeps_what_was_typed(page, add, desktop):
    add("When?", kind="text")
    shell = desktop("Pending", pane=True)
    pane = page.get_by_role("complementary", name="Panes on the right")
    expect(button(pane, "Corkboard (1)")).to_be_visible()
    expect(button(pane, "Close Corkboard")).to_have_count(0)
    pane.get_by_label("Your answer").fill("On Friday")
    button(pane, "Minimise Corkboard").click()
    button(page, "Corkboard (1)").click()
    expect(pane.get_by_label("Your answer")).to_have_value("On Friday")
    pane.get_by_label("Your answer").press("Enter")
    expect(pane).to_contain_text("Nothing is pinned")
    expect(shell.status_bar.get_by_role("button", name="need")).to_have_count(0)


def test_a_switched_off_board_has_no_pane(page, owner, add, desktop):
    add("A pin")
    shell = desktop("Pending", profile="coder")
    expect(button(page, "Corkboard (1)")).to_be_visible()
    config = (owner.root / "config.yaml").read_bytes()
    try:
        owner.switch("corkboard", False)
        shell.set_profile("default")
        expect(page.get_by_role("button", name="Corkboard")).to_have_count(0)
    finally:
        (owner.root / "config.yaml").write_bytes(config)


def test_a_choice_is_answered_on_today_with_a_note_and_offers_its_chat(
    page, owner, live, agent_pins, desktop
):
    agent_pins(owner.chat(*HELLO, profile="coder"))
    shell = desktop()
    button(page, "Add a note").click()
    page.keyboard.type("Matt")
    button(page, "★ Blue").click()
    button(page, "Continue now").click()
    expect(shell.transcript).to_contain_text("Hi from the chat")
    expect(shell.composer).to_have_value(re.compile("answered your pin"))
    (pin,) = live.server.api.get("/corkboard/pins?status=done").json()
    assert (pin["answer"], pin["answer_note"], live.model.requests) == ("Blue", "Matt", [])


def test_a_chat_that_is_gone_says_so_in_place(page, agent_pins, either_host):
    agent_pins("pruned")
    either_host("Corkboard")
    button(page, "Open chat").click()
    expect(page.get_by_role("article")).to_contain_text("Chat no longer available")


def test_a_bot_has_its_avatar_and_is_found_by_name_at_the_click(page, owner, agent_pins, desktop):
    old = owner.chat(*HELLO, profile="coder", title="Bot Chat")
    agent_pins(old)
    picture = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"
    shell = desktop("Corkboard", avatars={"coder": picture})
    expect(page.get_by_role("article").locator("img")).to_have_attribute("src", picture)
    with session_db(owner.home("coder")) as db:
        db.set_session_title(old, "Before")
    owner.chat({"user": "Hello"}, {"assistant": "The bot, today"}, profile="coder", title="Bot Chat")
    button(page, "Open bot").click()
    expect(shell.transcript).to_contain_text("The bot, today")


def test_open_board(page, owner, dashboard, desktop):
    board = Board(owner.root)
    board.block(board.create())
    dashboard("Corkboard")
    button(page, "Open board").click()
    expect(page.get_by_text("Paint the shed", exact=True)).to_be_visible()
    expect(page).to_have_url(re.compile("/kanban"))

    shell = desktop("Corkboard")
    button(page, "Open board").click()
    expect(shell.toasts).to_contain_text(["The Kanban page is off"])
    expect(page.get_by_role("article")).to_be_visible()


def test_a_failed_delivery_keeps_the_answer_across_a_restart(page, add, desktop):
    add("When?", kind="text", reply_to="kanban:nowhere/t_1")
    shell = desktop("Corkboard")
    page.get_by_label("Your answer").fill("On Friday")
    button(page, "Answer").click()
    expect(page.get_by_role("alert")).to_contain_text("Your answer is kept")
    shell.reload()
    shell.run_command("Loose Ends: Corkboard")
    expect(shell.workspace.get_by_label("Your answer")).to_have_value("On Friday")


def test_colours_apply_at_once_and_are_kept(page, add, desktop):
    add("A pin")
    shell = desktop(pane=True, mode="full")
    shell.navigate("/settings")
    page.get_by_label("API", exact=True).fill("#ff0000")
    expect(page.get_by_role("article")).to_have_css("border-left-color", "rgb(255, 0, 0)")
    shell.reload()
    expect(page.get_by_role("article")).to_have_css("border-left-color", "rgb(255, 0, 0)")
