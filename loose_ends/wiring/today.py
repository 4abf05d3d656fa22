"""Today for a chat, a model or a digest. It may leave the machine, so it passes the privacy filter."""

from ..core.errors import as_known
from ..core.hooks import tool_result
from ..core.secrets import mask
from ..core.text import inert
from ..hermes import homes, runtime
from ..today import messages, privacy, service, tools
from ..today.chat_command import Chat
from ..today.models import Today
from .sources import SOURCES, outbound_rules


def for_chat(arguments: str) -> str:
    try:
        # Raises when the exclusions cannot be read, since nothing may then go out.
        rules = outbound_rules(profile := homes.current())
    except Exception as fault:
        return f"Loose Ends cannot show Today here. {inert(as_known(fault).detail)}"
    try:
        return messages.fitted(Chat(profile, SOURCES, rules, runtime.conversation()).reply(arguments))
    except Exception as fault:
        detail = as_known(fault).detail
        if rules.match_text(None, detail):
            return "That did not work, and your exclusions keep the cause on your machine."
        return messages.fitted(inert(mask(detail)))


def for_agent(arguments: object) -> str:
    section = arguments.get("section") if isinstance(arguments, dict) else None
    return tool_result(lambda: tools.answer(_read_for_a_model(), section), if_done={})


def _read_for_a_model() -> Today:
    today = service.read(profile := homes.current(), SOURCES)
    return privacy.filtered(profile, today, SOURCES, outbound_rules(profile))
