"""The files in which each feature's rows would show a change, which makes looking for one cheap."""

from contextlib import suppress

from ..core import stamps
from ..core.errors import LooseEndsError
from ..core.stamps import Stamp
from ..hermes import homes, kanban
from ..hermes.homes import Profile


def by_feature(own: Profile) -> dict[str, Stamp]:
    homes_of_all, boards = [str(own.home)], []
    with suppress(LooseEndsError):  # Today names these faults.
        homes_of_all = [str(each.home) for each in homes.all_profiles(own)]
        boards = [file for board in kanban.boards(own).values() for file in stamps.database(board.path)]
    data = str(own.data_folder)
    ours = {
        name: stamps.database(f"{data}/{name}.db")
        for name in ("today", "corkboard", "projects", "pickup", "pending", "study")
    }
    configs = [f"{home}/config.yaml" for home in homes_of_all]
    chats = [file for home in homes_of_all for file in stamps.database(f"{home}/state.db")]
    queues = [f"{home}/pending{queue}" for home in homes_of_all for queue in ("", "/memory", "/skills")]
    watched = {
        "about": configs,
        "corkboard": boards,
        "pickup": chats + ours["projects"] + configs,
        "pending": queues + configs,
        "study": configs,
    }
    return {name: stamps.of(ours.get(name, []) + watched.get(name, [])) for name in ours | watched}
