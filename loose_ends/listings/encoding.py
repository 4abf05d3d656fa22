"""Turns a listing into JSON and back. Only its rows' own words are kept."""

from dataclasses import fields
from typing import Any, TypeVar

from ..core.items import Action, Item, Listing, Provenance

Record = TypeVar("Record", Action, Item, Provenance, Listing)

_DEFAULTS: dict[type, dict[str, Any]] = {
    kind: {each.name: each.default for each in fields(kind)} for kind in (Action, Item, Provenance, Listing)
}


def encode(listing: Listing) -> dict[str, Any]:
    return _fields(
        listing,
        items=list(map(_encode_item, listing.items)),
        next_in_line=list(map(_encode_item, listing.next_in_line)),
        errors=[],
        list_hidden=None,
    )


def decode(stored: dict[str, Any]) -> Listing:
    items, next_in_line = (
        list(map(_decode_item, stored.get(name, ()))) for name in ("items", "next_in_line")
    )
    return _record(Listing, stored, items=items, next_in_line=tuple(next_in_line), errors=[])


def lacks_brief(item: Item) -> bool:
    return any(action.kind == "handoff" and action.text is None for action in item.actions)


def is_masked(item: Item) -> bool:
    """Says whether its words may be stored. The owner's own screen can show a doubtful value in a pin."""
    from ..core.secrets import mask

    of_actions = (text for each in item.actions if each.is_answer for text in (each.label, each.text or ""))
    return all(
        mask(text) == text for text in {item.title, item.detail, *item.reasons, *item.choices, *of_actions}
    )


def _encode_item(item: Item) -> dict[str, Any]:
    """Leaves out a brief, which quotes a chat at length, and the unmasked text that the gate judges."""
    origin = item.provenance
    is_partial = origin.is_partial or bool(origin.texts) or origin.detail is not None
    return _fields(
        item,
        actions=[
            _fields(each, text=None) if each.kind == "handoff" else _fields(each) for each in item.actions
        ],
        provenance=_fields(origin, texts=(), detail=None, is_partial=is_partial),
    )


def _decode_item(stored: dict[str, Any]) -> Item:
    actions = tuple(_record(Action, each) for each in stored["actions"])
    return _record(Item, stored, actions=actions, provenance=_record(Provenance, stored["provenance"]))


def _fields(record: Record, **instead: object) -> dict[str, Any]:
    defaults = _DEFAULTS[type(record)]
    return {name: value for name, value in (vars(record) | instead).items() if value != defaults[name]}


def _record(kind: type[Record], stored: dict[str, Any], **instead: object) -> Record:
    values: dict[str, Any] = {name: _tuples(value) for name, value in stored.items() if name not in instead}
    values |= instead
    return kind(**values)


def _tuples(value: object) -> object:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value
