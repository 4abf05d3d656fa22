"""Hands Today its sources."""

from functools import partial

from ..core.errors import as_known
from ..core.hooks import tool_result
from ..core.items import Contribution
from ..core.text import inert
from ..corkboard import items as corkboard
from ..hermes import homes
from ..hermes.homes import Profile
from ..install import replaced
from ..pending import items as pending
from ..pickup import items as pickup
from ..pickup import outbound
from ..projects import items as projects
from ..study import items as study
from ..today import memory, printing, service, tools
from ..today.models import Today
from . import changes, links

SOURCES: dict[str, service.Source] = {
    "corkboard": corkboard.contribute,
    "projects": projects.contribute,
    "pickup": pickup.contribute,
    "pending": pending.contribute,
    "study": study.contribute,
}


def read(profile: Profile) -> Today:
    links.join()
    return service.arrange(profile, service.collect(profile, SOURCES))


def read_in_server(profile: Profile) -> Today:
    """A server lives on, so it can remember, and look again while nobody waits."""
    now, sources = changes.by_feature(profile), SOURCES | {"projects": projects.contribute_and_refresh}
    remembering = {name: partial(memory.recall, name, now[name], source) for name, source in sources.items()}
    return service.arrange(profile, service.collect(profile, remembering))


def read_for_outside(profile: Profile) -> Today:
    """For a chat, a model or a digest. It may leave the machine, so Pickup's privacy rules apply."""
    has_slash_command = "corkboard" not in replaced.enabled(profile)

    def screen(joined: Contribution) -> Contribution:
        passed = outbound.screen(profile, joined)
        return corkboard.with_slash_commands(passed) if has_slash_command else passed

    return service.screened(read(profile), screen)


def for_chat(arguments: str) -> str:
    if arguments.strip().lower() not in ("", "today"):
        return "/loose-ends takes no arguments. For more, run: hermes loose-ends --help"
    try:
        return printing.to_chat(read_for_outside(homes.current()))
    except Exception as fault:
        return f"Loose Ends cannot show Today here. {inert(as_known(fault).detail)}"


def for_agent(arguments: object) -> str:
    section = arguments.get("section") if isinstance(arguments, dict) else None
    return tool_result(lambda: tools.answer(read_for_outside(homes.current()), section), if_done={})
