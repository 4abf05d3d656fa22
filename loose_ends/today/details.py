"""A row's detail, for every door."""

from ..actions import reading, shown
from ..actions.callers import Caller
from ..core.items import Item
from ..hermes.homes import Profile
from ..sources import Source
from . import ranking
from .models import Row
from .replies import ItemDetail, RowDetail
from .service import Sources


def show(profile: Profile, sources: Sources, caller: Caller, row: Row) -> RowDetail:
    """Reads it, and notes that the caller has been shown it."""

    def read(item: Item) -> ItemDetail:
        source = source_of(sources, item)
        # A repository's row is as old as the last sweep, and its detail is not.
        if source.refresh and not item.is_summary:
            item = reading.find(profile, source, item.id) or item
        found = reading.describe(profile, source, item)
        shown.remember_detail(profile, caller, item, found)
        actions, mark = (*found.actions, *item.actions), shown.mark_of(item, found)
        return ItemDetail(item.id, item.title, item.revision, found.blocks, actions, mark)

    shown.remember(profile, caller, row.parts)
    return _of_row(row, list(map(read, ranking.worth_showing(row))))


def outline_of(row: Row) -> RowDetail:
    """Gives what the row itself says, for a screen to show while the detail is read."""
    items = ranking.worth_showing(row)
    return _of_row(
        row,
        [
            ItemDetail(each.id, each.title, each.revision, reading.own_words(each), each.actions, None)
            for each in items
        ],
    )


def source_of(sources: Sources, item: Item) -> Source:
    return next(source for source in sources if source.name == item.feature)


def _of_row(row: Row, items: list[ItemDetail]) -> RowDetail:
    return RowDetail(**vars(items[0]), number=row.number, owner=row.owner, why=row.why, parts=items[1:])
