from playwright.sync_api import expect

from tests.rig.browser import button
from tests.rig.user import answer


def test_the_next_step_keeps_what_was_typed_and_goes_in_once(page, owner, desktop):
    owner.open_chat("Rate limits", profile="coder")
    shell = desktop()
    button(page, "Continue").click()
    shell.composer.fill("My own words")
    for _ in range(2):
        shell.open_sidebar("Loose Ends")
        button(page, "Add tests").click()
        expect(shell.composer).to_be_focused()
        expect(shell.composer).to_have_value("My own words\n\nContinue with the next open step: Add tests")


def test_start_fresh_drafts_the_edited_brief_in_the_chats_profile(page, owner, live, desktop):
    owner.open_chat("Rate limits", profile="coder")
    shell = desktop("Pickup")
    button(page, "Start fresh").click()
    brief = page.get_by_label("Handoff brief")
    edited = brief.input_value() + "\nKeep it small."
    brief.fill(edited)
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == edited
    button(page, "Open a new chat").click()
    expect(shell.composer).to_have_value(edited)
    assert "- Add tests" in edited
    assert (shell.calls("newChat"), live.model.requests) == ([["coder"]], [])


def test_a_refused_setting_keeps_what_was_typed(page, owner, live, either_host):
    owner.open_chat("Tax return")
    owner.open_chat("Coder's work", profile="coder")
    owner.open_chat("Kept")
    either_host("Pickup")
    button(page.locator(".le"), "Settings").click()
    page.get_by_label("Words and folders to exclude").fill("tax, salary")
    expect(page.get_by_role("dialog")).to_contain_text("A comma is part of its entry")
    page.get_by_label("Words and folders to exclude").fill("tax\n\n ~/private ")
    page.get_by_label("coder", exact=True).uncheck()
    page.get_by_label("Cards on Today").fill("11")
    button(page, "Save").click()
    expect(page.get_by_text("must be a whole number from 1 to 10")).to_be_visible()
    expect(page.get_by_label("Cards on Today")).to_be_focused()
    page.get_by_label("Cards on Today").fill("4")
    page.keyboard.press("Enter")
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(["Kept"])
    saved = live.server.api.get("/pickup/settings").json()["settings"]
    assert (saved["exclude"], saved["exclude_profiles"], saved["max_cards"]) == (
        ["tax", "~/private"],
        ["coder"],
        4,
    )


def test_the_preview_opens_above_the_consent_question_and_sends_nothing(page, owner, live, desktop):
    owner.open_chat("Rate limits")
    owner.open_chat("Healthcare")
    desktop("Pickup")
    page.get_by_role("button", name="Let your model").click()
    button(page, "See the exact text").click()
    preview = page.get_by_role("dialog", name="What a refresh would send")
    expect(preview.get_by_role("row", name="Healthcare")).to_contain_text("the exclusion “health”")
    sent = live.server.api.get("/pickup/preview").json()["messages"][1]["content"]
    assert preview.locator("pre").first.text_content() == sent
    page.keyboard.press("Escape")
    button(page, "Not now").click()
    assert (live.model.requests, live.server.api.get("/pickup/status").json()["consent"]["given"]) == (
        [],
        False,
    )


def test_a_failed_refresh_keeps_the_cards_and_revoking_asks_first(page, owner, live, desktop):
    owner.open_chat("Rate limits")
    live.server.api.post("/pickup/consent", json={"accepted": True})
    live.model.say(answer({"title": "By the model"}))
    live.model.say("Nonsense")
    desktop("Pickup")
    titles = page.get_by_role("article").get_by_role("heading")
    button(page, "Refresh with your model").click()
    expect(titles).to_have_text(["By the model"])
    button(page, "Refresh with your model").click()
    expect(page.get_by_role("alert")).to_contain_text("previous cards stay")
    expect(titles).to_have_text(["By the model"])
    button(page, "Revoke consent…").click()
    page.keyboard.press("Enter")
    expect(button(page, "Revoke consent…")).to_be_focused()
    assert live.server.api.get("/pickup/status").json()["consent"]["given"]
    button(page, "Revoke consent…").click()
    button(page, "Revoke and delete").click()
    expect(titles).to_have_text(["Rate limits"])


def test_filter_by_project_then_dismiss_and_restore(page, owner, desktop):
    for name in ("api", "site"):
        owner.open_chat(f"Work on {name}", cwd=owner.repo(f"filtered/{name}"))
    desktop("Pickup")
    titles = page.get_by_role("article").get_by_role("heading")
    page.get_by_label("Project", exact=True).select_option(label="site")
    expect(titles).to_have_text(["Work on site"])
    button(page, "Dismiss").first.click()
    page.locator("summary", has_text="Dismissed").click()
    button(page, "Restore").click()
    page.wait_for_function("localStorage['hermes.plugin.loose-ends.pickup.dismissed.open'] === 'true'")
    expect(titles).to_have_text(["Work on site"])
