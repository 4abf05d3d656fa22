"""What holds for the whole page."""

import json

import pytest
from playwright.sync_api import expect

from tests.rig.access import problems
from tests.rig.browser import button

TABS = ["Today", "Corkboard", "Projects", "Pickup", "Pending", "Study"]


def test_every_empty_view_says_how_to_begin(page, desktop):
    desktop()
    for tab, hint in (
        ("Today", "Work with Hermes"),
        ("Corkboard", "Agents pin"),
        ("Projects", "Nothing is scanned"),
        ("Pickup", "Cards appear"),
        ("Pending", "write_approval"),
    ):
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_role("tabpanel")).to_contain_text(hint)


def test_markup_in_a_chat_stays_text_in_the_dashboard(page, owner, dashboard):
    markup = "<img src=x onerror=alert(1)><b>bold</b>"
    owner.open_chat(markup)
    dashboard()
    expect(page.get_by_role("heading", name=markup)).to_be_visible()
    expect(page.locator(".le img, .le b")).to_have_count(0)


def test_a_broken_source_is_named_and_not_shown_as_empty(page, owner, desktop):
    (owner.home("coder") / "pending").mkdir()
    (owner.home("coder") / "pending" / "memory").touch()
    desktop()
    expect(page.get_by_role("alert")).to_contain_text("coder: Cannot read")
    expect(page.get_by_text("Nothing is waiting")).to_have_count(0)


def test_plugin_not_found_is_explained_with_its_fix(page, owner, desktop):
    config = owner.root / "config.yaml"
    enabled = config.read_bytes()
    try:
        owner.hermes("plugins", "disable", "loose-ends")
        desktop(profile="coder")
        expect(page.get_by_role("alert")).to_contain_text("loose-ends setup --all-profiles")
    finally:
        config.write_bytes(enabled)
    button(page, "Try again").click()
    expect(page.get_by_role("tab", name="Today")).to_be_visible()


def test_a_feature_that_is_off_has_no_tab_and_the_page_follows_the_profile(page, owner, desktop):
    owner.switch("pickup", False, profile="coder")
    try:
        shell = desktop("Pickup")
        expect(page.get_by_role("tab")).to_have_text(TABS)
        shell.set_profile("coder")
        expect(page.get_by_role("tab")).to_have_text([tab for tab in TABS if tab != "Pickup"])
    finally:
        owner.configure("coder")


def test_the_dashboard_passes_on_its_profile(page, dashboard):
    dashboard("Pickup", "?profile=coder")
    page.get_by_role("button", name="Let your model").click()
    expect(page.get_by_role("dialog")).to_contain_text("of the profile coder")


def test_a_failed_poll_keeps_the_rows_and_says_so(page, owner, dashboard):
    owner.stage()
    page.clock.install()
    dashboard()
    row = page.get_by_text("1 memory write to approve")
    expect(row).to_be_visible()
    page.route("**/loose-ends/today*", lambda route: route.abort())
    page.clock.fast_forward(31_000)
    expect(page.get_by_role("alert")).to_contain_text("Hermes did not answer")
    expect(row).to_be_visible()


def test_dismiss_and_undo_from_the_keyboard(page, owner, either_host):
    owner.open_chat("Rate limits")
    either_host("Study")
    page.get_by_role("tab", name="Study").press("ArrowRight")
    expect(page.get_by_role("tab", name="Today")).to_be_focused()
    button(page, "Dismiss").press("Enter")
    expect(page.get_by_text("Nothing is waiting on you")).to_be_visible()
    expect(page.get_by_role("tabpanel")).to_be_focused()
    button(page, "Undo").press("Enter")
    expect(page.get_by_role("heading", name="Rate limits")).to_be_visible()


def test_disabling_leaves_nothing_behind_and_enabling_works_again(page, desktop):
    shell = desktop()
    styles = page.locator("head style")
    ours = styles.count()
    shell.disable()
    assert (styles.count(), shell.palette_labels()) == (ours - 1, [])
    shell.enable()
    shell.open_sidebar("Loose Ends")
    expect(page.get_by_role("tab", name="Today")).to_be_visible()


@pytest.mark.parametrize(
    ("host", "options", "width"),
    [("desktop", {}, 1280), ("desktop", {"dark": True}, 320), ("dashboard", {}, 360)],
)
def test_every_view_is_accessible_and_fits(request, page, owner, live, host, options, width):
    owner.chat({"user": "W" * 300}, {"todo": {"M" * 300: "pending"}}, profile="coder")
    owner.finished_chat("Healthcare")
    for pin in ({"choices": ["C" * 200, "b"]}, {"kind": "text", "link": f"https://example.com/{'l' * 300}"}):
        live.server.api.post("/corkboard/pins", json={"title": "T" * 300, **pin}).raise_for_status()
    record = owner.stage()
    record.write_text(json.dumps({**json.loads(record.read_text()), "origin": "x" * 256}))
    page.set_viewport_size({"width": width, "height": 800})
    request.getfixturevalue(host)(**options)
    for tab in ("Today", "Corkboard", "Projects", "Pending", "Study", "Pickup"):
        page.get_by_role("tab", name=tab).click()
        assert problems(page) == [], tab
    for opener in ("What is sent", "Settings", "Let your model write cards…", "Start fresh"):
        button(page.locator(".le"), opener).click()
        assert problems(page) == [], opener
        page.keyboard.press("Escape")
        expect(button(page.locator(".le"), opener)).to_be_focused()
