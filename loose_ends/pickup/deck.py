"""Chooses which cards show, and dismisses and restores them."""

import time
from pathlib import Path

from ..core.errors import InvalidInputError, LooseEndsError
from ..core.items import SourceError
from ..core.text import one_line
from ..hermes.homes import Profile
from . import evidence, folders, lineup, store
from .evidence import Evidence
from .lineup import Entry
from .models import Deck, Dismissal, ResumeCard
from .present import present
from .settings import is_folder

MAX_MORE = 30


def read(profile: Profile, project: str | None = None, more: int = MAX_MORE) -> Deck:
    """`project` keeps the work in one folder. `more` is how many cards to write beyond the top ones."""
    state, folder = store.load(profile), _folder(project)
    found, entries = lineup.build(profile, state, folder)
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
    return Deck(
        cards=[present(entry, project) for entry in shown[:limit]],
        more=[present(entry, project) for entry in shown[limit : limit + more]],
        dismissed=[present(entry, project) for entry in dismissed[:more]],
        withheld_chats=sum(each.kind == "chat" for each in found.screen.withheld),
        errors=errors,
    )


def card(profile: Profile, card_id: str, project: str | None = None) -> ResumeCard:
    return present(_find(profile, card_id, project), project)


def dismiss(profile: Profile, card_id: str, project: str | None = None) -> Dismissal:
    entry = _find(profile, card_id, project)
    store.dismiss(profile, entry.keys, max(time.time(), entry.moved_at))
    return Dismissal(entry.id, dismissed=True)


def restore(profile: Profile, card_id: str, project: str | None = None) -> Dismissal:
    entry = _find(profile, card_id, project)
    store.restore(profile, entry.keys)
    return Dismissal(entry.id, dismissed=False)


def _find(profile: Profile, card_id: str, project: str | None) -> Entry:
    _, entries = lineup.build(profile, store.load(profile), _folder(project))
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
