"""One browser tab, lent to test after test. A new one would start a renderer and compile every script."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any
from unittest import mock
from urllib.parse import urljoin

from playwright.sync_api import Browser, Error, Page

from .browser import new_page

# What these methods do cannot be undone, so the next test gets a new tab in a new context.
LASTING = (
    "add_init",
    "add_locator",
    "close",
    "emulate_",
    "expose_",
    "once",
    "route_",
    "set_default",
    "set_extra",
)
# On every page, the dashboard has Hermes build an agent, only to name the model in its Chat tab. That request
# is left unsent. The terminal's socket is only noted, in `terminals`, until `allow_terminal` is called.
# A page from `new_page` has neither trick.
SPARE_HERMES = """{
  window.terminals = [];
  window.WebSocket = class extends WebSocket {
    constructor(url, ...rest) {
      if (String(url).includes("/api/pty")) {
        terminals.push(String(url));
        if (!window.isTerminalAllowed) return { readyState: 1, send() {}, close() {} };
      }
      super(url, ...rest);
    }
    send(data) {
      const isUnseenAgent = /"method":"session.create".*"source":"tool"/.test(data);
      if (isUnseenAgent) window.sparedAnAgent = true;
      else super.send(data);
    }
  };
}"""


def allow_terminal(page: Page, is_allowed: bool = True) -> None:
    page.evaluate("is => { window.isTerminalAllowed = is }", is_allowed)


def send_to_terminal(page: Page, has_arrived: Callable[[], bool]) -> None:
    """The terminal takes an Enter that comes hard on other input for a part of it, so it may need another."""
    for attempt in range(300):
        if attempt % 30 == 3:
            page.keyboard.press("Enter")
        page.wait_for_timeout(100)
        if has_arrived():
            return
    raise AssertionError("The terminal did not take its input")


class SharedTab:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._opened = ExitStack()
        self._page: Page | None = None

    @contextmanager
    def lend(self) -> Iterator[Page]:
        """A blank page with no history, storage, routes or listeners."""
        page = self._page or self._open()
        self._page = None
        origins: set[str] = set()
        size = page.viewport_size
        try:
            with ExitStack() as watching:
                lasting = [_spy(watching, *method) for method in _lasting_methods(page)]
                listeners = _spy(watching, page, "on")
                page.on("framenavigated", lambda frame: origins.add(_origin(frame.url)))
                yield page
            # Session storage can be cleared only from a page of its origin.
            stayed = page.context.pages == [page] and origins <= {_origin(page.url)}
            if stayed and not any(method.called for method in lasting):
                for call in listeners.call_args_list:
                    page.remove_listener(*call.args)
                with suppress(Error):  # It was still navigating.
                    _wipe(page, origins)
                    page.set_viewport_size(size)
                    self._page = page
        finally:
            if not self._page:
                self.close()

    def _open(self) -> Page:
        page = self._opened.enter_context(new_page(self._browser))
        page.add_init_script(SPARE_HERMES)
        return page

    def close(self) -> None:
        self._opened.close()


def _origin(url: str) -> str:
    return urljoin(url, "/")


def _lasting_methods(page: Page) -> list[tuple[Any, str]]:
    return [
        *((page, name) for name in _methods(page) if name.startswith(LASTING)),
        *((page.clock, name) for name in _methods(page.clock)),
        *((page.context, name) for name in _methods(page.context) - {"grant_permissions"}),
        (page, "remove_listener"),
        (page.keyboard, "down"),
        (page.mouse, "down"),
    ]


def _methods(owner: Any) -> set[str]:
    return {name for name in dir(owner) if name[0] != "_" and callable(getattr(type(owner), name, None))}


def _spy(stack: ExitStack, owner: Any, name: str) -> mock.Mock:
    spy = mock.Mock(wraps=getattr(owner, name))
    return stack.enter_context(mock.patch.object(owner, name, spy))


def _wipe(page: Page, origins: set[str]) -> None:
    page.evaluate("try { sessionStorage.clear() } catch {}")  # A blank page may not touch it.
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.mouse.move(0, 0)
    devtools = page.context.new_cdp_session(page)
    for origin in origins:
        if origin.startswith("http"):
            devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    devtools.send("Page.resetNavigationHistory")
    devtools.detach()
