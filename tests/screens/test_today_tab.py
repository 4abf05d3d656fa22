from playwright.sync_api import expect

from tests.rig.access import problems
from tests.rig.browser import button
from tests.rig.kanban import Board


def pin(live, title, **more):
    return live.server.api.post("/corkboard/pins", json={"title": title, **more}).json()["id"]


def test_filters_snoozing_and_changes_from_elsewhere(page, owner, live, dashboard):
    owner.open_chat("Rate limits", profile="coder")
    owner.stage()
    page.clock.install()
    dashboard()
    rows = page.locator(".le-work")
    expect(rows).to_have_count(2)
    # With the clock stopped, only the one poll can bring the pin.
    page.clock.pause_at(page.evaluate("Date.now() + 1000") / 1000)
    owner.run("loose-ends", "corkboard", "add", "From a terminal")
    page.clock.run_for(2500)
    for _ in range(20):
        page.clock.run_for(100)
        page.wait_for_timeout(50 if rows.count() == 3 else 500)
    assert rows.count() == 3
    page.clock.resume()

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


def test_one_count_an_optional_notification_and_no_stolen_keys(page, live, desktop):
    asked = pin(live, "Which colour?", kind="text")
    pin(live, "A task")
    pin(live, "Theirs", waiting_on="the bank")
    shell = desktop()
    expect(shell.status_bar.get_by_role("button", name="need")).to_have_text("2")
    expect(page.locator(".le-work")).to_have_count(3)
    page.keyboard.press("?")
    page.get_by_label("Show a system notification").check()
    page.keyboard.press("Escape")
    page.get_by_label("Your answer").first.focus()
    pin(live, "Something new")
    expect(shell.status_bar.get_by_role("button", name="need")).to_have_text("3")
    expect(page.get_by_label("Your answer").first).to_be_focused()
    assert [call[0]["body"] for call in shell.calls("os.notify")] == ["Something new"]

    live.server.api.post(f"/corkboard/pins/{asked}/dismiss")
    while page.get_by_label("Your answer").count():
        page.keyboard.type("blue", delay=50)
    page.keyboard.type("the rest of a sentence")
    assert live.server.api.get("/corkboard/count").json()["open"] == 3
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_long_section_is_folded_and_keeps_the_row_in_hand(page, owner, live, dashboard):
    owner.open_chat("Rate limits")
    for number in range(1, 14):
        pin(live, f"Question {number:02}", kind="text")
    dashboard()
    rows = page.get_by_role("region", name="Needs you").locator(".le-work")
    expect(rows).to_have_count(10)
    page.get_by_label("Search Today").fill("question 13")
    expect(rows).to_have_count(1)
    page.get_by_label("Search Today").fill("")

    rows.last.get_by_label("Your answer").fill("Half an ans")
    board = Board(owner.root)
    board.block(board.create())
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


def test_a_quick_undo_takes_back_the_action_that_is_still_running(page, live, dashboard):
    pin(live, "Earlier"), pin(live, "Latest"), pin(live, "Other")
    dashboard()
    page.get_by_role("listitem", name="Earlier").press("e")
    expect(page.get_by_text("Marked as done.")).to_be_visible()
    held = []
    page.route("**/done*", lambda route: held.append(route))
    page.get_by_role("listitem", name="Latest").press("e")
    page.keyboard.press("z")
    while not held:
        page.wait_for_timeout(20)
    with page.expect_response("**/reopen*"):
        held[0].continue_()
    assert [each["title"] for each in live.server.api.get("/corkboard/pins?status=done").json()] == [
        "Earlier"
    ]
