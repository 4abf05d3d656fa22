"""The row for a goal that Hermes paused."""

from ..core.details import TextBlock
from ..core.items import Action, Provenance, chat_key
from ..core.secrets import excerpt
from ..hermes.chats import chat_reader, waits
from ..hermes.homes import Profile
from . import findings
from .findings import DISMISS, NOT_DONE, CheckedRow

_UNACHIEVABLE = "judged unachievable"


def finding(profile: Profile, paused: waits.PausedGoal) -> CheckedRow:
    chat, command = paused.chat, chat_reader.resume_command(profile.name, paused.chat.id)
    key = chat_key(profile.name, chat.first_id)
    if paused.reason.startswith(_UNACHIEVABLE):
        # Resuming it as it stands would meet the same verdict.
        action = Action(
            "resume", "Open the chat", "open_chat", profile.name, chat.id, command=command, verb="open"
        )
    else:
        action = Action(
            "resume", "Resume the goal", "open_chat", profile.name, chat.id, "/goal resume",
            command=f"{command}  # then type /goal resume", verb="open",
        )  # fmt: skip
    reason = paused.reason[:1].upper() + paused.reason[1:]
    item = findings.item(
        f"goal/{profile.name}/{chat.first_id}",
        profile.name,
        f"Goal paused: {excerpt(paused.goal, 100)}",
        excerpt(reason, 300),
        paused.paused_at,
        actions=(action, DISMISS),
        urgency=NOT_DONE,
        work=key,
        provenance=Provenance(chats=(key,), texts=(paused.goal, paused.last_verdict), needs_consent=True),
        revision=float(paused.paused_at),
    )
    texts = (
        ("Goal", paused.goal),
        ("Why it paused", reason),
        ("The judge's last verdict", "" if paused.last_verdict in reason else paused.last_verdict),
        ("In its chat", "/goal resume goes on, /goal with new words replaces it, and /goal clear drops it."),
    )
    return CheckedRow(
        item, lambda: [TextBlock(heading, excerpt(text, 4000)) for heading, text in texts if text]
    )
