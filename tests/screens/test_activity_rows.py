from playwright.sync_api import expect

from tests.rig.access import problems
from tests.rig.browser import button
from tests.rig.kanban import Board
from tests.rig.server import Gateway
from tests.rig.today import detail, open_row, rows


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
        button(open_row(page, "Red or teal?"), "Teal").click()
        gateway.await_turn(chat)
        gateway.call("session.close", session_id=chat)
    assert '"user_response": "Teal"' in live.model.requests[-1]["messages"][-1]["content"]

    detail(page, "Not merged.")
    page.keyboard.press("e")
    expect(rows(page).filter(has_text="Write the notes")).to_have_count(0)
