from playwright.sync_api import expect

from tests.rig.access import problems
from tests.rig.browser import button
from tests.rig.kanban import Board
from tests.rig.server import Gateway
from tests.rig.today import open_row, rows


def test_a_question_is_counted_and_answered_beside_a_finished_card(page, live, owner, desktop):
    board = Board(owner.root)
    board.call("complete_task", board.create("Write the notes"), summary="Not merged.")
    shell = desktop()
    expect(page.get_by_role("region", name="Finished")).to_contain_text("Not merged.")
    expect(page.locator(".le-all-clear")).to_contain_text("and the gateway")
    assert problems(page) == []

    live.model.ask("Red or teal?", "Red", "Teal")
    live.model.say("It is painted.")
    with Gateway(live.server) as gateway:
        chat = gateway.call("session.create", cwd=str(owner.user_home))["session_id"]
        gateway.begin_turn(chat, "Paint the door.")
        gateway.question()
        expect(shell.status_bar.get_by_role("button", name="1 thing needs you")).to_be_visible()
        expect(page.locator(".le-all-clear")).to_have_count(0)
        expect(rows(page).first).to_have_attribute("aria-label", "Red or teal?")
        button(open_row(page, "Red or teal?"), "Teal").click()
        gateway.await_turn(chat)
        assert '"user_response": "Teal"' in live.model.requests[-1]["messages"][-1]["content"]

        live.model.ask("Drop the tables?", "Yes, drop them", "No")
        live.model.say("I will wait.")
        gateway.begin_turn(chat, "Clean up.")
        gateway.question()
        expect(button(open_row(page, "Drop the tables?"), "Yes, drop them")).to_be_visible()
        page.keyboard.type("await until Friday\n")
        gateway.await_turn(chat)
        assert '"user_response": "wait until Friday"' in live.model.requests[-1]["messages"][-1]["content"]

        live.model.ask("Which day?", "Monday", "Friday")
        gateway.begin_turn(chat, "Plan it.")
        gateway.question()
        open_row(page, "Which day?")
        page.keyboard.type("aAny day")
        gateway.call("session.interrupt", session_id=chat)
        expect(page.get_by_text("This no longer waits for an answer.")).to_be_visible()
        page.keyboard.type(" except Sunday")
        expect(page.get_by_label("Your answer")).to_have_value("Any day except Sunday")
        gateway.call("session.close", session_id=chat)

    shell.reload()
    button(page, "Unsent text (1)").click()
    expect(page.get_by_role("dialog").get_by_label("Which day?")).to_contain_text("Any day except Sunday")
    assert problems(page) == []
    button(page, "Discard").click()
    button(page.get_by_role("dialog"), "Close").click()

    open_row(page, "Not merged.")
    page.keyboard.press("e")
    expect(rows(page).filter(has_text="Write the notes")).to_have_count(0)
