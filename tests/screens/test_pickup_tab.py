from playwright.sync_api import expect

from tests.rig.browser import button
from tests.rig.user import answer


def test_filter_dismiss_and_restore_then_start_fresh_with_an_edited_brief(page, owner, live, desktop):
    for name in ("api", "site"):
        owner.open_chat(f"Work on {name}", cwd=owner.repo(f"filtered/{name}"), profile="coder")
    shell = desktop("Pickup")
    titles = page.get_by_role("article").get_by_role("heading")
    page.get_by_label("Project", exact=True).select_option(label="site")
    expect(titles).to_have_text(["Work on site"])
    button(page, "Dismiss").first.click()
    page.locator("summary", has_text="Dismissed").click()
    button(page, "Restore").click()
    page.wait_for_function("localStorage['hermes.plugin.loose-ends.pickup.dismissed.open'] === 'true'")
    expect(titles).to_have_text(["Work on site"])

    button(page, "Start fresh").click()
    brief = page.get_by_label("Handoff brief")
    edited = brief.input_value() + "\nKeep it small."
    brief.fill(edited)
    shell.reload()
    button(page, "Unsent text (1)").click()
    expect(page.get_by_role("dialog")).to_contain_text("Brief: Work on site")
    page.keyboard.press("Escape")
    button(page.get_by_role("article", name="Work on site"), "Start fresh").click()
    expect(brief).to_have_value(edited)
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == edited
    button(page, "Open a new chat").click()
    expect(shell.composer).to_have_value(edited)
    assert "- Add tests" in edited
    assert (shell.calls("newChat"), live.model.requests) == ([["coder"]], [])


def test_a_refused_setting_keeps_what_was_typed(page, owner, live, desktop):
    owner.open_chat("Tax return")
    owner.open_chat("Coder's work", profile="coder")
    owner.open_chat("Kept")
    desktop("Pickup")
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


def test_from_the_preview_through_consent_and_a_failed_refresh_to_revoking(page, owner, live, desktop):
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
    assert not live.server.api.get("/pickup/status").json()["consent"]["given"]
    assert live.model.requests == []

    live.model.say(answer({"title": "By the model"}))
    live.model.say("Nonsense")
    titles = page.get_by_role("article").get_by_role("heading")
    page.get_by_role("button", name="Let your model").click()
    button(page, "Allow and refresh").click()
    expect(titles).to_have_text(["By the model"])
    button(page, "Refresh with your model").click()
    expect(page.get_by_role("alert")).to_contain_text("previous cards stay")
    for tab in ("Today", "Pickup"):
        page.locator(".le").get_by_role("tab", name=tab).click()
    expect(page.get_by_role("alert")).to_contain_text("previous cards stay")
    expect(titles).to_have_text(["By the model"])
    button(page, "Revoke consent…").click()
    page.keyboard.press("Enter")
    expect(button(page, "Revoke consent…")).to_be_focused()
    assert live.server.api.get("/pickup/status").json()["consent"]["given"]
    button(page, "Revoke consent…").click()
    button(page, "Revoke and delete").click()
    expect(titles).to_have_text(["Rate limits"])
