"""Declares `loose-ends setup`, `doctor` and `import`. The handlers load only when one of them runs."""

from ..core.commands import Commands, add_command
from ..core.lazy import lazy_callbacks

_handler = lazy_callbacks(f"{__package__}.commands")
_DRY_RUN = "say what would happen, and change nothing"


def add_commands(commands: Commands) -> None:
    setup = add_command(
        commands, "setup", "Install, update or remove the plugin in Hermes", _handler("set_up")
    )
    reach = setup.add_mutually_exclusive_group()
    reach.add_argument("--all-profiles", action="store_true", help="add it to every profile, without asking")
    reach.add_argument("--no-profiles", action="store_true", help="add it to no further profile")
    reach.add_argument("--remove", action="store_true", help="undo what setup did, and keep all data")
    setup.add_argument("--dry-run", action="store_true", help=_DRY_RUN)
    add_command(
        commands,
        "doctor",
        "Check the install, and say how to fix each problem",
        _handler("diagnose"),
        for_agents=True,
    )
    summary = "Bring over the data of Corkboard, Project Manager and Pickup"
    add_command(commands, "import", summary, _handler("import_old_data")).add_argument(
        "--dry-run", action="store_true", help=_DRY_RUN
    )
