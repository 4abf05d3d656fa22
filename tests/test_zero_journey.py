"""From the demo's home to an empty Today, by keyboard alone, with the real effects checked."""

from playwright.sync_api import expect

from scripts.demo.home import sample_install
from tests.rig.access import problems
from tests.rig.browser import button, poll_now
from tests.rig.desktop import Desktop
from tests.rig.kanban import Board
from tests.rig.server import Server


def tab_to(page, target):
    expect(target).to_be_visible()
    target.evaluate("element => { window.wanted = element }")
    for _ in range(120):
        if page.evaluate("wanted === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {target}")


def every_screen_is_accessible(page):
    for tab in page.get_by_role("tab").all():
        tab.dispatch_event("click")
        assert problems(page) == [], tab.inner_text()


def test_nothing_is_waiting_after_two_minutes_at_the_keyboard(page, user):
    with sample_install() as install, Server(install) as server:
        keys, rows = page.keyboard, page.locator(".le-work")
        focused = page.locator(".le-work:focus")
        shell = Desktop(page, server, mode="confirmed")
        shell.navigate("/loose-ends")
        expect(rows.first).to_contain_text("blocks 2 cards")
        every_screen_is_accessible(page)
        page.get_by_role("tab", name="Today").press("Enter")
        expect(rows.first).to_be_visible()

        keys.press("?")
        expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
        assert problems(page) == []
        keys.press("Escape")
        keys.type("ja")
        keys.type("Park them\n")
        expect(focused).to_contain_text("Which format should the report have?")
        (card,) = [each for each in Board(install.root).call("list_tasks") if "retry policy" in each.title]
        assert (card.status, Board(install.root).comments(card.id)) == (
            "ready",
            ["Owner decision: Park them"],
        )
        keys.press("2")
        expect(page.locator(".le-work", has_text="Which format")).to_have_count(0)
        assert server.api.get("/corkboard/pins?status=done&q=format").json()[0]["answer"] == "Slides"

        review_everything(page)
        assert (
            install.home("research") / "memories" / "MEMORY.md"
        ).read_text() == "Cites sources in APA style"
        assert (
            install.root / "memories" / "MEMORY.md"
        ).read_text() == "Lives in Porto\n§\nPrefers window seats"
        assert list(install.root.rglob("pending/*/*.json")) == []

        tab_to(page, page.get_by_role("tab", name="Pending"))
        keys.press("Home")
        expect(rows.first).to_be_visible()
        keys.type("/laplace\ne")
        expect(page.get_by_text("No row matches")).to_be_visible()
        keys.press("z")
        expect(focused).to_contain_text("Laplace")
        keys.press("/")
        keys.press("Control+a")
        keys.press("Backspace")
        keys.press("Enter")
        expect(rows.nth(3)).to_be_visible()
        for _ in range(50):
            if not rows.count():
                break
            expect(focused).to_have_count(1)
            title = focused.get_attribute("aria-label")
            keys.type("e" if focused.locator("> :first-child [data-kind=post]").count() else "s1")
            expect(page.get_by_role("listitem", name=title, exact=True).and_(rows)).to_have_count(0)
        expect(page.get_by_text("Nothing is waiting on you")).to_be_visible()
        expect(shell.status_bar.get_by_role("button", name="need")).to_have_count(0)
        assert problems(page) == []
        assert "Nothing is waiting" in install.run("loose-ends").stdout

        (stale,) = server.api.get("/pending/rejected").json()["items"]
        server.api.post(f"/pending/items/default/memory/{stale['id']}/restore").raise_for_status()
        poll_now(page)
        expect(rows).to_contain_text("1 memory write to approve")
        assert (shell.errors, shell.chat_key_effects()) == ([], [])


def review_everything(page):
    keys, shown = page.keyboard, page.get_by_role("article", name="The write on show")
    tab_to(page, page.get_by_role("tab", name="Today"))
    for _ in range(4):
        keys.press("ArrowRight")
    for label in ("Switch review on…", "Switch on"):
        tab_to(page, button(page, label))
        keys.press("Enter")
    expect(shown).to_contain_text("Stale")
    assert problems(page) == []
    keys.press("x")
    for words in ("Run the tests", "APA style", "reversible", "window seats"):
        expect(shown).to_contain_text(words)
        expect(shown).to_have_attribute("aria-busy", "false")
        keys.type("a\n")
    expect(page.get_by_text("Nothing to review")).to_be_visible()
