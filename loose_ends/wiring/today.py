"""Hands Today its sources. A new feature adds one line to `SOURCES`."""

from ..core.errors import as_known
from ..corkboard import items as corkboard
from ..hermes import homes
from ..hermes.homes import Profile
from ..pending import items as pending
from ..pickup import items as pickup
from ..pickup import outbound
from ..projects import items as projects
from ..today import printing, service
from ..today.models import Today
from . import links

links.join()

# Each key is also the feature's switch in config.yaml, its subcommand and its tab.
SOURCES: dict[str, service.Source] = {
    "corkboard": corkboard.contribute,
    "projects": projects.contribute,
    "pickup": pickup.contribute,
    "pending": pending.contribute,
}


def read(profile: Profile) -> Today:
    return service.arrange(service.collect(profile, SOURCES))


def for_chat(arguments: str) -> str:
    """A chat may be on a messaging platform, so this Today passes Pickup's privacy rules first."""
    if arguments.strip().lower() not in ("", "today"):
        return "/loose-ends takes no arguments. For more, run: hermes loose-ends --help"
    try:
        profile = homes.current()
        return printing.to_chat(service.arrange(outbound.screen(profile, service.collect(profile, SOURCES))))
    except Exception as fault:
        return f"Loose Ends cannot show Today here. {as_known(fault).detail}"
