"""A row's detail as lines of a given width. Other people's text passes through `plain`."""

import re
import time
from collections.abc import Iterator
from itertools import groupby

from ...core import styled, visible
from ...core.details import Block, CommentsBlock, DiffBlock, FactsBlock, LogBlock
from ...core.styled import Line
from ...core.text import count, duration, one_line, plain
from ..replies import ItemDetail, RowDetail
from . import buttons

MAX_LINES = 20_000
_FILE_MARK = ("▾ ", "accent")
_INLINE = re.compile(r"(`[^`\n]+`|\*\*[^*\n]+\*\*)")
_DIFF_STYLES = {"+": "green", "-": "red", "@": "accent", "\\": "dim"}
_LOG_STYLES = (
    (re.compile(r"(?i)\b(\w*error|\w*exception|traceback|fatal|failed)\b"), "red"),
    (re.compile(r"(?i)\bwarn(ing)?\b"), "yellow"),
)


def lines(detail: RowDetail, width: int, is_unfolded: bool = False) -> list[Line]:
    found = styled.wrapped([(one_line(detail.title), "bold")], width)
    found += styled.wrapped([(one_line(detail.why), "dim")], width)
    for line in _of_row(detail, width, is_unfolded):
        if len(found) >= MAX_LINES:
            rest = f"…and more. For all of it: hermes loose-ends today show {detail.number}"
            return [*found, *styled.wrapped([(rest, "dim")], width)]
        found.append(line)
    return found


def file_starts(drawn: list[Line]) -> list[int]:
    return [at for at, line in enumerate(drawn) if line[:1] == [_FILE_MARK]]


def _of_row(detail: RowDetail, width: int, is_unfolded: bool) -> Iterator[Line]:
    yield from _item(detail, width, is_unfolded)
    for part in detail.parts:
        yield []
        yield from styled.wrapped([("+ ", "accent"), (one_line(part.title), "bold")], width)
        yield from _item(part, width, is_unfolded)


def _item(item: ItemDetail, width: int, is_unfolded: bool) -> Iterator[Line]:
    for is_diff, group in groupby(item.blocks, lambda block: isinstance(block, DiffBlock)):
        blocks = list(group)
        if is_diff:
            yield from _files([each for each in blocks if isinstance(each, DiffBlock)], width, is_unfolded)
            continue
        for block in blocks:
            yield []
            if block.heading:
                yield from styled.wrapped([(one_line(block.heading), "heading")], width)
            yield from _block(block, width)
    on_page, commands = buttons.elsewhere(item)
    if on_page or commands:
        yield []
    if on_page:
        yield from styled.wrapped([(one_line(f"Only on the page: {', '.join(on_page)}"), "dim")], width)
    for command in commands:
        yield from styled.wrapped([("$ ", "dim"), (one_line(command), "code")], width)


def _files(files: list[DiffBlock], width: int, is_unfolded: bool) -> Iterator[Line]:
    if files[1:]:
        yield []
        yield styled.clipped(
            [(count(len(files), "file"), "heading"), ("  ] and [ step through them", "dim")], width
        )
        for file in files:
            added, removed = (file.diff.count(f"\n{sign}") for sign in "+-")
            tally = [(f" +{added:,}", "green"), (f" −{removed:,}", "red")]
            yield styled.spread([(f"  {one_line(file.heading or '')}", "")], tally, width)
    for file in files:
        yield []
        if file.heading:
            marks = "".join(f"  {one_line(mark)}" for mark in file.marks)
            title = styled.wrapped([(one_line(file.heading), "heading"), (marks, "yellow")], width - 2)
            yield from _hanging([_FILE_MARK], title)
        if file.is_folded and not is_unfolded:
            yield styled.clipped([("  Folded. = shows it.", "dim")], width)
        else:
            yield from _diff(file, width)


def _block(block: Block, width: int) -> Iterator[Line]:
    if isinstance(block, FactsBlock):
        return _facts(block, width)
    if isinstance(block, CommentsBlock):
        return _comments(block, width)
    if isinstance(block, DiffBlock):
        return _diff(block, width)
    if isinstance(block, LogBlock):
        return _log(block, width)
    if block.style == "markdown":
        return _markdown(block.text, width)
    mark, style = ("! ", "yellow") if block.style == "warning" else ("", "")
    room = width - len(mark)
    wrapped = [line for text in _split(block.text) for line in styled.wrapped([(text, style)], room)]
    return _hanging([(mark, "bold yellow")], wrapped)


def _facts(block: FactsBlock, width: int) -> Iterator[Line]:
    longest = max((styled.width(one_line(fact.label)) for fact in block.facts), default=0)
    indent = min(longest, width // 3) + 2
    for fact in block.facts:
        label = [*styled.spread([(one_line(fact.label), "dim")], [], indent - 1), (" ", "")]
        value = [(one_line(fact.value), "link" if fact.is_link else "")]
        yield from _hanging(label, styled.wrapped(value, width - indent))


def _comments(block: CommentsBlock, width: int) -> Iterator[Line]:
    for comment in block.comments:
        yield [(one_line(comment.author), "bold"), (f"  {duration(time.time() - comment.at)} ago", "dim")]
        yield from ([("│ ", "dim"), *line] for line in _markdown(comment.text, width - 2))


def _diff(block: DiffBlock, width: int) -> Iterator[Line]:
    for text in _exact_lines(block.diff):
        style = _DIFF_STYLES.get(text[:1], "")
        mark, code = ("", text) if text.startswith("@") else (text[:1] or " ", text[1:])
        yield from _hanging([(mark, style)], styled.wrapped([(code, style)], width - 1, keeps_spaces=True))


def _log(block: LogBlock, width: int) -> Iterator[Line]:
    for text in _exact_lines(block.text):
        yield from _code(text, next((style for words, style in _LOG_STYLES if words.search(text)), ""), width)


def _markdown(whole: str, width: int) -> Iterator[Line]:
    """Draws Markdown's code and bold text, which is all that the page makes of it too, but for links."""
    is_code = False
    for text in _split(whole):
        if text.lstrip().startswith("```"):
            is_code = not is_code
        elif is_code:
            yield from _code(text, "code", width)
        else:
            spans = [
                (piece, "")
                if not at % 2
                else (piece[1:-1], "code")
                if piece[0] == "`"
                else (piece[2:-2], "bold")
                for at, piece in enumerate(_INLINE.split(text))
            ]
            yield from styled.wrapped(spans, width)


def _code(text: str, style: str, width: int) -> Iterator[Line]:
    return ([("│ ", "dim"), *line] for line in styled.wrapped([(text, style)], width - 2, keeps_spaces=True))


def _hanging(first: Line, lines: list[Line]) -> Iterator[Line]:
    indent = [(" " * styled.line_width(first), "")]
    return ([*(indent if at else first), *line] for at, line in enumerate(lines))


def _exact_lines(text: str) -> list[str]:
    return [line.expandtabs(4) for line in visible.lines(text)]


def _split(text: str) -> list[str]:
    return plain(text).expandtabs(4).splitlines()
