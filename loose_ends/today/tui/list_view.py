"""The list of rows as lines of a given width."""

import time
from itertools import groupby

from ...core import styled
from ...core.styled import Line
from ...core.text import one_line, short_duration
from .. import phrases
from ..models import Row
from .rows import TITLES, RowList, section_of


class ListView:
    def __init__(self) -> None:
        self._top = 0

    def height_wanted(self, listed: RowList) -> int:
        return len(listed.rows) + len({section_of(row) for row in listed.rows})

    def lines(self, listed: RowList, width: int, height: int, is_roomy: bool) -> list[Line]:
        """Draws only the rows in view. A roomy list gives each two lines."""
        # A heading, a row with the number of its line, or a gap.
        entries: list[tuple[str, int] | tuple[Row, int] | None] = []
        for name, group in groupby(listed.rows, section_of):
            rows = list(group)
            entries += [*([None] if is_roomy and entries else []), (name, len(rows))]
            entries += [(row, part) for row in rows for part in range(1 + is_roomy)]
        chosen = [at for at, each in enumerate(entries) if each and each[0] is listed.selected] or [0]
        margin = min(2, (height - len(chosen)) // 2)
        self._top = max(min(self._top, chosen[0] - margin), chosen[-1] + margin + 1 - height)
        self._top = max(min(self._top, len(entries) - height), 0)
        digits = len(str(max((row.number or 0 for row in listed.rows), default=0)))
        return [
            []
            if each is None
            else [(f" {TITLES[each[0]]}", f"bold {each[0]}"), (f"  {each[1]:,}", "dim")]
            if isinstance(each[0], str)
            else _row(listed, each[0], each[1], digits, width, is_roomy)
            for each in entries[self._top : self._top + height]
        ]


def _row(listed: RowList, row: Row, part: int, digits: int, width: int, is_roomy: bool) -> Line:
    is_selected = row is listed.selected
    if row.snoozed_until:
        said = f"until {phrases.moment(row.snoozed_until)}"
    else:
        first, second = (
            (row.reasons, [row.detail]) if row.section == "at_risk" else ([row.detail], row.reasons)
        )
        said = one_line(" · ".join(filter(None, (*first, *second))).replace("**", ""), 400)
    if part:
        line = styled.spread([(" " * (digits + 2), ""), (said, "dim")], [], width - 2)
    else:
        style = "gone" if is_selected and listed.is_gone else "dim" if row.snoozed_until else "bold"
        number = (f"{f'#{row.number}' if row.number else '':>{digits + 1}} ", "accent")
        left = [number, (one_line(row.title), style), ("" if is_roomy else f"  {said}", "dim")]
        age = "…" if row.id in listed.busy else short_duration(time.time() - row.since)
        line = styled.spread(
            left, [(one_line(row.owner or "", 14), "owner"), (f"{age:>4}", "dim")], width - 2
        )
    line = [("▌" if is_selected else " ", "accent"), *line, (" ", "")]
    return [(text, f"selected selected-{style}") for text, style in line] if is_selected else line
