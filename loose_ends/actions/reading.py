"""Reads one item and its detail from their source."""

from ..core.details import Block, Detail, TextBlock
from ..core.errors import LooseEndsError, as_known
from ..core.items import Item, with_revision
from ..hermes.homes import Profile
from ..sources import Source


def find(profile: Profile, source: Source, item_id: str) -> Item | None:
    """Finds an item as it is now. Raises if it may only be missing because its source could not be read."""
    if source.find:
        found = source.find(profile, item_id)
        return found and with_revision(found)
    listing = source.list_items(profile)
    for item in (*listing.items, *listing.next_in_line):
        if item.id == item_id:
            return with_revision(item)
    if listing.errors:
        raise LooseEndsError("ROW_GONE", f"Nothing was done. {listing.errors[0].detail}", 409)
    return None


def describe(profile: Profile, source: Source, item: Item) -> Detail:
    """Reads an item's detail. One that cannot be read is named, and the item's own actions still work."""
    plain = own_words(item)
    try:
        return source.describe(profile, item) if source.describe and not item.is_summary else Detail(plain)
    except Exception as fault:
        return Detail([*plain, TextBlock(None, as_known(fault).detail, "warning")])


def own_words(item: Item) -> list[Block]:
    return [TextBlock(None, item.detail)] if item.detail else []
