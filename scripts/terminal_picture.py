"""Draws a terminal's screen, cell by cell, as a picture."""

from html import escape
from itertools import groupby
from pathlib import Path

import pyte
from playwright.sync_api import Browser

from tests.rig.install import BIN, Install
from tests.rig.terminal import ENTER, ESCAPE, Terminal

_PALETTE = {
    "red": "f7768e", "green": "9ece6a", "brown": "e0af68", "blue": "7aa2f7", "magenta": "bb9af7",
    "cyan": "7dcfff",
}  # fmt: skip
_INK, _PAPER = "d5d9e5", "16181f"
_PAGE = f"""<style>
body {{ margin: 0; background: #{_PAPER} }}
main {{ display: inline-block; padding: 14px; font: 15px/18px "DejaVu Sans Mono", Menlo, monospace }}
div {{ height: 18px; white-space: pre }}
span {{ display: inline-block }}
i {{ display: inline-block; width: 9px; font-style: normal }}
</style><main>%s</main>"""


def of_triage(install: Install, browser: Browser, path: Path) -> None:
    with Terminal(install, BIN / "loose-ends", "triage", size=(136, 41)) as terminal:
        terminal.wait_for("At risk")
        terminal.type(f"/round invoice{ENTER}")
        terminal.wait_for("Merge into")
        terminal.type(ESCAPE)
        terminal.wait_for(lambda text: "At risk" in text and "Merge into" in text)
        terminal.settle(1)
        take(browser, terminal.screen, path)


def take(browser: Browser, screen: pyte.Screen, path: Path) -> None:
    page = browser.new_page(device_scale_factor=1.5)
    page.set_content(_PAGE % "".join(f"<div>{_line(screen, row)}</div>" for row in range(screen.lines)))
    page.locator("main").screenshot(path=path)
    page.close()


def _line(screen: pyte.Screen, row: int) -> str:
    line = (screen.buffer[row][column] for column in range(screen.columns))
    return "".join(
        f"<span style='{style}'>{''.join(f'<i>{escape(cell.data)}</i>' for cell in alike)}</span>"
        for style, alike in groupby(line, _style)
    )


def _style(cell: pyte.screens.Char) -> str:
    ink = _INK if cell.fg == "default" else _PALETTE.get(cell.fg, cell.fg)
    paper = _PAPER if cell.bg == "default" else _PALETTE.get(cell.bg, cell.bg)
    if cell.reverse:
        ink, paper = paper, ink
    marks = "font-weight: bold;" * cell.bold + "border-bottom: 1px solid; height: 17px;" * cell.underscore
    return f"color: #{ink}; background: #{paper}; {marks}"
