"""The one filter for a Today that leaves the machine: in a digest, a slash reply or an agent's tool."""

from collections.abc import Callable
from dataclasses import replace

from ..core.details import Block, Comment, CommentsBlock, DiffBlock, Fact, FactsBlock, LogBlock, TextBlock
from ..core.items import Hidden, Item, SourceError, project_key
from ..core.secrets import mask
from ..core.text import count
from ..hermes import config, settings
from ..hermes.homes import Profile
from ..sources import Exclusions
from . import numbers, ranking, service, triage
from .models import HiddenByExclusions, Row, Today
from .service import Sources
from .store import of_members

_COMMAND = "hermes loose-ends"


def filtered(
    profile: Profile, today: Today, sources: Sources, rules: Exclusions, shares_titles: bool = False
) -> Today:
    """What is awake and may leave. Rows are joined anew, since a lead may be kept back and its parts not."""
    privacy = {source.name: source.privacy for source in sources}
    passed: list[Item] = []
    excluded: list[Item] = []
    unconsented: list[Item] = []
    for item in (each for row in today.items for each in ranking.items_of(row)):
        if _exclusion(item, rules):
            excluded.append(item)
        elif _lacks_consent(item, privacy[item.feature], rules) and not shares_titles:
            unconsented.append(item)
        else:
            passed.append(item if privacy[item.feature] == "checked" else _masked(item))

    def is_private(error: SourceError) -> bool:
        lacks_consent = privacy.get(error.feature) == "needs_consent" and not rules.has_consent
        return lacks_consent or bool(rules.match_text(error.owner, error.detail))

    errors = [_without_words(each) if is_private(each) else each for each in today.errors]
    rows = numbers.numbered(profile, ranking.rows(passed), [])
    rows = _in_sections(rows, ranking.rows(_stand_ins(excluded, unconsented, rules.feature)))
    return Today(rows, service.counts(rows), errors, len(excluded), [], today.checked)


def for_messages(profile: Profile, today: Today, sources: Sources, rules: Exclusions) -> Today:
    """For the digest and `/le`, which the user reads, and no model. It has the snoozed rows too."""
    shares_titles = config.read_shared(profile, settings.SHARE_CHAT_TITLES)
    awake = filtered(profile, today, sources, rules, shares_titles)
    until = {each: row.snoozed_until for row in today.snoozed for each in (row.id, *row.related)}
    asleep = filtered(profile, replace(today, items=today.snoozed), sources, rules, shares_titles).items
    snoozed = [replace(row, snoozed_until=until[row.id]) for row in asleep if row.id in until]
    rows = [each for row in awake.items for each in _questions_apart(profile, row)]
    return replace(awake, items=_in_sections(rows, []), counts=service.counts(rows), snoozed=snoozed)


def detail_for_messages(
    profile: Profile, row: Row, sources: Sources, rules: Exclusions
) -> list[Block] | None:
    """The blocks of a row that has passed the filter, masked. None if they have to stay."""
    source = next(each for each in sources if each.name == row.feature)
    if not source.shares_detail or _lacks_consent(row, source.privacy, rules):
        return None
    texts: list[str] = []

    def passed(text: str) -> str:
        texts.append(text)
        return mask(text)

    blocks = [_with_words(block, passed) for block in triage.describe(profile, sources, row).blocks]
    return None if rules.match_text(row.owner, *texts) else blocks


def hidden(profile: Profile, sources: Sources, rules: Exclusions) -> HiddenByExclusions:
    listing = service.collect(profile, sources)
    matches = ((item, _exclusion(item, rules)) for item in listing.items)
    rows = [Hidden(item.title, item.owner, *match) for item, match in matches if match]
    return HiddenByExclusions(list(listing.hidden), rows)


def _lacks_consent(item: Item, privacy: str, rules: Exclusions) -> bool:
    return (item.needs_consent or privacy == "needs_consent") and not rules.has_consent


def _questions_apart(profile: Profile, row: Row) -> list[Row]:
    """A question that another item leads gets a number of its own, so that an answer has one meaning."""
    asking = [part for part in row.parts if any(action.is_answer for action in part.actions)]
    if not asking:
        return [row]
    parts = tuple(part for part in row.parts if part not in asking)
    own_rows = numbers.numbered(profile, [ranking.rows([part])[0] for part in asking], [])
    return [replace(row, parts=parts, related=tuple(part.id for part in parts)), *own_rows]


def _with_words(block: Block, change: Callable[[str], str]) -> Block:
    heading = block.heading and change(block.heading)
    if isinstance(block, TextBlock):
        return replace(block, heading=heading, text=change(block.text))
    if isinstance(block, FactsBlock):
        return FactsBlock(heading, [Fact(change(each.label), change(each.value)) for each in block.facts])
    if isinstance(block, CommentsBlock):
        said = [Comment(change(each.author), each.at, change(each.text)) for each in block.comments]
        return CommentsBlock(heading, said)
    return DiffBlock(None, "") if isinstance(block, DiffBlock) else LogBlock(None, "")


def _exclusion(item: Item, rules: Exclusions) -> tuple[str, str] | None:
    folders = [f"{key.partition(':')[2]}/" for key in item.about if key.startswith(project_key(""))]
    in_words = rules.match_text(item.owner, item.title, item.detail, *item.reasons, *folders, *item.options)
    return in_words or next(filter(None, map(rules.match_chat, item.drawn_from)), None)


def _masked(item: Item) -> Item:
    actions = tuple(replace(each, label=mask(each.label)) for each in item.actions)
    reasons = tuple(map(mask, item.reasons))
    return replace(item, title=mask(item.title), detail=mask(item.detail), reasons=reasons, actions=actions)


def _without_words(error: SourceError) -> SourceError:
    return replace(error, owner=None, detail=f"For the cause, run: {_COMMAND}")


def _stand_ins(excluded: list[Item], unconsented: list[Item], feature: str) -> list[Item]:
    """Rows with no words of what they stand for. Without the first, a digest would be silent about it."""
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


def _in_sections(rows: list[Row], stand_ins: list[Row]) -> list[Row]:
    return sorted([*rows, *stand_ins], key=lambda row: ranking.SECTIONS.index(row.section))
