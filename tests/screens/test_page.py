"""What holds for the whole page."""

import json

from playwright.sync_api import expect

from tests.rig.access import problems
from tests.rig.browser import button, poll_now

TABS = ["Today", "Corkboard", "Projects", "Pickup", "Pending", "Study"]


def test_empty_views_say_how_to_begin_and_a_broken_source_is_not_shown_as_empty(page, owner, desktop):
    desktop("Corkboard")
    for tab, hint in (
        ("Corkboard", "Agents pin"),
        ("Projects", "Nothing is scanned"),
        ("Pickup", "Cards appear"),
        ("Pending", "write_approval"),
        ("Today", "Work with Hermes"),
    ):
        page.get_by_role("tab", name=tab).dispatch_event("click")
        expect(page.get_by_role("tabpanel")).to_contain_text(hint)

    (owner.home("coder") / "pending").mkdir()
    (owner.home("coder") / "pending" / "memory").touch()
    poll_now(page)
    expect(page.get_by_role("alert")).to_contain_text("coder: Cannot read")
    expect(page.get_by_text("Nothing is waiting")).to_have_count(0)


def test_the_page_follows_the_switches_of_the_plugin_and_its_features(page, owner, desktop):
    config = owner.root / "config.yaml"
    enabled = config.read_bytes()
    try:
        owner.set_config("plugins.enabled", [])
        shell = desktop("Pickup")
        expect(page.get_by_role("alert")).to_contain_text("loose-ends setup --all-profiles")
    finally:
        config.write_bytes(enabled)
    button(page, "Try again").click()
    expect(page.get_by_role("tab")).to_have_text(TABS)

    owner.switch("pickup", False, profile="coder")
    try:
        shell.set_profile("coder")
        expect(page.get_by_role("tab")).to_have_text([tab for tab in TABS if tab != "Pickup"])
    finally:
        owner.configure("coder")

    page.get_by_role("tab", name="Today").focus()
    added = page.locator("head style, body > [role=dialog]")
    ours = added.count()
    shell.disable()
    assert (added.count(), shell.palette_labels()) == (ours - 2, [])
    shell.enable()
    shell.open_sidebar("Loose Ends")
    expect(page.get_by_role("tab", name="Today")).to_be_visible()


def test_every_view_is_accessible_and_fits(page, owner, add_pin, desktop, dashboard):
    """In the dashboard's faintest theme and Desktop's dark one. The keyboard journey has Desktop's light."""
    owner.chat({"user": "W" * 300}, {"todo": {"M" * 300: "pending"}}, profile="coder")
    owner.finished_chat("Healthcare")
    add_pin("T" * 300, choices=["C" * 200, "b"])
    add_pin("T" * 300, kind="text", link=f"https://example.com/{'l' * 300}")
    record = owner.stage()
    record.write_text(json.dumps({**json.loads(record.read_text()), "origin": "x" * 256}))

    def check(*openers):
        for tab in ("Today", "Corkboard", "Projects", "Pending", "Study", "Pickup"):
            page.get_by_role("tab", name=tab).dispatch_event("click")
            assert problems(page) == [], tab
        for opener in openers:
            button(page.locator(".le"), opener).press("Enter")
            assert problems(page) == [], opener
            page.keyboard.press("Escape")
            expect(button(page.locator(".le"), opener)).to_be_focused()

    def in_the_light_theme(route):
        route.fulfill(json=route.fetch().json() | {"active": "nous-blue"})

    page.route("**/api/dashboard/themes*", in_the_light_theme)
    dashboard()
    page.wait_for_function(
        "getComputedStyle(document.body).getPropertyValue('--background').match(/e8f2fd/i)"
    )
    check("Settings")
    page.set_viewport_size({"width": 320, "height": 800})
    desktop(dark=True)
    check("What is sent", "Settings", "Let your model write cards…", "Start fresh")
