"""Gathers the recent chats of every profile that pass the privacy rules."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from ...core.errors import LooseEndsError
from ...core.secrets import excerpt
from ...hermes.chats import chat_reader, likely_turns, running_turns
from ...hermes.chats.chat_reader import Chat
from ...hermes.homes import Profile
from ..models import CitedChat, Withheld
from ..other_features import OtherFeatures
from ..privacy.chat_filter import Verdict
from ..privacy.privacy_filter import PrivacyFilter
from ..settings import CARD_DAYS, Settings
from . import recent_chats
from .chat_outlines import RecentChat
from .recent_chats import Judged

TITLE_LENGTH = 60


@dataclass(frozen=True)
class Gathered:
    # Newest first.
    chats: list[RecentChat]
    stores_read: int
    stores_failed: int
    # For the cards on this machine. Naming one would mean reading it, so that waits until it is asked for.
    withheld: list[tuple[RecentChat, Verdict]] = field(default_factory=list)


def for_rule_cards(
    profiles: list[Profile], features: OtherFeatures, privacy: PrivacyFilter, now: float, whole_home: bool
) -> Gathered:
    """Keeps the chats that could not be checked, since these cards stay on the machine."""
    since = now - (privacy.settings.card_days or CARD_DAYS) * 86400
    withheld: list[tuple[RecentChat, Verdict]] = []

    def read(profile: Profile) -> Iterator[RecentChat]:
        judged = recent_chats.read_cached(
            profile, privacy, features.thread_parents(profile), since, whole_home
        )
        for chat, verdict in judged:
            if verdict is None or verdict.rule == "unchecked":
                yield chat
            else:
                withheld.append((chat, verdict))

    return replace(_gather(profiles, features, privacy, read), withheld=withheld)


def for_model(
    profiles: list[Profile], features: OtherFeatures, privacy: PrivacyFilter, now: float
) -> Gathered:
    """Reads afresh, and no more of a profile's chats than could be sent."""
    since = now - privacy.settings.chat_window_days * 86400

    def read(profile: Profile) -> Iterator[RecentChat]:
        judged = recent_chats.read_afresh(profile, privacy, features.thread_parents(profile), since)
        return islice(_allowed(judged, privacy), privacy.settings.max_chats)

    return _gather(profiles, features, privacy, read)


def fair_share(newest_first: list[RecentChat], settings: Settings) -> list[RecentChat]:
    """Picks at most `max_chats`, so that one busy profile cannot crowd out the others."""
    seen: dict[str, int] = {}
    claims = []
    for chat in newest_first:
        place = seen[chat.profile] = seen.get(chat.profile, 0) + 1
        claims.append(0 if place == 1 else 1 if place <= settings.chats_per_profile else 2)
    chosen = sorted(range(len(newest_first)), key=claims.__getitem__)[: settings.max_chats]
    return [newest_first[index] for index in sorted(chosen)]


def title_of(chat: Chat) -> str:
    return excerpt(chat.title.strip() or chat.transcript.opening, TITLE_LENGTH) or "Untitled chat"


def cite(chat: Chat) -> CitedChat:
    return CitedChat("chat", chat.lineage[0], title_of(chat), chat.profile, excerpt(chat.source, 40))


def _gather(
    profiles: list[Profile],
    features: OtherFeatures,
    privacy: PrivacyFilter,
    read: Callable[[Profile], Iterator[RecentChat]],
) -> Gathered:
    kept: list[RecentChat] = []
    stores_read = failed = 0
    for profile in profiles:
        if profile.name in privacy.settings.exclude_profiles:
            privacy.withheld.append(Withheld("profile", profile.name, None, "exclude_profiles", profile.name))
            continue
        try:
            # A chat in the middle of a turn has not stopped, though its transcript reads as if it had.
            running, listed = running_turns.chats(profile), list(read(profile))
            if running is None:
                broken_off = [chat for chat in listed if chat.stop]
                running = features.waiting_chats(profile) | likely_turns.among(profile, broken_off)
            kept += [chat for chat in listed if running.isdisjoint(chat.lineage)]
            stores_read += chat_reader.has_store(profile)
        except LooseEndsError as error:
            privacy.report(profile.name, error)
            failed += 1
    for chat in kept:
        if what := chat.unreadable:
            detail = (
                f"A recent chat holds {what} in a form that Loose Ends does not know, so it may be missing "
                "here. Update Loose Ends."
            )
            privacy.report(chat.profile, LooseEndsError("CHAT_SHAPE_UNKNOWN", detail))
    return Gathered(sorted(kept, key=lambda chat: -chat.moved_at), stores_read, failed)


def _allowed(judged: Iterable[Judged], privacy: PrivacyFilter) -> Iterator[RecentChat]:
    for chat, verdict in judged:
        if verdict is None:
            yield chat
        else:
            privacy.withheld.append(Withheld("chat", title_of(chat), chat.profile, *verdict))
