"""Chooses which cards show, and dismisses and restores them."""

import time
from pathlib import Path
from typing import NamedTuple

from ..core.errors import InvalidInputError, LooseEndsError
from ..core.items import SourceError
from ..core.text import one_line
from ..hermes.homes import Profile
from . import evidence, folders, lineup, store
from .evidence import Evidence
from .lineup import Entry
from .models import Deck, Dismissal, ResumeCard, Withheld
from .present import present
from .settings import is_folder
from .watching import Watching

MAX_MORE = 30


class Choice(NamedTuple):
    # The first `limit` are the top cards.
    shown: list[Entry]
    limit: int
    dismissed: list[Entry]
    everything: list[Entry]
    withheld_chats: list[Withheld]
    errors: list[SourceError]


def read(profile: Profile, watching: Watching, project: str | None = None) -> Deck:
    """`project` keeps the work in one folder."""
    chosen = choose(profile, watching, project)
    cards = [present(entry, project) for entry in chosen.shown[: chosen.limit + MAX_MORE]]
    return Deck(
        cards=cards[: chosen.limit],
        more=cards[chosen.limit :],
        dismissed=[present(entry, project) for entry in chosen.dismissed[:MAX_MORE]],
        withheld_chats=len(chosen.withheld_chats),
        errors=chosen.errors,
    )


def choose(
    profile: Profile, watching: Watching, project: str | None = None, reuse_git: bool = False
) -> Choice:
    state, folder = store.load(profile), _folder(project)
    found, entries = lineup.build(profile, watching, state, folder, reuse_git)
    if folder:
        entries = [entry for entry in entries if _is_in(folder, entry, found)]
    limit = state.settings.max_cards
    unfinished = [entry for entry in entries if entry.is_open]
    # Finished chats only fill empty places, and a dismissal frees none: else the list could never be emptied.
    made_at = (state.model_cards.made_at or 0) if any(entry.model_card for entry in entries) else 0
    finished = [entry for entry in entries if not entry.is_open and entry.moved_at > made_at]
    finished.sort(key=lambda entry: -entry.moved_at)
    shown: list[Entry] = []
    dismissed: list[Entry] = []
    for entry in unfinished + finished[: max(limit - len(unfinished), 0)]:
        (dismissed if entry.moved_at <= state.dismissals.get(entry.keys[0], -1) else shown).append(entry)
    errors = found.screen.errors
    if state.invalid:
        errors = [SourceError.of("pickup", None, store.settings_error(state.invalid)), *errors]
    withheld_chats = [each for each in found.screen.withheld if each.kind == "chat"]
    return Choice(shown, limit, dismissed, entries, withheld_chats, errors)


def card(profile: Profile, watching: Watching, card_id: str, project: str | None = None) -> ResumeCard:
    return present(find(profile, watching, card_id, project), project)


def dismiss(profile: Profile, watching: Watching, card_id: str, project: str | None = None) -> Dismissal:
    entry = find(profile, watching, card_id, project)
    store.dismiss(profile, entry.keys, max(time.time(), entry.moved_at))
    return Dismissal(entry.id, dismissed=True)


def restore(profile: Profile, watching: Watching, card_id: str, project: str | None = None) -> Dismissal:
    entry = find(profile, watching, card_id, project)
    store.restore(profile, entry.keys)
    return Dismissal(entry.id, dismissed=False)


def find(
    profile: Profile, watching: Watching, card_id: str, project: str | None = None, reuse_git: bool = False
) -> Entry:
    _, entries = lineup.build(profile, watching, store.load(profile), _folder(project), reuse_git)
    for entry in entries:
        if entry.id == card_id.removeprefix("pickup:"):
            return entry
    detail = f"No card has the id “{one_line(card_id, 40)}”. List the cards again to see their ids."
    raise LooseEndsError("CARD_NOT_FOUND", detail, 404)


def _folder(project: str | None) -> Path | None:
    if not project:
        return None
    if not is_folder(project) or "\0" in project or len(project) > 4096:
        raise InvalidInputError({"project": "must be an absolute path, or start with ~/"})
    return folders.project_holding(project) or folders.real(project)


def _is_in(folder: Path, entry: Entry, found: Evidence) -> bool:
    paths = (
        [Path(item.ref) for item in entry.model_card.items if item.kind != "chat"] if entry.model_card else []
    )
    if entry.work and entry.work.project:
        paths.append(entry.work.project.path)
    if entry.work and (chat := entry.work.chat):
        paths += [project.path for project in found.links[evidence.chat_key(chat)]]
        paths += filter(None, [folders.real(chat.cwd)])
    return any(path.is_relative_to(folder) for path in paths)
