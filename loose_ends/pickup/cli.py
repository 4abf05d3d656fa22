"""Declares `loose-ends pickup`. The handlers load only when one of them runs."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..core.commands import Commands, add_command
from ..core.lazy import lazy_callbacks

if TYPE_CHECKING:
    from .other_features import OtherFeatures

_OWNER = "act on this profile's consent and model cards"
_handler = lazy_callbacks(f"{__package__}.commands")


def add_commands(commands: Commands, features: Callable[[], "OtherFeatures"]) -> None:
    pickup = add_command(
        commands, "pickup", "Show cards of unfinished work", _handler("show_resume_cards"), owner=_OWNER
    )
    pickup.set_defaults(loose_ends_features=features)
    where = pickup.add_mutually_exclusive_group()
    where.add_argument(
        "--here", dest="project", action="store_const", const=".", help="only this project's work"
    )
    where.add_argument("--project", metavar="FOLDER", help="only the work in this folder")
    pickup.add_argument("--all", action="store_true", help="also list the other and the dismissed cards")
    actions = pickup.add_subparsers(metavar="ACTION")
    for name, summary, handler in (
        ("brief", "Print a card's handoff brief, to start a new chat with", "show_brief"),
        ("dismiss", "Hide a card until its work moves again", "dismiss"),
        ("restore", "Bring a dismissed card back", "restore"),
    ):
        add_command(actions, name, summary, _handler(handler), owner=_OWNER).add_argument(
            "id", help="the card's id"
        )
    for name, summary, handler in (
        ("preview", "Show exactly what a refresh would send, and what is withheld", "show_preview"),
        ("consent", "Allow refreshes to send evidence to the model", "give_consent"),
        ("revoke", "Revoke consent and delete the model's cards", "revoke_consent"),
        ("refresh", "Have the model write new cards", "refresh_cards"),
        ("cards", "Show the cards of the last refresh, as the model wrote them", "show_model_cards"),
        ("status", "Show consent and the last refresh", "show_status"),
    ):
        parser = add_command(actions, name, summary, _handler(handler), owner=_OWNER)
        if name == "consent":
            parser.add_argument("--yes", action="store_true", help="do not ask")
    add_command(actions, "profiles", "Show which profiles' chats are read", _handler("show_profiles"))
    add_command(actions, "settings", "Show the settings", _handler("show_settings"))
    change = add_command(actions, "set", "Change a setting, for every profile", _handler("change_setting"))
    change.add_argument("name", help="a name that `pickup settings` lists")
    change.add_argument(
        "values", nargs="+", metavar="value", help="the value, or each entry of a list; [] empties it"
    )
