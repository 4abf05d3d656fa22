"""`make screenshots`: retakes docs/images from the demo's sample home."""

from pathlib import Path

from playwright.sync_api import Page, expect

from tests.rig.browser import button, chromium, new_page
from tests.rig.desktop import Desktop
from tests.rig.server import Server
from tests.rig.today import open_row

from . import terminal_picture
from .demo import morning
from .demo.home import sample_install

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
CORKBOARD_PANE = "Loose Ends: Show or hide the Corkboard pane"


def main() -> None:
    with sample_install() as install, Server(install) as server, chromium() as browser:
        with new_page(browser, 1280, 800) as page:
            page.goto(f"{server.url}/loose-ends")
            _take(page, "Projects", "projects")
            button(page, "checkout-api").click()
            expect(page.get_by_role("table")).to_be_visible()
            _take(page, None, "workbench")
            _take(page, "Pending", "pending")
        server.api.post("/pickup/consent", json={"accepted": True}).raise_for_status()
        server.api.post("/pickup/refresh").raise_for_status()
        with new_page(browser, 1280, 800) as page:
            shell = Desktop(page, server)
            shell.open_sidebar("Loose Ends")
            shell.run_command(CORKBOARD_PANE)
            _take(page, "Corkboard", "corkboard")
            shell.run_command(CORKBOARD_PANE)
            _take(page, "Pickup", "pickup")
            server.api.put("/pending/review", json={"enabled": True}).raise_for_status()
            page.get_by_role("tab", name="Today").click()
            open_row(page, "2 skill writes")
            _take(page, None, "triage")
            page.get_by_role("tab", name="Pending").click()
            page.get_by_text("Stale").first.wait_for(state="attached")
            page.get_by_role("region", name="Review").press("j")
            _take(page, None, "review")
            page.get_by_role("tab", name="Study").click()
            page.get_by_text("A swing").first.click()
            _take(page, None, "study")
        morning.fill(install)
        # So that the rows are numbered from the top, as in the demo.
        for file in install.data.glob("rows.db*"):
            file.unlink()
        with new_page(browser, 1280, 916) as page:
            page.goto(f"{server.url}/loose-ends")
            open_row(page, "Review:")
            _take(page, None, "today")
        terminal_picture.of_triage(install, browser, IMAGES / "terminal.png")


def _take(page: Page, tab: str | None, name: str) -> None:
    if tab:
        page.get_by_role("tab", name=tab).click()
    expect(page.locator(".le-panel, .le-detail").first).to_be_visible()
    page.mouse.move(0, 0)
    # The page polls, so the network is never idle.
    page.wait_for_timeout(2000)
    page.screenshot(path=IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
