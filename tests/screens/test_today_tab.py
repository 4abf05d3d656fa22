from playwright.sync_api import expect

from tests.rig.access import problems
from tests.rig.browser import button, poll_now
from tests.rig.kanban import Board
from tests.rig.today import detail, open_row, rows, selected_row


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
    page.get_by_label("Another time").fill("2020-01-02T09:30")
    button(page, "Snooze until then").click()
    expect(page.get_by_role("alert")).to_contain_text("“Another time” has passed")
    assert problems(page) == []
    page.get_by_label("Another time").fill("2035-01-02T09:30")
    button(page, "Snooze until then").click()
    button(page, "Show all 2 rows").click()
    page.get_by_label("Search Today").fill("rate")
    expect(page.get_by_role("region", name="Snoozed")).to_contain_text("Jan 2")
    button(page, "Wake").click()
    expect(page.get_by_role("region", name="Pick up")).to_contain_text("Rate limits")
    page.get_by_label("Search Today").fill("")
    page.get_by_label("Source").select_option("pending")
    expect(rows).to_contain_text("1 memory write")

    page.route("**/loose-ends/today*", lambda route: route.abort())
    poll_now(page)
    expect(page.get_by_role("alert")).to_contain_text("Hermes did not answer")
    expect(rows).to_contain_text("1 memory write")


def test_one_count_an_optional_notification_and_no_stolen_focus(page, add_pin, desktop):
    add_pin("Which colour?", kind="text")
    add_pin("A task")
    add_pin("Theirs", waiting_on="the bank")
    shell = desktop()
    expect(shell.status_bar.get_by_role("button", name="need")).to_have_text("2")
    expect(page.locator(".le-work")).to_have_count(3)
    page.keyboard.press("?")
    page.get_by_label("Show a system notification").check()
    page.keyboard.press("Escape")
    page.get_by_label("Your answer").focus()
    add_pin("Something new")
    poll_now(page)
    expect(shell.status_bar.get_by_role("button", name="need")).to_have_text("3")
    expect(page.get_by_label("Your answer")).to_be_focused()
    assert [call[0]["body"] for call in shell.calls("os.notify")] == ["Something new"]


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

    open_row(page, "Question 10").get_by_label("Your answer").fill("Half an ans")
    board = Board(owner.root)
    board.block(board.create())
    poll_now(page)
    expect(rows.first).to_contain_text("Paint the shed")
    expect(page.get_by_label("Answer: Question 10").get_by_label("Your answer")).to_be_focused()
    expect(rows).to_have_count(14)
    page.keyboard.press("Escape")
    page.keyboard.type("jjjj")
    expect(selected_row(page).locator(":focus")).to_contain_text("Rate limits")


def test_the_place_and_a_draft_survive_a_reload_and_back(page, add_pin, either_host):
    add_pin("Call the bank")
    add_pin("Which colour?", kind="text")
    either_host()
    open_row(page, "Which colour?").get_by_label("Your answer").fill("Teal, or")
    page.get_by_role("tab", name="Pending").click()
    page.reload()
    expect(page.get_by_role("tab", selected=True)).to_have_text("Pending")
    page.go_back()
    expect(detail(page, "Which colour?").get_by_label("Your answer")).to_have_value("Teal, or")


def test_typing_never_runs_as_keys_and_z_works_in_every_tab(page, live, add_pin, either_host):
    add_pin("Drop the tables?", choices=["Yes, drop them", "No"])
    add_pin("Call the bank")
    asked = add_pin("When?", kind="text")
    either_host()
    keys, api = page.keyboard, live.server.api

    shown = open_row(page, "Drop the tables?")
    keys.type("await until Friday")
    expect(shown.get_by_label("Note")).to_have_value("wait until Friday")
    open_row(page, "Call the bank")
    keys.type("aexit 1 soon\n")
    expect(page.get_by_text("Press Esc to use keys again.")).to_be_visible()
    keys.press("Escape")
    keys.type("yes")
    expect(page.get_by_role("dialog", name="Snooze")).to_have_count(0)

    # An empty box goes with its pin, just before the first letter.
    page.get_by_role("tab", name="Corkboard").click()
    button(page.get_by_role("article", name="Drop the tables?"), "No").click()
    expect(page.get_by_role("article")).to_have_count(2)
    page.get_by_label("Your answer").click()
    api.post(f"/corkboard/pins/{asked}/dismiss").raise_for_status()
    poll_now(page)
    expect(page.get_by_role("article")).to_have_count(1)
    keys.type("zero days\n")
    button(page, "Unsent text (3)").click()
    kept = page.get_by_role("dialog").get_by_role("listitem")
    expect(kept).to_contain_text(["zero days", "yes", "exit 1 soon"])
    keys.press("Escape")
    done = api.get("/corkboard/pins?status=done").json()
    assert [(pin["answer"], pin["answer_note"]) for pin in done] == [("No", "wait until Friday")]

    page.get_by_role("tab", name="Study").click()
    keys.press("z")
    expect(page.get_by_text("Undone. “Drop the tables?”")).to_be_visible()
    assert api.get("/corkboard/pins?status=done").json() == []


def test_prose_is_kept_and_an_answer_goes_on_after_a_reload_or_a_click(page, live, add_pin, either_host):
    add_pin("Drop the tables?", choices=["Yes, drop them", "No"])
    add_pin("Call the bank")
    add_pin("Which colour?", kind="text")
    either_host()
    keys = page.keyboard
    prose = {
        "1 more day": "Drop the tables?",
        "sure thing": "Drop the tables?",
        "except the roof": "Call the bank",
        "Paint it": "Call the bank",
    }
    for words, row in prose.items():
        open_row(page, row)
        keys.type(f"{words}\n")
    button(page, "Unsent text (4)").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text([*reversed(prose)])
    keys.press("Escape")

    open_row(page, "Which colour?")
    keys.type("agr")
    page.reload()
    shown = detail(page, "Which colour?")
    keys.type("e")
    shown.get_by_role("heading").dblclick()
    keys.type("en")
    expect(shown.get_by_label("Your answer")).to_have_value("green")
    open_row(page, "Call the bank")
    shown = open_row(page, "Which colour?")
    keys.type("aish")
    expect(shown.get_by_label("Your answer")).to_have_value("greenish")
    assert len(live.server.api.get("/today").json()["items"]) == 3


def test_narrow_a_row_opens_in_place_and_hidden_rows_are_explained(page, add_pin, desktop):
    add_pin("Is /health down?", kind="yes_no", detail="Run:\n```sh\ncurl  -i\nexit\n```")
    page.set_viewport_size({"width": 320, "height": 700})
    desktop()
    assert selected_row(page).locator("code").inner_text() == "curl  -i\nexit"
    assert len({tab.bounding_box()["y"] for tab in page.get_by_role("tab").all()}) == 1
    assert button(page, "Yes").bounding_box()["height"] >= 40
    button(page, "1 hidden").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text("matches “health")


def test_dismiss_and_undo_from_the_keyboard(page, owner, dashboard):
    owner.open_chat("Rate limits")
    dashboard("Study")
    page.get_by_role("tab", name="Study").press("ArrowRight")
    expect(page.get_by_role("tab", name="Today")).to_be_focused()
    button(page, "Dismiss").press("Enter")
    expect(page.get_by_text("Nothing is waiting on you")).to_be_visible()
    expect(page.get_by_role("tabpanel")).to_be_focused()
    button(page, "Undo").press("Enter")
    expect(selected_row(page).locator(":focus")).to_contain_text("Rate limits")


def test_the_digit_of_a_hasty_snooze_answers_nothing(page, live, add_pin, dashboard):
    for number in (1, 2):
        add_pin(f"Drop table {number}?", kind="yes_no")
    dashboard()
    open_row(page, "Drop table 1?")
    page.keyboard.press("x")
    page.wait_for_function("() => document.querySelector('.le-detail').textContent.includes('table 2?')")
    page.keyboard.type("s1", delay=600)
    expect(rows(page).filter(has_text="Drop table 2?")).to_have_count(0)
    assert live.server.api.get("/corkboard/pins?status=done").json() == []
