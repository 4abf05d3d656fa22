"""The one filter for a Today that leaves the machine: in a digest, a slash reply or an agent's tool."""

from dataclasses import replace

from ..core.items import Hidden, Item, SourceError, project_key
from ..core.secrets import mask
from ..core.text import count
from ..hermes.homes import Profile
from ..sources import Exclusions
from . import numbers, ranking, service
from .models import HiddenByExclusions, Row, Today
from .service import Sources
from .store import of_members

_COMMAND = "hermes loose-ends"


def filtered(profile: Profile, today: Today, sources: Sources, rules: Exclusions) -> Today:
    """What is awake and may leave. Rows are joined anew, since a lead may be kept back and its parts not."""
    privacy = {source.name: source.privacy for source in sources}
    passed: list[Item] = []
    excluded: list[Item] = []
    unconsented: list[Item] = []
    for item in (each for row in today.items for each in ranking.items_of(row)):
        if _exclusion(item, rules):
            excluded.append(item)
        elif (item.needs_consent or privacy[item.feature] == "needs_consent") and not rules.has_consent:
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


def hidden(profile: Profile, sources: Sources, rules: Exclusions) -> HiddenByExclusions:
    listing = service.collect(profile, sources)
    matches = ((item, _exclusion(item, rules)) for item in listing.items)
    rows = [Hidden(item.title, item.owner, *match) for item, match in matches if match]
    return HiddenByExclusions(list(listing.hidden), rows)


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
