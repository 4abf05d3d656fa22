"""Puts the header, the panes, the footer and a dialog together, as lines that fill the window."""

from ...core import styled
from ...core.styled import Line
from ...core.text import count, one_line
from .. import phrases
from ..replies import RowDetail
from . import buttons, detail_view, keys
from .list_view import ListView
from .rows import TITLES, section_of
from .state import Dialog, State

# From this width, the detail stands beside the list, and not below it.
WIDE = 110
_MAX_NOTICE_LINES = 4
_ROOM_FOR_GAPS = 12


class Screen:
    def __init__(self, state: State, hint: str) -> None:
        self._state, self._listed, self._list = state, state.listed, ListView()
        # What to do first, for an empty list to say.
        self.hint = hint
        self._wrapped: tuple[RowDetail, tuple[int, bool], list[Line]] | None = None

    def body(self, width: int, height: int) -> list[Line]:
        top = [self._header(width), *self._errors(width), *self._outdated(width)]
        height -= len(top)
        detail = self._state.detail
        if detail is None:
            return [*top, *box("Today", self._empty(width - 4, height - 2), width, height, "border")]
        if self._state.is_enlarged:
            return [*top, *self._detail(detail, width, height)]
        if width >= WIDE:
            left = min(width * 9 // 20, 80)
            panes = zip(
                self._rows(left, height, True), self._detail(detail, width - left, height), strict=False
            )
            return [*top, *([*one, *other] for one, other in panes)]
        # While an answer is written, the question matters more than the list.
        is_writing = self._state.prompt is not None and self._state.prompt.on_change is None
        upper = (
            0 if is_writing else max(min(self._list.height_wanted(self._listed) + 2, height * 9 // 20 + 1), 3)
        )
        rows = self._rows(width, upper, False) if upper else []
        return [*top, *rows, *self._detail(detail, width, height - upper)]

    def footer(self, width: int) -> list[Line]:
        state = self._state
        if state.notice:
            text, kind = state.notice
            mark = {"good": "✓ ", "bad": "! ", "dim": ""}[kind]
            lines = styled.wrapped([(mark, f"bold {kind}"), (one_line(text), kind)], width - 2)
            return [[(" ", ""), *line] for line in lines[:_MAX_NOTICE_LINES]]
        hints = keys.HINTS
        if state.prompt:
            is_search = state.prompt.on_change is not None
            more = () if is_search else (("Ctrl+J", "new line"), ("PgDn", "scroll"))
            hints = (("Enter", "done"), ("Esc", "clear" if is_search else "keep for later"), *more)
        return [[span for key, what in hints for span in ((f" {key}", "key"), (f" {what} ", "dim"))]]

    def dialog(self, dialog: Dialog, width: int, height: int) -> list[Line]:
        inner = min(width - 4, 64)
        lines = [line for each in dialog.lines for line in styled.wrapped(each, inner)]
        if dialog.choices:
            lines += [[], *([(f"{key}  ", "key"), (label, "")] for key, (label, _) in dialog.choices.items())]
        shown = max(min(len(lines), height - 2), 1)
        top = self._state.dialog_scrolled = min(self._state.dialog_scrolled, max(len(lines) - shown, 0))
        closing = "↓ more · " * (top + shown < len(lines)) + (
            "Esc cancels" if dialog.choices else "Esc closes"
        )
        return box(dialog.title, lines[top:], inner + 4, shown + 2, "accent", closing)

    def _header(self, width: int) -> Line:
        listed = self._listed
        names = [section_of(row) for row in listed.rows if not (listed.is_gone and row is listed.selected)]
        current = listed.selected and section_of(listed.selected)
        tabs: Line = []
        for name in dict.fromkeys(names):
            title = TITLES[name].removesuffix(" on others")
            tabs += [
                ("  ", ""),
                (f"{title} {names.count(name):,}", f"tab {name}" if name == current else "dim"),
            ]
        right = [] if listed.today else [("reading… ", "dim")]
        return styled.spread([(" Loose Ends ", "brand"), *tabs], right, width)

    def _errors(self, width: int) -> list[Line]:
        if not (errors := self._listed.today.errors if self._listed.today else []):
            return []
        first = [
            (f" ! {one_line(errors[0].owner or errors[0].feature)}: ", "bold bad"),
            (errors[0].detail, "bad"),
        ]
        return [styled.spread(first, [(" !", "key"), (f" {count(len(errors), 'error')} ", "dim")], width)]

    def _outdated(self, width: int) -> list[Line]:
        sentences = self._listed.today.outdated if self._listed.today else []
        return [styled.clipped([(f" {one_line(each)}", "dim")], width) for each in sentences]

    def _empty(self, width: int, height: int) -> list[Line]:
        listed = self._listed
        if listed.today is None:
            said = [("Reading Today…", "dim")]
        elif listed.search.strip():
            said = [
                (f"No row matches “{one_line(listed.search, 60)}”.", "bold"),
                ("Esc clears the search.", "dim"),
            ]
        elif listed.today.errors:
            said = [
                ("Nothing else is known to wait.", "bold"),
                ("Press ! for what could not be read.", "dim"),
            ]
        elif listed.today.outdated:
            said = [("Nothing is known to wait.", "bold"), ("Looking again…", "dim")]
        else:
            said = [
                (phrases.NOTHING_WAITING, "bold good"),
                (phrases.checked(listed.today), "dim"),
                (self.hint, ""),
            ]
        lines = [
            each
            for text, style in said
            for each in ([], *styled.wrapped([(one_line(text), style)], min(width, 72)))
        ]
        centred = [[(" " * ((width - styled.line_width(line)) // 2), ""), *line] for line in lines]
        return [*([[]] * max((height - len(lines)) // 2 - 1, 0)), *centred]

    def _rows(self, width: int, height: int, is_roomy: bool) -> list[Line]:
        listed = self._listed
        title = f"Search: {one_line(listed.search, 40)}" if listed.search.strip() else "Today"
        if listed.today and not listed.search.strip() and phrases.is_all_clear(listed.today):
            title = phrases.NOTHING_WAITING
        lines = self._list.lines(listed, width - 2, height - 2, is_roomy)
        return box(title, lines, width, height, "border", f"{listed.place + 1:,} of {len(listed.rows):,}", 0)

    def _detail(self, detail: RowDetail, width: int, height: int) -> list[Line]:
        state, inner = self._state, width - 4
        form = inner, state.is_unfolded
        if not (self._wrapped and self._wrapped[1] == form and self._wrapped[0] == detail):
            self._wrapped = detail, form, detail_view.lines(detail, *form)
            state.file_starts = detail_view.file_starts(self._wrapped[2])
        lines, foot = self._wrapped[2], self._foot(detail, inner, max((height - 3) // 2, 1))
        state.page = max(height - 3 - len(foot), 0)
        top = state.scrolled = min(state.scrolled, max(len(lines) - state.page, 0))
        below = len(lines) - top - state.page
        more = f"↓ {count(below, 'more line')} · Space" if below > 0 else "↑ b" if top else ""
        title = " · ".join(filter(None, (f"#{detail.number}" if detail.number else None, detail.owner)))
        upper = box(title, lines[top : top + state.page], width, state.page + 2, "border")
        lower = box("", foot, width, len(foot) + 2, "border")
        return [*upper[:-1], edge("├┤", "", more, width, "border"), *lower[1:]]

    def _foot(self, detail: RowDetail, width: int, most: int) -> list[Line]:
        """Draws the buttons on at most that many lines, which include the one that has the focus."""
        state = self._state
        if self._listed.is_gone:
            return [[("This row has left Today. Move to another.", "yellow")]]
        lines: list[Line] = [[]]
        focused = 0
        for at, (key, label) in enumerate(self._labels(detail)):
            style = "pressed" if at == state.button else "button"
            chip = [(f" {key}" if key else "", f"{style} {style}-key"), (f" {label} ", style)]
            if lines[-1] and styled.line_width([*lines[-1], *chip]) >= width:
                lines += [[], []] if most >= _ROOM_FOR_GAPS else [[]]
            lines[-1] += [(" " * bool(lines[-1]), ""), *styled.clipped(chip, width)]
            focused = len(lines) - 1 if at == state.button else focused
        note, start = one_line(state.note_for(detail.id)), max(focused + 1 - most, 0)
        return [*([[("Note: ", "dim"), (note, "")]] if note else []), *lines[start : start + most]]

    def _labels(self, detail: RowDetail) -> list[tuple[str | None, str]]:
        every, row, is_choosing = buttons.of(detail), self._listed.selected, self._state.button is not None
        labels = [(each.key, each.label) for each in every if is_choosing or not each.is_extra]
        folded = [("←", f"{len(every) - len(labels):,} more")] if len(every) > len(labels) else []
        if labels and not labels[0][0]:
            labels[0] = "→", labels[0][1]
        return [*labels, (keys.SNOOZE.keys[0], "Wake" if row and row.snoozed_until else "Snooze"), *folded]


def box(
    title: str, lines: list[Line], width: int, height: int, style: str, closing: str = "", margin: int = 1
) -> list[Line]:
    filled = [*lines, *([[]] * height)][: max(height - 2, 0)]
    pad, inner = " " * margin, width - 2 - 2 * margin
    middle = [[(f"│{pad}", style), *styled.spread(line, [], inner), (f"{pad}│", style)] for line in filled]
    return [edge("╭╮", title, "", width, style), *middle, edge("╰╯", "", closing, width, style)]


def edge(corners: str, title: str, closing: str, width: int, style: str) -> Line:
    left = styled.clipped([(f" {title} " if title else "", "bold")], width - 4)
    right = styled.clipped([(f" {closing} " if closing else "", "dim")], width - 4 - styled.line_width(left))
    rule = "─" * (width - 4 - styled.line_width([*left, *right]))
    return [(f"{corners[0]}─", style), *left, (rule, style), *right, (f"─{corners[1]}", style)]
