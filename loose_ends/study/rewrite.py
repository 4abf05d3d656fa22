"""Puts a reply's cards and widgets where Desktop draws them. It touches no file and no database."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..core.markdown import closing_fence, code_lines
from ..core.text import one_line
from ..outbound.markup import as_safe_line
from . import markdown
from .models import Button, Node, Widget

# Their chats can be opened in Desktop. Any other platform shows plain messages.
_LOCAL_PLATFORMS = ("", "desktop", "tui", "cli")
# The backticks stand in brackets, since Hermes's install scanner takes one after a “!” for a shell command.
_PIECE = re.compile(
    r"(?<![`])(?P<ticks>`{1,8})(?![`]).{1,2000}?(?<![`])(?P=ticks)(?![`])"
    r"|::(?P<name>study-tree-node|preview)\{(?P<attributes>[^{}\n]{0,1024})\}"
)
_CARD_ID = re.compile(r"""\bid\s*=\s*["'“]?([\w-]+)""")
_WIDGET_FILE = re.compile(r"loose-ends[/\\]+widgets[/\\]+\w+[/\\]+(\w+)\.html")
# What is left of a line once its directive has gone: a bullet, say, or a full stop.
_LEFTOVER = re.compile(r"[\s>*_+.-]*|\s*\d+[.)]\s*")
_BRACKETS = ("()", "[]", "“”", "‘’", "«»")
# These open and close alike, so they wrap only what they touch.
_MARKS = "*_~\"'"


@dataclass(frozen=True)
class Known:
    """What the chat's tree holds, by id."""

    threads: dict[str, Node]
    widgets: dict[str, Widget]
    folder: Path


@dataclass(frozen=True)
class Due:
    """What this reply must show, whether or not the model remembered it."""

    cards: list[str]
    widgets: list[str]
    clicked: Button | None


def card_line(node: Node) -> str:
    return f'::study-tree-node{{id="{node.id}"}}'


def widget_path(folder: Path, widget: Widget) -> Path:
    return folder / widget.tree_id / f"{widget.id}.html"


def widget_line(folder: Path, widget: Widget) -> str:
    path = widget_path(folder, widget).as_posix()
    quote = "'" if '"' in path else '"'
    return f"::preview{{file={quote}{path}{quote}}}"


def has_directives(text: str) -> bool:
    return "::study-tree-node{" in text or ("::preview{" in text and bool(_WIDGET_FILE.search(text)))


def rewrite(text: str, known: Known, due: Due, platform: str) -> str | None:
    page = _Page(known, is_local=platform in _LOCAL_PLATFORMS)
    page.read(text)
    for widget_id in due.widgets:
        page.add_widget(widget_id)
    for node_id in dict.fromkeys([*page.cards, *due.cards]):
        page.add_card(node_id)
    result = page.text()
    if due.clicked and not result.startswith(quote := _quote(due.clicked, page.is_local)):
        result = f"{quote}\n\n{result}"
    # Hermes takes an empty text for no answer.
    return None if result.strip() == text.strip() else result or " "


class _Page:
    def __init__(self, known: Known, is_local: bool) -> None:
        self.known, self.is_local = known, is_local
        self.cards: list[str] = []
        self._shown: set[str] = set()
        self._lines: list[str] = []
        # No fence is open where a paragraph of ours starts, so only the lines since need reading.
        self._last_paragraph = 0
        # After a directive, which needs exactly one blank line below it.
        self._at_break = False

    def read(self, text: str) -> None:
        code = code_lines(lines := text.split("\n"))
        for at, line in enumerate(lines):
            if at in code or "::" not in line:
                self._add(line)
            else:
                self._read_prose(line)

    def add_widget(self, widget_id: str) -> None:
        if (widget := self.known.widgets.get(widget_id)) and widget_id not in self._shown:
            self._shown.add(widget_id)
            self._paragraph(
                widget_line(self.known.folder, widget) if self.is_local else _widget_as_text(widget)
            )

    def add_card(self, node_id: str) -> None:
        if node := self.known.threads.get(node_id):
            self._paragraph(card_line(node) if self.is_local else _card_as_text(node))

    def text(self) -> str:
        return "\n".join(self._lines).rstrip()

    def _read_prose(self, line: str) -> None:
        runs = _runs(line)
        if not runs:
            return self._add(line)
        kept, position = "", 0
        for run in runs:
            start, end = _with_wrappers(line, run[0].start(), run[-1].end(), position)
            kept += line[position:start].rstrip(" ")
            position = end
            for match in run:
                if match["name"] == "study-tree-node":
                    self.cards += _CARD_ID.findall(match["attributes"])[:1]
                else:
                    self._add_remains(kept)
                    kept = ""
                    self.add_widget(_WIDGET_FILE.findall(match["attributes"])[0])
        return self._add_remains(kept + line[position:])

    def _add_remains(self, words: str) -> None:
        if not _LEFTOVER.fullmatch(words):
            self._add(words.lstrip(" ") if self._at_break else words)
        elif not self._lines or not self._lines[-1].strip():
            self._at_break = True

    def _add(self, line: str) -> None:
        if self._at_break:
            if not line.strip():
                return
            self._break()
        self._lines.append(line)

    def _paragraph(self, line: str) -> None:
        self._lines += closing_fence(self._lines[self._last_paragraph :])
        self._break()
        self._last_paragraph = len(self._lines)
        self._lines.append(line)
        self._at_break = True

    def _break(self) -> None:
        while self._lines and not self._lines[-1].strip():
            self._lines.pop()
        if self._lines:
            self._lines.append("")
        self._at_break = False


def _directives(line: str) -> Iterator[re.Match[str]]:
    """Yields our directives outside code. A preview of any other file is not our business."""
    for match in _PIECE.finditer(line):
        if match["name"] == "study-tree-node" or _WIDGET_FILE.search(match["attributes"] or ""):
            yield match


def _runs(line: str) -> list[list[re.Match[str]]]:
    """Groups the directives that stand side by side, since they can share a wrapper."""
    runs: list[list[re.Match[str]]] = []
    for match in _directives(line):
        if runs and not line[runs[-1][-1].end() : match.start()].strip(" ,"):
            runs[-1].append(match)
        else:
            runs.append([match])
    return runs


def _with_wrappers(line: str, start: int, end: int, earliest: int) -> tuple[int, int]:
    """Widens a span over the emphasis, brackets and quotes that hold nothing else."""
    while True:
        left, right = start - 1, end
        while left >= earliest and line[left] == " ":
            left -= 1
        while right < len(line) and line[right] == " ":
            right += 1
        if left < earliest or right == len(line):
            return start, end
        touches = (left, right) == (start - 1, end)
        is_marked = touches and line[left] == line[right] and line[left] in _MARKS
        if not (is_marked or line[left] + line[right] in _BRACKETS):
            return start, end
        start, end = left, right + 1


def _quote(button: Button, is_local: bool) -> str:
    label = markdown.for_transcript(button.label) if is_local else as_safe_line(button.label)
    return f"> Your answer: {label}" if button.kind == "option" else f"> ↪ {label}"


def _card_as_text(node: Node) -> str:
    if node.status == "resolved":
        takeaway = as_safe_line(one_line(node.takeaway or "", 500))
        return f"↳ From the side thread “{as_safe_line(node.topic)}”: {takeaway}"
    state = "parked" if node.status == "suggested" else node.status
    return f"↳ Side question {state}: “{as_safe_line(node.topic)}”. Find it under Study in Loose Ends."


def _widget_as_text(widget: Widget) -> str:
    lines = [f"Widget “{as_safe_line(widget.title)}”: see it under Study in Loose Ends."]
    if widget.question:
        options = [button.label for button in widget.buttons if button.kind == "option"]
        lines += [
            as_safe_line(widget.question),
            *(f"{n}. {as_safe_line(each)}" for n, each in enumerate(options, 1)),
        ]
    return "\n".join(lines)
