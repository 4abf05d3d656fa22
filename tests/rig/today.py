"""Finds things on the Today tab."""

from playwright.sync_api import Locator, Page


def rows(page: Page) -> Locator:
    return page.locator(".le-work")


def selected_row(page: Page) -> Locator:
    return rows(page).filter(has=page.locator("[aria-current=true]"))


def detail(page: Page, showing: str = "") -> Locator:
    """The selected row's detail, once it shows that text and takes keys."""
    # Not `expect`, which backs off to a second between looks.
    page.wait_for_function(
        "text => document.querySelector('.le-detail[aria-busy=false]')?.textContent.includes(text)",
        arg=showing,
    )
    return page.get_by_role("region", name="Selected row")


def open_row(page: Page, text: str) -> Locator:
    row = rows(page).filter(has_text=text)
    row.get_by_role("button").first.click()
    return detail(page, row.get_attribute("aria-label") or "")
