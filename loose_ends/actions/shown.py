"""What each terminal, each chat and the page last showed of an item."""

import json
import time
from collections.abc import Container, Iterable
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ..core.errors import LooseEndsError
from ..core.items import NO_NEWS, Item, Revision
from ..core.text import hashed
from ..hermes.homes import Profile
from .callers import DIGEST, OF_SCRIPT, Caller
from .store import ROWS

if TYPE_CHECKING:
    from ..core.details import Detail

# Far longer than anyone leaves a message unanswered.
KEPT_DAYS = 365
# What a refusal shows counts only after this long, or a message that was sent twice would pass unread.
READING_SECONDS = 3.0
# In place of the mark of words so long that a list may have cut them.
_MAY_BE_CUT, _NEVER_CUT = "cut", 70


class Sighting(NamedTuple):
    """An item that is no question, as its own feature has shown it."""

    id: str
    revision: Revision


class Record(NamedTuple):
    """What is known to have been shown of one item, compared with how it is now."""

    # At the caller's own place.
    is_current: bool
    # The caller's place last showed it otherwise.
    is_outdated: bool
    # Some place, the caller's or another, last showed it otherwise.
    was_different: bool
    # The `mark_of` each detail that the caller's place showed with this revision.
    details: list[str]
    # Those last shown with any revision: at the caller's place, or if it has shown none, at the others.
    details_in_mind: list[str]
    # What the caller's place last showed differs in a part that no list shows.
    has_unlisted_change: bool = False


class _Marks(NamedTuple):
    revision: str
    words: str | None
    # All of its own words were shown, and not only its line in a list.
    in_full: bool = False
    # The mark of the detail that was last shown. It outlasts lists and revisions.
    detail: str | None = None
    is_question: bool = False

    @classmethod
    def of(cls, item: Item | Sighting, in_full: bool = False, detail: str | None = None) -> "_Marks":
        return cls(_mark(item), _words(item), in_full, detail, _is_question(item))


def remember(
    profile: Profile,
    caller: Caller,
    items: Iterable[Item | Sighting],
    in_full: bool = False,
    cut: Container[str] = (),
) -> None:
    """Notes that these were shown, in a list unless `in_full`. `cut` has those that a narrow window cut."""
    if not (in_full or caller == DIGEST):
        # Nearly all of a list is as it was, and marking its words would be half of a warm reading.
        with suppress(LooseEndsError), ROWS.read(profile.data_folder) as db:
            query = "SELECT id, revision FROM shown_at WHERE place = ?"
            known = dict(db.execute(query, (place_of(profile, caller) + caller.views[0],)).fetchall())
            items = [item for item in items if known.get(item.id) != _mark(item)]
    marks = {item.id: _Marks.of(item, in_full) for item in items}
    for key in (each for each in marks if each in cut):
        marks[key] = marks[key]._replace(words=_MAY_BE_CUT)
    _remember(profile, caller, marks)


def remember_detail(profile: Profile, caller: Caller, item: Item, detail: "Detail") -> None:
    _remember(profile, caller, {item.id: _Marks.of(item, True, mark_of(item, detail))})


def carry_over(profile: Profile, caller: Caller, item: Item) -> None:
    """Notes an item that only the caller's own action has changed, which is no news to them."""
    _remember(profile, caller, {item.id: _Marks.of(item)}, is_own_change=True)


def mark_of(item: Item, detail: "Detail") -> str:
    """Covers all that the owner decides by: each block, and each action with its warning."""
    blocks = [each for each in detail.blocks if not getattr(each, "is_live", False)]
    return hashed(item.title, blocks, detail.actions, item.actions)


def read(profile: Profile, caller: Caller, item: Item, part: int | None = None) -> Record:
    """Reads what has been shown of an item. With `part`, only that part of the revision is compared."""
    with ROWS.read(profile.data_folder) as db:
        rows = db.execute("SELECT * FROM shown_at WHERE id = ?", (item.id,)).fetchall()
    current = {row["place"]: row for row in rows if is_same(row["revision"], _mark(item), part)}
    places = [place_of(profile, caller) + view for view in caller.views]
    now = time.time()
    unread = [row["place"] for row in rows if now < row["at"] <= now + READING_SECONDS]
    if set(unread) & set(places):
        return Record(False, True, True, [], [])
    here = [current[place] for place in places if place in current]
    earlier = [row for row in rows if row["place"] in places and row["place"] not in current]
    told = current.get(place_of(profile, DIGEST)) if caller.door == "chat" else None
    is_current = bool(here or (told and _was_delivered(profile, told["at"])))
    # Whoever read a question's detail anywhere still has it in mind, until they have read the new one.
    if _is_question(item) and not any(row["in_full"] for row in current.values()):
        read_before = (row for row in rows if row["in_full"])
        is_current = is_current and not any(
            _may_look_alike(row["words"], _words(item)) for row in read_before
        )
    details = [row["detail"] for row in here if row["detail"] and row["in_full"]]
    opened = {row["place"]: row["detail"] for row in rows if row["detail"] and row["place"] not in unread}
    in_mind = [opened[place] for place in places if place in opened] or list(opened.values())
    is_unlisted = any(_unlisted_part(row["revision"]) != _unlisted_part(_mark(item)) for row in earlier)
    is_current = is_current and bool(here or not is_unlisted)
    is_outdated, was_different = bool(earlier) and not is_current, len(current) < len(rows)
    return Record(is_current, is_outdated, was_different, details, in_mind, is_unlisted)


def is_same(seen: str, present: str, part: int | None) -> bool:
    return seen == present or (
        part is not None and seen.split("+")[part : part + 1] == [present.split("+")[part]]
    )


def place_of(profile: Profile, caller: Caller) -> str:
    """Gives the key of the caller's place. Each profile has its own chats, whose ids can name a person."""
    return hashed(profile.name, caller.place) if caller.door == "chat" else f"{caller.door}:{caller.place}"


def _remember(profile: Profile, caller: Caller, now: dict[str, _Marks], is_own_change: bool = False) -> None:
    """Stores the marks of what the caller was shown.

    What an agent reads, the owner has not. A full disk must not cost the list.
    """
    if caller.is_agent or not now:
        return
    place = place_of(profile, caller) + caller.views[0]
    with suppress(LooseEndsError):
        with ROWS.read(profile.data_folder) as db:
            query = """SELECT id, revision, words, in_full, detail FROM shown_at
                       WHERE place = ? AND id IN (SELECT value FROM json_each(?))"""
            before = {
                key: _Marks(*marks) for key, *marks in db.execute(query, (place, json.dumps(list(now))))
            }
        news = {key: new for key in now if (new := _news(before.get(key), now[key], caller, is_own_change))}
        if not news:
            return
        at = time.time() + (READING_SECONDS if caller.is_refused else 0)
        with ROWS.write(profile.data_folder) as db:
            expiry = "DELETE FROM shown_at WHERE at < iif(instr(place, ?), ?, ?)"
            db.execute(expiry, (OF_SCRIPT, at - 86400, at - KEPT_DAYS * 86400))
            rows = [
                (key, place, each.revision, at, each.detail, each.words, each.in_full)
                for key, each in news.items()
            ]
            db.executemany("REPLACE INTO shown_at VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


def _news(before: _Marks | None, now: _Marks, caller: Caller, is_own_change: bool) -> _Marks | None:
    """Gives the marks to store, if any."""
    if before is None:
        return now
    is_same_revision = before.revision == now.revision
    stays_full = bool(before.in_full and (is_own_change or is_same_revision))
    new = now._replace(in_full=now.in_full or stays_full, detail=now.detail or before.detail)
    if is_same_revision:
        # A digest's time says later whether it was delivered.
        is_news = caller == DIGEST or (new.in_full, new.detail) != (before.in_full, before.detail)
        return new if is_news else None
    # Only a whole detail shows that part, and a chat gets none: there a refusal has to say that it changed.
    is_told = is_own_change or caller.is_refused or (now.in_full and caller.door != "chat")
    if _unlisted_part(before.revision) != _unlisted_part(now.revision) and not is_told:
        return None
    is_hidden = not (now.in_full or is_own_change) and _may_look_alike(before.words, now.words)
    return None if is_hidden and (before.in_full or now.is_question) else new


def _may_look_alike(words_then: str | None, words_now: str | None) -> bool:
    """Says whether a list could have hidden the change between them."""
    return bool(words_then and words_now) and (
        words_then == words_now or _MAY_BE_CUT in (words_then, words_now)
    )


def _is_question(item: Item | Sighting) -> bool:
    return (
        isinstance(item, Item) and item.section != "at_risk" and any(each.is_answer for each in item.actions)
    )


def _was_delivered(profile: Profile, printed_at: float) -> bool:
    from ..hermes.cron import job_records

    with suppress(LooseEndsError):
        jobs = (job for job in job_records.read(profile)[0] if job.script.startswith("loose-ends-digest"))
        return not any(
            (job.delivery_error or job.is_local) and (job.last_run_at or 0) >= printed_at for job in jobs
        )
    return True


def _mark(item: Item | Sighting) -> str:
    return _mark_of_revision(str(item.revision))


@lru_cache(maxsize=4096)
def _mark_of_revision(revision: str) -> str:
    news, *unlisted = revision.split(NO_NEWS, 1)
    return NO_NEWS.join(["+".join(map(hashed, news.split("+"))), *map(hashed, unlisted)])


def _unlisted_part(mark: str) -> str:
    return mark.partition(NO_NEWS)[2]


def _words(item: Item | Sighting) -> str | None:
    """Gives a mark of what a list says of the item.

    A repository's reasons count, since they name its files. Others' tell times, and do not.
    """
    if isinstance(item, Sighting):
        return None
    if item.has_more or max(map(len, (item.title, item.detail, " / ".join(item.options)))) > _NEVER_CUT:
        return _MAY_BE_CUT
    return hashed(item.title, item.detail, item.options, item.reasons if item.section == "at_risk" else ())
