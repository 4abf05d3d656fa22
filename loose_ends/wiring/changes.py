"""The files in which each feature's rows would show a change, which makes looking for one cheap."""

from contextlib import suppress
from functools import lru_cache

from ..core import stamps
from ..core.errors import LooseEndsError
from ..core.stamps import Stamp
from ..hermes import approvals, config, homes, kanban, state_db
from ..hermes.homes import Profile


def by_feature(own: Profile) -> dict[str, Stamp]:
    profiles, boards = [own], []
    with suppress(LooseEndsError):  # Today names these faults.
        profiles = homes.all_profiles(own)
        boards = [file for board in kanban.boards(own).values() for file in stamps.database(board.path)]
    data = str(own.data_folder)
    ours = {name: stamps.database(f"{data}/{name}.db") for name in ("today", *config.FEATURES)}
    configs, chats, queues = _files_of(tuple(profiles))
    watched = {
        "about": configs,
        "corkboard": boards,
        "pickup": chats + ours["projects"] + configs,
        "pending": queues + configs,
        "study": configs,
    }
    return {name: stamps.of(ours.get(name, []) + watched.get(name, [])) for name in ours | watched}


@lru_cache(maxsize=8)
def _files_of(profiles: tuple[Profile, ...]) -> tuple[list[str], list[str], list[str]]:
    """Kept, since making the paths would cost a poll more than looking at them."""
    queues = [approvals.queue_folder(each, name) for each in profiles for name in approvals.SUBSYSTEMS]
    return (
        [str(config.path_of(each)) for each in profiles],
        [file for each in profiles for file in stamps.database(state_db.path_of(each))],
        sorted({str(folder) for queue in queues for folder in (queue, queue.parent)}),
    )
