"""Keeps what ranking needs to know of each recent chat: ids, folders, times and verdicts, but no words."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from ...core import cache_files
from ...core.freshness import Basis
from ...hermes.chats import chat_reader
from ...hermes.chats.chat_reader import Chat
from ...hermes.homes import Profile
from ..judging import openness
from ..judging.openness import Kind
from ..privacy.chat_filter import Examined, Verdict
from . import folders


@dataclass(frozen=True)
class RecentChat(Chat):
    """A chat that can be ranked unread. Its transcript is read when it is first asked for."""

    read_at: float
    # Why its work looks unfinished, the surest first.
    signs: tuple[Kind, ...]
    # The repositories that it named lately, the latest first.
    repositories: tuple[str, ...]


class Outlines(NamedTuple):
    """One reading of a profile's chats."""

    basis: Basis
    # A mark of the side threads that it followed.
    threads: str
    # By the id of each chat's latest session.
    examined: dict[str, Examined]
    recent: list[tuple[RecentChat, Verdict | None]]
    # Older chats that ended well, and that did not, each with the time of its last message.
    finished: set[tuple[str, float]]
    unfinished: set[tuple[str, float]]


# By home: what they were read under, and the outlines.
_kept: dict[Path, tuple[object, Outlines]] = {}


def outlined(chat: Chat, read_at: float, whole_home: bool) -> RecentChat:
    signs = tuple(sign.kind for sign in openness.signs(chat.unmasked))
    named = tuple(map(str, folders.mentioned_repositories(chat))) if whole_home else ()
    return RecentChat(**vars(chat), read_at=read_at, signs=signs, repositories=named)


def load(profile: Profile, context: object) -> Outlines:
    """Gives those that were last read in that context, by any process, or else none."""
    if (kept := _kept.get(profile.home)) and kept[0] == context:
        return kept[1]
    stored = cache_files.load(profile.data_folder, _name(profile), (profile.home, context))
    # Another build of this release may have written other fields.
    with suppress(TypeError, KeyError, ValueError):
        basis, threads, examined, recent, finished, unfinished = stored
        known = {tip: _examined(profile, *each) for tip, each in examined.items()}
        listed = [(known[tip].chat, _verdict(verdict)) for tip, verdict in recent]
        older = [set(map(tuple, each)) for each in (finished, unfinished)]
        _kept[profile.home] = context, Outlines(Basis(**basis), threads, known, listed, *older)  # type: ignore[arg-type]
        return _kept[profile.home][1]
    return Outlines(Basis(0), "", {}, [], set(), set())


def save(profile: Profile, context: object, found: Outlines) -> None:
    _kept[profile.home] = context, found
    # An ancestor that was read only for its verdict has no outline, and is read again.
    examined = {
        tip: _stored(each) for tip, each in found.examined.items() if isinstance(each.chat, RecentChat)
    }
    recent = [(chat.lineage[0], verdict) for chat, verdict in found.recent]
    stored = vars(found.basis), found.threads, examined, recent, list(found.finished), list(found.unfinished)
    cache_files.save(profile.data_folder, _name(profile), (profile.home, context), stored)


def _name(profile: Profile) -> str:
    return f"chats-{profile.name}"


def _stored(examined: Examined) -> tuple[object, ...]:
    outline = {name: value for name, value in vars(examined.chat).items() if name != "read"}
    if examined.verdict and examined.verdict.rule == "exclude":
        outline |= {"cwd": "", "repositories": ()}
    return examined.fingerprint, examined.verdict, examined.parents, outline


def _examined(
    profile: Profile, fingerprint: str, verdict: Any, parents: Any, outline: dict[str, Any]
) -> Examined:
    outline |= {name: tuple(outline[name]) for name in ("lineage", "signs", "repositories")}
    chat = RecentChat(
        **outline, read=cache(partial(chat_reader.transcript_of, profile, outline["lineage"][0]))
    )
    return Examined(fingerprint, chat.read_at, chat, _verdict(verdict), list(map(tuple, parents)))


def _verdict(stored: Any) -> Verdict | None:
    return Verdict(*stored) if stored else None
