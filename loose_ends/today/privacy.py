"""Today as it may leave the machine: what the gate lets through, and rows that only count the rest."""

from dataclasses import replace

from ..actions import reading
from ..actions.path import Receipt
from ..core.details import Block, Detail, DiffBlock, FactsBlock, LogBlock
from ..core.items import Hidden, Item, Provenance, SourceError
from ..core.text import count
from ..hermes import config
from ..outbound.gate import ALONE, NO_CONSENT, Gate
from ..sources import Source
from . import details, numbers, ranking, service
from .models import Row, Today
from .replies import HiddenByExclusions
from .service import Sources
from .store import of_members

_COMMAND = "hermes loose-ends"


def released(gate: Gate, today: Today, sources: Sources) -> Today:
    if gate.channel == "screen":
        return today
    awake, kept = _rows(gate, today.items, sources)
    excluded = [item for item in kept if gate.objection(item, _provenance(sources, item)) != NO_CONSENT]
    stand_ins = _stand_ins(excluded, [item for item in kept if item not in excluded], gate.rules.feature)
    rows = sorted([*awake, *ranking.rows(stand_ins)], key=lambda row: ranking.SECTIONS.index(row.section))
    until = {each: row.snoozed_until for row in today.snoozed for each in (row.id, *row.related)}
    snoozed = [replace(row, snoozed_until=until[row.id]) for row in _rows(gate, today.snoozed, sources)[0]]
    errors = [_error(gate, sources, error) for error in today.errors]
    return replace(
        today, items=rows, counts=service.counts(rows), errors=errors, withheld=len(excluded), snoozed=snoozed
    )


def released_row(gate: Gate, today: Today, row: Row, sources: Sources) -> list[Row]:
    """Gives what may leave of one row. Judging all the others too would take most of a reply's time."""
    items, snoozed = ([], [row]) if row.snoozed_until else ([row], [])
    alone = released(gate, replace(today, items=items, snoozed=snoozed, errors=[]), sources)
    return alone.items + alone.snoozed


def released_blocks(
    gate: Gate, sources: Sources, item: Item, detail: Detail | None = None
) -> list[Block] | None:
    """Gives the detail of a row that has passed, or None if the detail has to stay.

    Logs and diffs leave as empty blocks.
    """
    source = details.source_of(sources, item)
    if source.privacy != "details" or item.provenance.quotes_output:
        return None
    detail = detail or reading.describe(gate.profile, source, item)
    blocks = [_without_what_stays(gate, each) for each in detail.blocks]
    return gate.release(blocks, _provenance(sources, item))


def released_receipt(gate: Gate, sources: Sources, receipt: Receipt) -> str | None:
    """Releases what a receipt says, without its title. It can quote an option or an answer."""
    origin = _provenance(sources, receipt.item) if receipt.item else ALONE
    return gate.release(receipt.said, replace(origin, needs_consent=False))


def _without_what_stays(gate: Gate, block: Block) -> Block:
    if isinstance(block, FactsBlock) and gate.channel == "model":
        return replace(block, facts=[each for each in block.facts if not each.is_kept_from_agents])
    return type(block)(None, "") if isinstance(block, LogBlock | DiffBlock) else block


def hidden(gate: Gate, sources: Sources) -> HiddenByExclusions:
    switched_on = [each for each in sources if config.is_surely_on(gate.profile, each.name)]
    found = service.collect(gate.profile, switched_on, "everything")
    items = [item for listing in found.values() for item in listing.items]
    matches = ((item, gate.objection(item, _provenance(sources, item))) for item in items)
    rows = [
        Hidden(item.title, item.owner, *match) for item, match in matches if match and match != NO_CONSENT
    ]
    namers = (each.list_items(gate.profile).list_hidden for each in switched_on if found[each.name].withheld)
    return HiddenByExclusions([chat for name in namers if name for chat in name()], rows)


def _rows(gate: Gate, rows: list[Row], sources: Sources) -> tuple[list[Row], list[Item]]:
    """Gives the rows that leave, and the items that are kept back.

    The rows are joined anew, since a lead may be kept back and its parts not.
    """
    items = [item for row in rows for item in ranking.items_of(row)]
    passed = gate.each(items, lambda item: _provenance(sources, item))
    ids = {item.id for item in passed}
    return numbers.numbered(gate.profile, ranking.rows(passed), []), [
        each for each in items if each.id not in ids
    ]


def _provenance(sources: Sources, item: Item) -> Provenance:
    needs_consent = item.provenance.needs_consent or _needs_consent(details.source_of(sources, item))
    return replace(item.provenance, owner=item.owner, needs_consent=needs_consent)


def _needs_consent(source: Source) -> bool:
    return source.privacy == "needs_consent"


def _error(gate: Gate, sources: Sources, error: SourceError) -> SourceError:
    needs_consent = any(_needs_consent(each) for each in sources if each.name == error.feature)
    passed = gate.release(error, Provenance(error.owner, needs_consent=needs_consent))
    return passed or replace(error, owner=None, detail=f"For the cause, run: {_COMMAND}")


def _stand_ins(excluded: list[Item], unconsented: list[Item], feature: str) -> list[Item]:
    """Makes rows that stand for the hidden ones, with none of their words.

    Without the first, a digest would be silent about a hidden row that needs the user.
    """
    stand_ins = []
    if urgent := [each for each in (*excluded, *unconsented) if each.section == "needs_you"]:
        title = "1 hidden row needs you" if len(urgent) == 1 else f"{len(urgent):,} hidden rows need you"
        detail = f"Your privacy settings keep the words on your machine. Run: {_COMMAND}"
        since = min(each.since for each in urgent)
        revision = of_members(urgent)
        stand_ins.append(
            Item("today:hidden", "today", "needs_you", None, title, detail, since, (), revision=revision)
        )
    if others := [each for each in unconsented if each.section != "needs_you"]:
        title = f"{count(sum(each.count for each in others), 'card')} to pick up"
        detail = f"Cards show here once {feature.title()} has your consent. To see them now, run: {_COMMAND}"
        since = max(each.since for each in others)
        stand_ins.append(
            Item(f"{feature}:withheld", feature, "pick_up", None, title, detail, since, (), is_summary=True)
        )
    return stand_ins
