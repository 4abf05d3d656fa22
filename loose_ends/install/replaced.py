"""The plugins that Loose Ends replaces. `register()` asks about them, so this imports little."""

from ..core.errors import LooseEndsError
from ..hermes.homes import Profile
from ..hermes.host import plugins

TITLES = {
    "corkboard": "Corkboard",
    "project-manager": "Project Manager",
    "hermes-pickup": "Pickup",
    "pending-queue-monitor": "Pending Queue Monitor",
    "study-tree": "Study Tree",
}
_FEATURES = {"corkboard": "corkboard", "project-manager": "projects", "study-tree": "study"}
# The names that both would register.
_SHARED_NAMES = {
    "corkboard": "the corkboard tool, hermes corkboard and /corkboard",
    "project-manager": "the project tools, such as list_projects,",
    "study-tree": "the study tools, such as study_branch,",
}


def enabled(profile: Profile) -> list[str]:
    """Lists the ids of the replaced plugins that Hermes loads in this profile.

    A removed plugin's name stays in the config.
    """
    try:
        listed = plugins.loaded_section(profile)
    except LooseEndsError:
        return []
    # Only then are the manifests parsed, which would be most of the plugin's time to load.
    names = [name for name in TITLES if plugins.switch_in(listed, name) == "enabled"]
    present = plugins.installed(profile) if names else set()
    return [name for name in names if name in present]


def features_left(profile: Profile) -> set[str]:
    """Names our features whose tools and commands are left to a replaced plugin, while that is enabled."""
    return {_FEATURES[name] for name in enabled(profile) if name in _FEATURES}


def consequence(profile: Profile, name: str) -> str:
    still = f"The old {TITLES[name]} plugin is still enabled in “{profile.name}”"
    if name in _SHARED_NAMES:
        return f"{still}, so Loose Ends leaves {_SHARED_NAMES[name]} to it."
    return f"{still}, and does the same job as Loose Ends."


def disabling(profile: Profile, name: str) -> str:
    return profile.command("plugins", "disable", name)
