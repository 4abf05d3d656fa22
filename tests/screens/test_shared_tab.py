"""The browser tests share one tab. Nothing of one test may reach the next."""

import pytest
from playwright.sync_api import Error

STATE = "[localStorage.length, sessionStorage.length, document.cookie, innerWidth, Date.now() > 1e12]"
CLEAN = [0, 0, "", 1280, True]


def test_the_tab_comes_back_wiped(shared_tab, live):
    address, heard = f"{live.server.url}/api/status", []
    with shared_tab.lend() as first:
        first.goto(address)
        first.evaluate("localStorage.a = sessionStorage.a = 1; document.cookie = 'a=1'")
        first.route("**/*", lambda route: route.abort())
        first.on("request", heard.append)
    with shared_tab.lend() as second:
        assert (second, second.url, second.evaluate("history.length")) == (first, "about:blank", 1)
        second.goto(address)
        assert (second.evaluate(STATE), heard) == (CLEAN, [])


def test_a_tab_that_cannot_be_wiped_is_replaced(shared_tab, live):
    with shared_tab.lend() as page:
        page.clock.set_fixed_time(0)
    with shared_tab.lend() as page:
        page.set_viewport_size({"width": 320, "height": 600})
    with shared_tab.lend() as page:
        page.goto(f"{live.server.url}/api/status")
        assert page.evaluate(STATE) == CLEAN


def test_the_browser_resolves_no_name(page, live):
    with pytest.raises(Error, match="ERR_NAME_NOT_RESOLVED"):
        page.goto(live.server.url.replace("127.0.0.1", "localhost"))
