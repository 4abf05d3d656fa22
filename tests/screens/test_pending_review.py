"""One visit to each host, since loading the page costs more than most of what is done on it."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.pending.staging import SKILL, Agent, write
from tests.rig.access import problems
from tests.rig.browser import button
from tests.rig.today import open_row


@pytest.fixture
def coder(owner):
    """An agent of the profile that is not the server's. The shared server is left as it was."""
    config = owner.root / "config.yaml"
    before, agent = config.read_bytes(), Agent(owner)
    yield agent
    config.write_bytes(before)
    agent.memory_file.unlink(missing_ok=True)
    shutil.rmtree(agent.skill_file.parent, ignore_errors=True)


def on_show(page, title):
    shown = page.get_by_role("article", name="The write on show")
    expect(shown.get_by_role("heading", level=2)).to_have_text(title)
    expect(shown).to_have_attribute("aria-busy", "false")
    return shown


def press(page, key, outcome):
    page.keyboard.press(key)
    expect(page.locator(".standin-toasts")).to_contain_text(outcome)


def writes(page):
    return page.get_by_role("table", name="Writes, oldest first").locator("tbody tr")


def set_visibility(page, state):
    page.evaluate(
        f"Object.defineProperty(document, 'visibilityState', {{value: '{state}', configurable: true}});"
        "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"
    )


def check_counts_chart_and_filters(page):
    expect(writes(page)).to_contain_text(["create"])
    expect(page.get_by_text("The oldest has waited 8 days.")).to_be_visible()
    ages = page.get_by_role("region", name="Writes by age").get_by_role("listitem")
    expect(ages.locator("> :last-child")).to_have_text(["2", "0", "0", "0", "1"])
    page.get_by_label("Profile", exact=True).select_option("")
    page.get_by_label("Queue", exact=True).select_option("memory")
    expect(writes(page)).to_contain_text(["add", "replace"])
    page.get_by_label("Search writes").fill("REPL")
    expect(writes(page)).to_contain_text(["replace"])
    expect(writes(page)).to_have_count(1)
    expect(page.locator("body")).not_to_contain_text("Private words")


def check_it_refreshes_by_hand_and_every_30_seconds_but_not_while_hidden(page, owner):
    page.get_by_label("Search writes").fill("remove")
    staged = [owner.stage(action="remove")]
    button(page, "Refresh").click()
    expect(writes(page)).to_contain_text(["remove"], timeout=20_000)
    staged.append(owner.stage(action="remove"))
    page.clock.fast_forward(30_000)
    expect(writes(page)).to_have_count(2, timeout=20_000)
    expect(page.get_by_label("Search writes")).to_have_value("remove")

    asked = []
    set_visibility(page, "hidden")
    page.on("request", lambda request: asked.append(request.url))
    page.clock.fast_forward(90_000)
    page.wait_for_timeout(150)
    assert [url for url in asked if "/loose-ends/" in url] == []
    for path in staged:
        path.unlink()
    set_visibility(page, "visible")


def test_desktop_lists_the_queues_and_empties_one_by_keyboard(page, owner, coder, desktop):
    listed = [owner.stage(hours_ago=200), owner.stage(action="replace")]
    listed.append(owner.stage("skills", "coder", action="create"))
    page.clock.install()
    shell = desktop(dark=True)
    button(open_row(page, "1 skill write"), "Review in chat").click()
    expect(shell.composer).to_have_value("/skills pending")
    assert (shell.calls("newChat"), shell.calls("composer.submit")) == ([["coder"]], [])

    shell.run_command("Loose Ends: Today")
    button(open_row(page, "1 skill write"), "Show list").click()
    check_counts_chart_and_filters(page)
    check_it_refreshes_by_hand_and_every_30_seconds_but_not_while_hidden(page, owner)

    for path in listed:
        path.unlink()
    owner.switch("pending_review", True)
    check_a_queue_is_emptied_from_today(page, owner, coder, shell)


def check_a_queue_is_emptied_from_today(page, owner, coder, shell):
    coder.remembers("Likes tea")
    changed = coder.memory("add", "Uses <b>vim</b>")
    unwanted = coder.memory("add", "Likes rain")
    stale = coder.memory("replace", "Works in Rome", "Berlin")
    duplicate = coder.memory("add", "Likes tea")
    elsewhere = Agent(owner, "default").memory("remove", None, "Paris")
    shell.run_command("Loose Ends: Today")
    page.clock.fast_forward(30_000)
    button(open_row(page, "3 to add, 1 to replace"), "Review").press("Enter")
    expect(on_show(page, "Add “Uses <b>vim</b>”")).to_contain_text("+Uses <b>vim</b>")
    expect(page.get_by_role("cell", name="+Uses")).to_have_css("unicode-bidi", "isolate")
    assert problems(page) == []

    write(changed.path, changed.path.read_text().replace("<b>vim</b>", "ed"))
    page.keyboard.press("a")
    press(page, "Enter", "has changed since it was shown")
    shell.errors[:] = [error for error in shell.errors if "409" not in error]
    on_show(page, "Add “Uses ed”")

    page.keyboard.press("j")
    on_show(page, "Add “Likes rain”")
    press(page, "r", "Rejected.")
    expect(on_show(page, "Replace with “Works in Rome”")).to_contain_text("Stale No entry holds")
    press(page, "a", "It cannot be approved.")
    press(page, "u", "Undone.")
    on_show(page, "Add “Likes rain”")
    press(page, "x", "Rejected 2 writes.")
    assert [each.path.exists() for each in (unwanted, stale, duplicate, elsewhere)] == [
        True,
        False,
        False,
        True,
    ]

    page.keyboard.press("ArrowUp")
    on_show(page, "Add “Uses ed”")
    question = button(page, "Approve for good")
    for way_out in ("Escape", "j"):
        page.keyboard.type("aa ")
        expect(question).to_be_visible()
        page.keyboard.press(way_out)
        expect(question).to_have_count(0)
    on_show(page, "Add “Likes rain”")
    page.keyboard.press("k")
    on_show(page, "Add “Uses ed”")
    page.keyboard.press("Enter")  # Nothing is being asked.
    button(page, "Approve").dblclick()
    expect(question).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Approve").focus()
    page.keyboard.down("Enter")
    expect(question).to_be_visible()
    page.keyboard.down("Enter")  # Held down, so it repeats.
    page.keyboard.up("Enter")
    assert problems(page) == []
    assert coder.memory_file.read_text() == "Likes tea"
    page.keyboard.press("Enter")
    # The next write takes no key until there has been time to see it.
    page.wait_for_function("document.querySelector('.le-write h2').textContent.includes('Likes rain')")
    page.keyboard.type("a\nr")
    on_show(page, "Add “Likes rain”")
    press(page, "z", "Hermes has applied it, so that cannot be undone.")
    # The write on show follows the list when its state changes.
    coder.remembers("Likes tea", "Uses ed", "Likes rain")
    page.clock.fast_forward(30_000)
    expect(on_show(page, "Add “Likes rain”")).to_contain_text("already holds this entry")
    coder.remembers("Likes tea", "Uses ed")
    press(page, "r", "Rejected.")
    expect(page.get_by_text("Nothing left here")).to_be_visible()
    assert coder.memory_file.read_text() == "Likes tea\n§\nUses ed"
    assert not (owner.root / "memories" / "MEMORY.md").exists()

    button(page, "Rejected").press("Enter")
    button(page, "Restore: Replace with “Works in Rome”").press("Enter")
    expect(page.get_by_text("2 rejected writes.")).to_be_visible()
    assert stale.path.exists()
    assert problems(page) == []


def test_the_dashboard_explains_review_and_asks_before_a_deletion(page, owner, coder, dashboard):
    coder.has_skill(SKILL + "W" * 300)
    coder.skill("delete")
    page.set_viewport_size({"width": 360, "height": 800})
    page.clock.install()
    dashboard("Pending")
    check_it_refreshes_by_hand_and_every_30_seconds_but_not_while_hidden(page, owner)
    button(page, "Switch review on…").click()
    expect(page.locator("body")).not_to_contain_text("deploy")
    assert problems(page) == []
    button(page, "Switch on").click()
    expect(on_show(page, "Delete deploy")).to_contain_text("-# Deploy")
    assert problems(page) == []

    page.keyboard.press("a")
    expect(button(page.get_by_role("dialog", name="Delete for good?"), "Cancel")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Delete for good?")).to_have_count(0)
    assert coder.skill_file.exists()
    page.keyboard.press("a")
    button(page, "Approve and delete").press("Enter")
    expect(page.get_by_text("Nothing to review")).to_be_visible()
    assert not coder.skill_file.exists()

    button(page, "Switch review off").click()
    expect(page.get_by_text("Review is off.")).to_be_visible()
