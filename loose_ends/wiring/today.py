"""Today for a chat, a model or a digest. It may leave the machine, so it passes the privacy filter."""

from dataclasses import replace

from ..core.errors import as_known
from ..core.hooks import tool_result
from ..core.items import Item, Listing
from ..core.text import inert
from ..hermes import homes
from ..hermes.homes import Profile
from ..install import replaced
from ..today import printing, privacy, service, tools
from ..today.models import Today
from .sources import SOURCES, outbound_rules


def read_for_outside(profile: Profile, listing: Listing | None = None) -> Today:
    """Raises when the exclusions cannot be read, since nothing may then go out."""
    listing = listing or service.collect(profile, SOURCES)
    taken = replaced.features_left(profile)
    items = [_without_chat_commands(each) if each.feature in taken else each for each in listing.items]
    today = service.arrange(profile, replace(listing, items=items))
    return privacy.filtered(profile, today, SOURCES, outbound_rules(profile))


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


def _without_chat_commands(item: Item) -> Item:
    """They would reach the replaced plugin, for as long as that is enabled."""
    return replace(item, actions=tuple(replace(action, chat_command=None) for action in item.actions))
