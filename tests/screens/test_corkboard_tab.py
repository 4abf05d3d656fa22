import re

from playwright.sync_api import expect

from tests.rig.browser import button, poll_now
from tests.rig.chats import session_db
from tests.rig.kanban import Board
from tests.rig.today import open_row
from tests.rig.user import FAKE_KEY, sql


def test_add_search_close_undo_and_open_the_board(page, owner, add_pin, dashboard):
    add_pin("Renew the lease", waiting_on="the landlord")
    board = Board(owner.root)
    board.block(board.create())
    dashboard("Corkboard")
    page.get_by_label("Search pins").fill("what no pin says")
    button(page, "Add a pin").click()
    page.get_by_label("What is needed").fill(f"Use {FAKE_KEY}")
    page.get_by_label("Where to do it").fill("At the counter")
    button(page, "Add").click()
    expect(page.get_by_role("alert")).to_contain_text("“What is needed” seems to hold a credential")
    page.get_by_label("What is needed").fill("Call the bank")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/corkboard/pins?key=*", lose_the_reply, times=1)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Hermes did not answer")
    button(page, "Add").click()
    expect(page.get_by_role("region", name="Needs you")).to_contain_text("At the counter")
    expect(page.get_by_role("dialog", name="Add a pin")).to_have_count(0)
    expect(page.get_by_role("region", name="Waiting on others")).to_contain_text("Renew the lease")

    page.get_by_label("Search pins").fill("BANK")
    expect(page.get_by_role("article")).to_have_count(1)
    button(page, "Done").click()
    expect(button(page, "Done 1")).to_be_visible()
    button(page, "Undo").click()
    expect(page.get_by_role("article", name="Call the bank")).to_be_visible()

    page.get_by_label("Search pins").fill("")
    button(page, "Open board").click()
    expect(page).to_have_url(re.compile("/kanban"))
    expect(page.get_by_text("Paint the shed", exact=True)).to_be_visible()


def test_details_show_one_pin_folded_and_a_long_list_is_paged(page, owner, add_pin, desktop):
    add_pin("The oldest?", kind="yes_no", detail="See https://example.com/a.\n" + "More\n" * 100)
    sql(owner.data / "corkboard.db", "UPDATE pins SET created_at = created_at - 6 * 86400")
    for number in range(50):
        add_pin(f"Pin {number}")
    shell = desktop()
    button(open_row(page, "The oldest?"), "Show in Corkboard").click()
    expect(pins := page.locator("article")).to_have_count(1)
    expect(pins).to_contain_text("Stale")
    assert pins.bounding_box()["height"] < 300
    button(pins, "More").click()
    assert pins.bounding_box()["height"] > 1000
    pins.get_by_role("link").click()
    assert shell.calls("os.openExternal") == [["https://example.com/a"]]

    page.get_by_role("searchbox").fill("")
    expect(pins).to_have_count(50)
    expect(pins.first).to_contain_text("The oldest?")
    page.get_by_text("Show more").click()
    expect(pins).to_have_count(51)


def test_a_pins_origin_is_found_at_the_click_and_a_failed_answer_is_kept(
    page, owner, live, add_pin, agent_pins, desktop
):
    bot_chat = owner.finished_chat("Bot Chat", profile="coder")
    agent_pins(bot_chat)
    agent_pins("pruned")
    asked = add_pin("When?", kind="text", reply_to="kanban:nowhere/t_1")
    picture = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"
    shell = desktop("Corkboard", avatars={"coder": picture})
    page.get_by_label("Your answer").fill("On Friday")
    button(page, "Answer").click()
    expect(shell.toasts).to_contain_text("Your answer is kept")
    shell.reload()
    expect(page.get_by_label("Your answer")).to_have_value("On Friday")
    page.get_by_label("Your answer").fill("On Monday")
    live.server.api.post(f"/corkboard/pins/{asked}/dismiss").raise_for_status()
    poll_now(page)
    expect(page.get_by_role("article", name="When?")).to_contain_text("What you typed is kept here")
    expect(page.get_by_label("Your answer")).to_be_focused()

    expect(page.get_by_role("article").locator("img")).to_have_attribute("src", picture)
    button(page, "Open chat").click()
    expect(page.get_by_text("Chat no longer available")).to_be_visible()
    with session_db(owner.home("coder")) as db:
        db.set_session_title(bot_chat, "Before")
    owner.chat({"user": "Hello"}, {"assistant": "The bot, today"}, profile="coder", title="Bot Chat")
    button(page, "Open bot").click()
    expect(shell.transcript).to_contain_text("The bot, today")


def test_a_pin_that_has_only_just_come_takes_no_click(page, live, add_pin, dashboard):
    add_pin("Order lunch?", kind="yes_no")
    dashboard("Corkboard")
    expect(button(page, "Yes")).to_be_enabled()
    page.evaluate("""() => new MutationObserver((_, observer) => {
        const pin = document.querySelector('article[aria-label="Drop the table?"]');
        if (!pin) return;
        observer.disconnect();
        [...pin.querySelectorAll('button')].find((each) => each.textContent.startsWith('Yes')).click();
    }).observe(document.body, { childList: true, subtree: true })""")
    dropping = add_pin("Drop the table?", kind="yes_no")
    poll_now(page)
    button(page.get_by_role("article", name="Drop the table?"), "No").click()
    expect(page.get_by_text("Answered “no”")).to_be_visible()
    assert live.server.api.get(f"/corkboard/pins/{dropping}").json()["answer"] == "no"
