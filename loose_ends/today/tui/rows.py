"""Which rows are listed and which is selected. The selection never slides onto a row that was not read."""

import time
from dataclasses import dataclass, field

from .. import ranking
from ..models import SECTION_TITLES, Row, Today

# How long keys leave a row alone once it has come under the selection, or changed, by itself.
SETTLE_SECONDS = 0.4
TITLES: dict[str, str] = {str(name): title for name, title in SECTION_TITLES.items()} | {"snoozed": "Snoozed"}


def section_of(row: Row) -> str:
    return "snoozed" if row.snoozed_until else row.section


@dataclass
class RowList:
    today: Today | None = None
    search: str = ""
    rows: list[Row] = field(default_factory=list)
    selected: Row | None = None
    # The selected row has left Today. It stays in `rows` until the user moves.
    is_gone: bool = False
    # The ids of the rows whose action is under way.
    busy: set[str] = field(default_factory=set)
    _changed_at: float = float("-inf")

    @property
    def is_settled(self) -> bool:
        return time.monotonic() - self._changed_at >= SETTLE_SECONDS

    @property
    def place(self) -> int:
        return next((at for at, row in enumerate(self.rows) if row is self.selected), 0)

    def unsettle(self) -> None:
        self._changed_at = time.monotonic()

    def update(self, today: Today) -> None:
        before, earlier, place = self.selected, self.rows, self.place
        self.today, self.is_gone = today, False
        self.rows = self._listed()
        found = before and ranking.find(self.rows, before.id)
        if before is None:
            self.selected = next(iter(self.rows), None)
        elif before.id in self.busy and not (found and section_of(found[0]) == section_of(before)):
            self.selected = self._neighbour([*earlier[place + 1 :], *reversed(earlier[:place])])
        elif found:
            self.selected = found[0]
        else:
            self.is_gone = True
            self.rows.insert(self._place_for(before, earlier[:place]), before)
        if before and self.selected and _mark(before) != _mark(self.selected):
            self.unsettle()

    def find(self, text: str) -> None:
        before = self.selected
        self.search, self.is_gone = text, False
        self.rows = self._listed()
        found = before and not text.strip() and ranking.find(self.rows, before.id)
        self.selected = found[0] if found else next(iter(self.rows), None)

    def move_to(self, place: int) -> None:
        if not self.rows:
            return
        wanted = self.rows[max(min(place, len(self.rows) - 1), 0)]
        if self.is_gone:
            gone_at = self.place
            del self.rows[gone_at]
            self.is_gone = False
            if wanted is self.selected:
                self.selected = self.rows[min(gone_at, len(self.rows) - 1)] if self.rows else None
                return
        self.selected = wanted

    def show(self, item_id: str) -> None:
        if found := ranking.find(self.rows, item_id):
            self.move_to(self.rows.index(found[0]))
            self.unsettle()

    def move_by_section(self, forwards: bool) -> None:
        names = [section_of(row) for row in self.rows]
        if starts := [names.index(name) for name in dict.fromkeys(names)]:
            ahead = [at for at in starts if at > self.place] or starts
            behind = [at for at in starts if at < self.place] or starts
            self.move_to(ahead[0] if forwards else behind[-1])

    def _listed(self) -> list[Row]:
        everything = [*self.today.items, *self.today.snoozed] if self.today else []
        words = self.search.casefold().split()
        return [row for row in everything if _matches(row, words)]

    def _neighbour(self, nearest_first: list[Row]) -> Row | None:
        """Picks the nearest row that is left, an awake one first.

        Snoozed rows are not what the user is working through.
        """
        now = {row.id: row for row in self.rows}
        left = [now[row.id] for row in nearest_first if row.id in now] or self.rows
        return next((row for row in left if not row.snoozed_until), next(iter(left), None))

    def _place_for(self, gone: Row, above: list[Row]) -> int:
        order, ids = list(TITLES), {row.id for row in above}
        section = order.index(section_of(gone))
        return sum((order.index(section_of(row)), row.id not in ids) < (section, True) for row in self.rows)


def _mark(row: Row) -> object:
    return [(item.id, item.revision) for item in (row, *row.parts)]


def _matches(row: Row, words: list[str]) -> bool:
    if not words:
        return True
    items = (row, *row.parts)
    said = (
        each for item in items for each in (item.title, item.detail, item.owner, item.feature, *item.reasons)
    )
    text = "\n".join(filter(None, said)).casefold()
    return all(word == f"#{row.number}" or word in text for word in words)
