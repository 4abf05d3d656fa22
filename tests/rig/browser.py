"""The system's Chromium, kept on loopback."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

# The first is Chromium without its window, which takes a fifth less work.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
MAC_APPS = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# The rule covers numeric addresses too. Unlike `context.route`, it leaves the HTTP cache on.
LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
UNUSED_FEATURES = (
    # Each starts a renderer for every new window, which costs more than most tests do.
    "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI",
    "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess",
    # Chromium reads only the last list that it is given, so these repeat Playwright's.
    "AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay",
    "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
)  # fmt: skip
LEAN = ["--disable-gpu", "--disable-software-rasterizer", f"--disable-features={','.join(UNUSED_FEATURES)}"]


def find_chromium() -> str | None:
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, NAMES), *MAC_APPS]
    return next((path for path in candidates if path and Path(path).exists()), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    path = find_chromium()
    if not path:
        raise RuntimeError("No Chromium found. Install it, or set CHROMIUM to its path.")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, *LOOPBACK_ONLY, *LEAN])


@contextmanager
def new_page(browser: Browser, width: int = 1280, height: int = 900, **options: Any) -> Iterator[Page]:
    with browser.new_context(
        viewport={"width": width, "height": height},
        reduced_motion="reduce",
        permissions=["clipboard-read", "clipboard-write"],
        **options,
    ) as context:
        context.set_default_timeout(30_000)
        yield context.new_page()


def button(scope: Page | Locator, name: str) -> Locator:
    return scope.get_by_role("button", name=name, exact=True)


def poll_now(page: Page) -> None:
    """As when the window comes to the front. It spares a test the wait for the next poll."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
