"""Recent chats from every profile that pass the privacy rules."""

import os
from dataclasses import dataclass
from itertools import islice

from ..core.errors import LooseEndsError
from ..core.secrets import excerpt
from ..hermes import chats
from ..hermes.chats import Chat
from ..hermes.homes import Profile
from .models import CitedChat, Withheld
from .privacy_filter import PrivacyFilter
from .settings import Settings, is_folder

# For each profile.
MAX_EXAMINED = 200
TITLE_LENGTH = 60


@dataclass(frozen=True)
class Gathered:
    # Newest first. Their text is raw: whatever shows or sends it takes an `excerpt`.
    chats: list[Chat]
    stores_read: int
    stores_failed: int


def gather(profiles: list[Profile], privacy: PrivacyFilter, now: float, most: int = MAX_EXAMINED) -> Gathered:
    since = now - privacy.settings.chat_window_days * 86400
    kept: list[Chat] = []
    read = failed = 0
    for profile in profiles:
        if profile.name in privacy.settings.exclude_profiles:
            privacy.withheld.append(Withheld("profile", profile.name, None, "exclude_profiles", profile.name))
            continue
        try:
            examined = islice(chats.recent(profile, since), MAX_EXAMINED)
            kept += list(islice((chat for chat in examined if admits(chat, privacy)), most))
            read += chats.has_store(profile)
        except LooseEndsError as error:
            privacy.report(profile.name, error)
            failed += 1
    for chat in kept:
        if what := chat.transcript.unreadable:
            detail = (
                f"A recent chat holds {what} in a form that Loose Ends does not know, so it may be missing "
                "here. Update Loose Ends."
            )
            privacy.report(chat.profile, LooseEndsError("CHAT_SHAPE_UNKNOWN", detail))
    return Gathered(sorted(kept, key=lambda chat: -chat.moved_at), read, failed)


def fair_share(newest_first: list[Chat], settings: Settings) -> list[Chat]:
    """At most `max_chats`, chosen so that one busy profile cannot crowd out the others."""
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


def admits(chat: Chat, privacy: PrivacyFilter) -> bool:
    skipped = next((each for each in chat.lineage if each in privacy.settings.skip_sessions), None)
    if skipped:
        privacy.withheld.append(Withheld("chat", title_of(chat), chat.profile, "skip_sessions", skipped))
        return False
    if match := _excluded_by(chat, privacy):
        privacy.withheld.append(Withheld("chat", title_of(chat), chat.profile, "exclude", match))
        return False
    # These can be megabytes, and have now done their job.
    chat.transcript.trail.clear()
    chat.transcript.touched.clear()
    return True


def _excluded_by(chat: Chat, privacy: PrivacyFilter) -> str | None:
    said = chat.transcript
    texts = [chat.title, said.last_reply, said.earlier_reply, said.question, *said.trail]
    texts += [text for text, _ in said.steps]
    texts += [path if is_folder(path) else os.path.normpath(f"{chat.cwd}/{path}") for path in said.touched]
    if not chat.cwd:
        return privacy.exclusions.match(*texts)
    return privacy.exclusions.seen_from(chat.cwd).match(*texts) or privacy.exclusions.match_path(chat.cwd)
