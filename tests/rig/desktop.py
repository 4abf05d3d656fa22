"""Drives the stand-in for Hermes Desktop, which is built from ui/standin."""

import fcntl
import functools
import json
import subprocess
from pathlib import Path
from typing import Any, Literal

from playwright.sync_api import ConsoleMessage, Page, Route

from .install import CHECKOUT, PACKAGE
from .server import Server

STANDIN = CHECKOUT / "ui" / "standin"
BUNDLE = PACKAGE / "desktop" / "plugin.js"
CONTENT_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
}


class PluginLoadError(RuntimeError):
    """Desktop would not have started this plugin."""


class Desktop:
    """The shell, open on the real server's origin, with our plugin loaded and enabled.

    The "older" protocol is the classic one without `cwd_explicit` and `session.branch_stored`.
    """

    def __init__(
        self,
        page: Page,
        server: Server,
        *,
        mode: Literal["full", "confirmed", "0.20"] = "full",
        protocol: Literal["classic", "shared", "older"] = "classic",
        dark: bool = False,
        profile: str = "default",
        kanban: bool = False,
        avatars: dict[str, str] | None = None,
    ) -> None:
        self.page = page
        self.errors: list[str] = []
        self.sidebar = page.locator(".standin-sidebar")
        self.workspace = page.locator("main")
        self.pane = page.get_by_role("complementary")
        self.status_bar = page.locator(".standin-statusbar")
        self.toasts = page.locator(".standin-toasts > div")
        self.transcript = page.locator(".standin-transcript")
        self.composer = page.locator(".standin-composer")
        self._api_url = f"{server.url}/api/"

        config = {"token": server.token, "mode": mode, "protocol": protocol, "dark": dark, "profile": profile}
        self._files = {
            **_built_shell(),
            "config.json": json.dumps({**config, "kanban": kanban, "avatars": avatars or {}}).encode(),
            "plugin.js": BUNDLE.read_bytes(),
        }
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_console_error)
        # A routed page has no address, so Chromium asks before letting it open a socket to its own origin.
        permissions = ["local-network-access", "clipboard-read", "clipboard-write"]
        page.context.grant_permissions(permissions, origin=server.url)
        page.route(f"{server.url}/standin/*", self._serve)
        page.goto(f"{server.url}/standin/index.html")
        self._wait_for_plugin()

    def reload(self) -> None:
        """As a restart of Desktop: only the route and local storage survive."""
        self.page.reload()
        self._wait_for_plugin()

    def open_sidebar(self, label: str) -> None:
        # Not a real click, because a narrow window hides the sidebar.
        self.sidebar.get_by_text(label, exact=True).dispatch_event("click")

    def run_command(self, label: str) -> None:
        self.page.evaluate("label => standin.commands().find(it => it.label === label).run()", label)

    def run_from_palette(self, label: str) -> None:
        """Slower than `run_command`, but it moves the focus and clears the selection as the palette does."""
        self.page.locator(".standin-titlebar button").dispatch_event("click")
        self.page.locator(".standin-palette").get_by_text(label, exact=True).click()

    def palette_labels(self) -> list[str]:
        labels: list[str] = self.page.evaluate("standin.commands().map(it => it.label)")
        return labels

    def navigate(self, path: str) -> None:
        self.page.evaluate("path => standin.navigate(path)", path)

    def split(self, path: str) -> None:
        """Shows that page beside the main pane, which turns to a blank chat."""
        self.page.evaluate("path => { standin.navigate('/'); standin.split(path) }", path)
        self.composer.wait_for()

    def open_chat(self, stored_id: str, **options: Any) -> None:
        self.page.evaluate("args => standin.openSession(...args)", [stored_id, options])

    def set_agent_starting(self, is_starting: bool) -> None:
        self.page.evaluate("is => standin.setAgentStarting(is)", is_starting)

    def chat_key_effects(self) -> list[str]:
        """Each "stop", "approve" and "deny" that a key would have caused in a chat on show."""
        effects: list[str] = self.page.evaluate("window.standin?.chatKeyEffects ?? []")
        return effects

    def set_profile(self, name: str) -> None:
        self.page.evaluate("name => standin.setProfile(name)", name)

    def set_theme(self, name: Literal["light", "dark"]) -> None:
        self.page.evaluate("name => standin.setTheme(name)", name)

    def disable(self) -> None:
        self.page.evaluate("standin.disable()")

    def enable(self) -> None:
        self._raise_failure("standin.enable()")

    def calls(self, name: str) -> list[list[Any]]:
        """The arguments of each call so far to a member of `host` or `ctx`, such as "composer.submit"."""
        recorded: list[list[Any]] = self.page.evaluate("name => standin.calls(name)", name)
        return recorded

    def _wait_for_plugin(self) -> None:
        self.page.wait_for_function("window.standin")
        self._raise_failure("standin.loadFailure")
        self.status_bar.wait_for()

    def _raise_failure(self, expression: str) -> None:
        if failure := self.page.evaluate(expression):
            raise PluginLoadError(f"The plugin failed to load: {failure}")

    def _serve(self, route: Route) -> None:
        file = Path(route.request.url)
        if file.name in self._files:
            route.fulfill(body=self._files[file.name], content_type=CONTENT_TYPES[file.suffix])
        else:
            route.fulfill(status=404)

    def _note_console_error(self, message: ConsoleMessage) -> None:
        # Chromium logs every refused request. Desktop makes API calls outside the page, so it logs none.
        if message.type == "error" and not message.location["url"].startswith(self._api_url):
            self.errors.append(message.text)


@functools.cache
def _built_shell() -> dict[str, bytes]:
    dist = STANDIN / "dist"
    dist.mkdir(exist_ok=True)
    # Under the lock, so that no parallel worker reads half a build.
    with (dist / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if _is_stale(dist):
            build = subprocess.run(["node", "build.mjs"], cwd=STANDIN, capture_output=True, text=True)
            if build.returncode:
                raise RuntimeError(f"The stand-in did not build. Has `npm ci` run in ui/?\n{build.stderr}")
        return {name: (dist / name).read_bytes() for name in ("index.html", "shell.js", "style.css")}


def _is_stale(dist: Path) -> bool:
    built = dist / "index.html"
    sources = [path for path in STANDIN.rglob("*") if not path.is_relative_to(dist)]
    newest = max(path.stat().st_mtime for path in [*sources, STANDIN.parent / "package-lock.json"])
    return not built.exists() or built.stat().st_mtime < newest
