"""The windows of prompt_toolkit: the lines that `screen` draws, and a box to type in."""

from collections.abc import Callable
from functools import lru_cache

from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    Dimension,
    Float,
    FloatContainer,
    HSplit,
    Layout,
    UIContent,
    UIControl,
    VSplit,
    Window,
)
from prompt_toolkit.layout.processors import AfterInput, ConditionalProcessor

from ...core import styled
from ...core.styled import Line
from ...core.text import plain
from .screen import Screen, edge
from .state import State


class _Lines(UIControl):
    def __init__(self, draw: Callable[[int, int], list[Line]]) -> None:
        self._draw = draw

    def is_focusable(self) -> bool:
        return True

    def create_content(self, width: int, height: int) -> UIContent:
        lines = self._draw(width, height)[:height]
        return UIContent(lambda at: _fragments(lines[at], width), len(lines), show_cursor=False)


def layout(state: State, screen: Screen, buffer: Buffer) -> tuple[Layout, Window]:
    """Builds the layout, and gives it with the window that has the focus while nothing is being typed."""

    def rule(corners: str, title: Callable[[], str]) -> Window:
        return Window(_Lines(lambda width, _: [edge(corners, title(), "", width, "accent")]), height=1)

    def side(text: str) -> Window:
        return Window(
            _Lines(lambda _, height: [[(text, "accent")]] * height),
            width=2,
            height=Dimension(min=1, preferred=1),
        )

    def dialog() -> list[Line]:
        size = get_app().output.get_size()
        return screen.dialog(state.dialog, size.columns, size.rows - 1) if state.dialog else []

    placeholder = AfterInput(lambda: state.prompt.placeholder if state.prompt else "", _classes("dim"))
    is_blank = Condition(lambda: not buffer.text)
    control = BufferControl(buffer, [ConditionalProcessor(placeholder, is_blank)])
    text = Window(control, wrap_lines=True, height=Dimension(min=1, max=6), dont_extend_height=True)
    middle = VSplit(
        [side("│ "), text, side(" │")],
        height=lambda: text.preferred_height(max(get_app().output.get_size().columns - 4, 1), 6).preferred,
    )
    box = HSplit([rule("╭╮", lambda: state.prompt.title if state.prompt else ""), middle, rule("╰╯", str)])
    footer = Window(
        _Lines(lambda width, _: screen.footer(width)),
        height=lambda: len(screen.footer(get_app().output.get_size().columns)),
    )
    over = Float(
        ConditionalContainer(
            Window(_Lines(lambda *_: dialog())), Condition(lambda: state.dialog is not None)
        ),
        width=lambda: max(map(styled.line_width, dialog()), default=0),
        height=lambda: len(dialog()),
    )
    prompt = ConditionalContainer(box, Condition(lambda: state.prompt is not None))
    body = Window(_Lines(screen.body))
    return Layout(FloatContainer(HSplit([body, prompt, footer]), [over]), body), body


def _fragments(line: Line, width: int) -> StyleAndTextTuples:
    """Turns a line into prompt_toolkit's fragments.

    It is the last guard: nothing that could drive the terminal is drawn.
    """
    return [(_classes(style), plain(text)) for text, style in styled.clipped(line, width)]


@lru_cache(maxsize=256)
def _classes(style: str) -> str:
    """Names a style's classes with a prefix.

    prompt_toolkit has styles of its own for `selected` and `button`.
    """
    return " ".join(f"class:le-{name}" for name in style.split())
