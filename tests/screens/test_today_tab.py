from playwright.sync_api import expect

from tests.rig.access import problems
from tests.rig.browser import button, poll_now
from tests.rig.kanban import Board


def test_filters_snoozing_and_changes_from_elsewhere(page, owner, dashboard):
    owner.open_chat("Rate limits", profile="coder")
    owner.stage()
    dashboard()
    rows = page.locator(".le-work")
    expect(rows).to_have_count(2)
    owner.run("loose-ends", "corkboard", "add", "From a terminal")
    # Sooner than Today's own poll, so it is the poll for changes that brings the pin.
    expect(rows).to_have_count(3, timeout=15_000)

    page.get_by_label("Profile", exact=True).select_option("coder")
    expect(rows).to_contain_text("Rate limits")
    button(page, "Snooze").click()
    assert problems(page) == []
    page.get_by_label("Another time").fill("2035-01-02T09:30")
    button(page, "Snooze until then").click()
    button(page, "Show all 2 rows").click()
    button(page, "Pending 1").click()
    expect(rows).to_contain_text("1 memory write")
    button(page, "Show 1 snoozed").click()
    expect(rows.last).to_contain_text("Jan 2")
    button(page, "Wake").click()
    expect(button(page, "All 3")).to_be_visible()

    page.route("**/loose-ends/today*", lambda route: route.abort())
    poll_now(page)
    expect(page.get_by_role("alert")).to_contain_text("Hermes did not answer")
    expect(rows).to_contain_text("1 memory write")


def test_one_count_an_optional_notification_and_no_stolen_keys(page, live, add_pin, desktop):
    asked = add_pin("Which colour?", kind="text")
    add_pin("A task")
    add_pin("Theirs", waiting_on="the bank")
    shell = desktop()
    expect(shell.status_bar.get_by_role("button", name="need")).to_have_text("2")
    expect(page.locator(".le-work")).to_have_count(3)
    page.keyboard.press("?")
    page.get_by_label("Show a system notification").check()
    page.keyboard.press("Escape")
    page.get_by_label("Your answer").first.focus()
    add_pin("Something new")
    poll_now(page)
    expect(shell.status_bar.get_by_role("button", name="need")).to_have_text("3")
    expect(page.get_by_label("Your answer").first).to_be_focused()
    assert [call[0]["body"] for call in shell.calls("os.notify")] == ["Something new"]

    live.server.api.post(f"/corkboard/pins/{asked}/dismiss")
    poll_now(page)
    for _ in range(150):
        page.keyboard.type("blue", delay=50)
        if not page.get_by_label("Your answer").count():
            break
    else:
        raise AssertionError("The row did not go")
    page.keyboard.type("the rest of a sentence")
    assert live.server.api.get("/corkboard/count").json()["open"] == 3
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_long_section_is_folded_and_keeps_the_row_in_hand(page, owner, add_pin, desktop):
    owner.open_chat("Rate limits")
    for number in range(1, 14):
        add_pin(f"Question {number:02}", kind="text")
    desktop()
    rows = page.get_by_role("region", name="Needs you").locator(".le-work")
    expect(rows).to_have_count(10)
    page.get_by_label("Search Today").fill("question 13")
    expect(rows).to_have_count(1)
    page.get_by_label("Search Today").fill("")

    rows.last.get_by_label("Your answer").fill("Half an ans")
    board = Board(owner.root)
    board.block(board.create())
    poll_now(page)
    expect(rows.first).to_contain_text("Paint the shed")
    expect(page.get_by_label("Answer: Question 10").get_by_label("Your answer")).to_be_focused()
    assert problems(page) == []

    page.keyboard.press("Escape")
    page.keyboard.type("jj")
    expect(page.get_by_role("listitem", name="Rate limits")).to_be_focused()
    page.keyboard.press("k")
    expect(button(page, "Show 3 more")).to_be_focused()
    page.keyboard.press("Enter")
    expect(rows).to_have_count(14)
    expect(page.get_by_role("listitem", name="Question 11")).to_be_focused()


def test_dismiss_and_undo_from_the_keyboard(page, owner, dashboard):
    owner.open_chat("Rate limits")
    dashboard("Study")
    page.get_by_role("tab", name="Study").press("ArrowRight")
    expect(page.get_by_role("tab", name="Today")).to_be_focused()
    button(page, "Dismiss").press("Enter")
    expect(page.get_by_text("Nothing is waiting on you")).to_be_visible()
    expect(page.get_by_role("tabpanel")).to_be_focused()
    button(page, "Undo").press("Enter")
    expect(page.get_by_role("heading", name="Rate limits")).to_be_visible()
