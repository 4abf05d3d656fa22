"""What Hermes calls when it loads the plugin. This runs in every agent process, so it only registers."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from typing import TYPE_CHECKING, Any

from ..core.text import as_chat_message
from . import SUMMARY

if TYPE_CHECKING:
    from ..hermes.homes import Profile
    from ..sources import Exclusions, Performed

_RUNS_WITHOUT_SLASH_COMMANDS = (
    "loose-ends", "corkboard", "-z", "--oneshot", "tools", "skills", "kanban", "doctor", "status",
)  # fmt: skip


def register(ctx: Any) -> None:
    from ..activity import agent as activity
    from ..corkboard import agent as corkboard
    from ..hermes import config, homes, runtime, waking
    from ..hermes.turn_hooks import TurnHooks
    from ..install import replaced
    from ..projects import agent as projects
    from ..study import agent as study
    from ..today import agent as today

    profile, turns = homes.current(), TurnHooks(ctx)
    taken = replaced.features_left(profile)

    def is_ours(feature: str) -> bool:
        return feature not in taken and config.is_surely_on(profile, feature)

    ctx.register_cli_command("loose-ends", SUMMARY, _add_arguments, _run)
    today.register(ctx, _today_for_agent)
    slash_commands = dict.fromkeys(("loose-ends", "le"), (_today_in_chat, SUMMARY))
    if is_ours("activity"):
        activity.register(ctx)
    if is_ours("projects"):
        projects.register(ctx)
    if is_ours("corkboard"):
        corkboard.register(ctx, turns, exclusions_of)
        waking.keep_context(profile, ctx)
        ctx.register_cli_command("corkboard", corkboard.SUMMARY, _add_corkboard_arguments, _run)
        slash_commands["corkboard"] = (corkboard_in_chat, corkboard.SUMMARY)
    if is_ours("study"):
        study.register(ctx, turns)
    # Registering a slash command makes Hermes import prompt_toolkit, a tenth of its start.
    if "".join(sys.argv[1:2]) not in _RUNS_WITHOUT_SLASH_COMMANDS:
        ctx.register_hook("pre_gateway_dispatch", partial(_note_sender, tuple(slash_commands)))
        for name, (handler, summary) in slash_commands.items():
            handler = partial(_admitted, name, handler)
            # Without a hint, Discord's command has no field for the words after it.
            ctx.register_command(name, runtime.off_the_loop(handler), summary, args_hint="[words]")


def _note_sender(names: tuple[str, ...], **message: Any) -> dict[str, str] | None:
    from ..hermes import senders

    return senders.note(names, **message)


def _admitted(name: str, handler: Any, typed: str) -> str:
    from ..core.errors import LooseEndsError
    from ..hermes import senders

    try:
        _, words = senders.admit(name, typed)
    except LooseEndsError as error:
        return error.detail
    return str(handler(words))


def _add_arguments(parser: ArgumentParser) -> None:
    from . import cli

    cli.add_arguments(parser)


def _add_corkboard_arguments(parser: ArgumentParser) -> None:
    from . import cli

    cli.add_corkboard_arguments(parser)


def _run(args: Namespace) -> None:
    from . import cli

    cli.run(args)


def _today_in_chat(arguments: str = "") -> str:
    from . import today

    return as_chat_message(today.for_chat(arguments))


def _today_for_agent(arguments: object, **_: Any) -> str:
    from . import today

    return today.for_agent(arguments)


def exclusions_of(profile: "Profile") -> "Exclusions":
    """Hands Corkboard the exclusions, which Pickup keeps."""
    from .sources import outbound_rules

    return outbound_rules(profile)


def corkboard_in_chat(arguments: str = "") -> str:
    from ..corkboard import slash

    return as_chat_message(slash.run(arguments, exclusions_of, _note_in_chat))


def _note_in_chat(performed: "Performed") -> None:
    from ..hermes import homes
    from ..today import triage

    triage.note(homes.current(), "chat", performed)
