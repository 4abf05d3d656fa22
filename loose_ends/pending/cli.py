"""Declares `loose-ends pending`."""

from ..core.commands import Commands, add_command
from ..core.lazy import lazy_callbacks

_handler = lazy_callbacks(f"{__package__}.commands")


def add_commands(commands: Commands) -> None:
    summary = "Show the memory and skill writes that wait for approval"
    parser = add_command(
        commands, "pending", summary, _handler("show_overview"), owner="list only this profile's writes"
    )
    parser.add_argument("--subsystem", choices=("memory", "skills"), help="list only this queue's writes")
    parser.add_argument("--all", action="store_true", help="list up to 1,000 writes, not just the oldest 20")
