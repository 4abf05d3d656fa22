"""Installs or updates the plugin: one copy in the Hermes root, and a link to it from other profiles."""

import os
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..core import VERSION
from ..core.errors import LooseEndsError
from ..core.jobs import Progress, unwatched
from ..core.text import count, short_path
from ..hermes import homes
from ..hermes.homes import DEFAULT, Profile
from ..hermes.host import plugins
from ..study import widgets
from . import package, steps, store
from .models import SetupReport, Step
from .steps import Plan, Task

# On Windows, making a link takes a privilege that most users lack.
USES_LINKS = sys.platform != "win32"


def run(
    own_profile: Profile, chosen: Collection[str], dry_run: bool, progress: Progress = unwatched
) -> SetupReport:
    """Sets the plugin up, and adds it to the profiles that `chosen` names.

    Copies that exist are updated in every profile.
    """
    root, *others = homes.all_profiles(own_profile)
    plan = steps.planned(root, lambda: _in_root(root))
    root_files = plan[0]
    for profile in others:
        plan += steps.planned(profile, partial(_in_profile, profile, profile.name in chosen, root_files))
    plan += steps.planned(root, lambda: _old_widgets(root))
    done = steps.run(own_profile, plan, dry_run, progress)
    without = [each.name for each in lacking(own_profile) if each.name not in chosen]
    return SetupReport(VERSION, dry_run, warnings(own_profile), done, without)


def lacking(own_profile: Profile) -> list[Profile]:
    """Lists the other profiles that do not run the plugin, except those where the user has disabled it."""
    return [profile for profile in homes.all_profiles(own_profile)[1:] if _lacks_it(profile)]


def warnings(profile: Profile) -> list[str]:
    if profile.name == DEFAULT:
        return []
    return [
        f"The Hermes home in use is the profile “{profile.name}”. Setup works in the root, "
        f"{short_path(profile.root)}, and treats this profile like the others."
    ]


def shared_copy(profile: Profile) -> Path:
    return plugins.folder_of(profile.default)


def uses_shared_copy(profile: Profile) -> bool:
    return os.path.realpath(plugins.folder_of(profile)) == os.path.realpath(shared_copy(profile))


def _lacks_it(profile: Profile) -> bool:
    try:
        return not plugins.manifest(plugins.folder_of(profile)) or plugins.switch(profile) == "unlisted"
    except LooseEndsError:
        return True


def _in_root(root: Profile) -> Plan:
    files = _copy(root)
    return [files, _enable(root, files)]


def _in_profile(profile: Profile, is_chosen: bool, root_files: Task) -> Plan:
    folder = plugins.folder_of(profile)
    is_present = plugins.manifest(folder) is not None
    if uses_shared_copy(profile):
        detail = f"link {short_path(folder)} to the root's copy"
        files = Task(Step(profile=profile.name, action="link", state="unchanged", detail=detail))
    elif is_present or package.is_ours(folder) or (is_chosen and (folder.exists() or not USES_LINKS)):
        files = _copy(profile)
    elif is_chosen:
        files = _link(profile, root_files)
    else:
        return []
    if is_present and plugins.switch(profile) == "disabled":
        undo = profile.command("plugins", "enable", plugins.OURS)
        detail = f"You have disabled it here. To undo that, run: {undo}"
        return [files, Task(Step(profile=profile.name, action="enable", state="left", detail=detail))]
    if is_chosen or plugins.switch(profile) == "enabled":
        return [files, _enable(profile, files, root_files)]
    return [files]


def _copy(profile: Profile) -> Task:
    folder = plugins.folder_of(profile)
    where = short_path(folder)
    step = Step(profile=profile.name, action="copy", state="left", detail="")
    found = plugins.manifest(folder)
    if _holds_something_else(folder, found):
        raise LooseEndsError("IN_THE_WAY", f"{where} is not Loose Ends. Move it away and try again.")
    if folder.exists() and (advice := package.users_own(folder)):
        step.detail = advice
    elif found and package.is_newer(found.version, VERSION):
        step.detail = f"{where} holds {found.version}, which is newer. Run setup from that version."
    else:
        states = package.compare(folder)
        step.files, step.state = dict(states), "unchanged"
        step.detail = f"copy {count(sum(each != 'removed' for each in states.values()), 'file')} to {where}"
        if set(states.values()) != {"unchanged"}:
            return Task(step, lambda: package.copy(folder, states, step.files))
    return Task(step)


def _holds_something_else(folder: Path, found: plugins.Manifest | None) -> bool:
    if package.is_ours(folder):
        return False
    if found:
        return found.name != plugins.OURS
    is_live_link = folder.is_symlink() and folder.exists()
    return folder.is_file() or is_live_link or package.is_checkout(folder) or bool(package.files(folder))


def _link(profile: Profile, root_files: Task) -> Task:
    folder = plugins.folder_of(profile)

    def work() -> None:
        folder.parent.mkdir(exist_ok=True)
        # What can be here is a link that leads nowhere.
        folder.unlink(missing_ok=True)
        # Relative, so that it holds when the root is moved, or mounted in a container.
        target = shared_copy(profile).parent.resolve() / plugins.OURS
        folder.symlink_to(os.path.relpath(target, folder.parent.resolve()), target_is_directory=True)

    detail = f"link {short_path(folder)} to the root's copy"
    step = Step(profile=profile.name, action="link", state="planned", detail=detail)
    return Task(step, lambda: _on_record(profile, "link", work), [root_files])


def _enable(profile: Profile, files: Task, root_files: Task | None = None) -> Task:
    step = Step(profile=profile.name, action="enable", state="unchanged", detail="enable it")
    if plugins.switch(profile) == "enabled":
        return Task(step)
    needs = [files, root_files] if root_files and files.step.action == "link" else [files]
    return Task(
        step, lambda: _on_record(profile, "enable", lambda: plugins.set_enabled(profile, True)), needs
    )


def _old_widgets(root: Profile) -> Plan:
    try:
        found = widgets.unframed(root)
    except LooseEndsError:  # A damaged database is for `doctor` to report, and must not fail an update.
        return []
    detail = f"put {count(len(found), 'old widget')} of Study in a frame"
    step = Step(profile=root.name, action="rewrite", state="planned", detail=detail)
    return [Task(step, partial(widgets.frame_old_files, root))] if found else []


def _on_record(profile: Profile, deed: store.Deed, work: Callable[[], None]) -> None:
    """Records the deed and then does it, so that `--remove` knows of it even if this process is killed."""
    store.record(profile, deed)
    try:
        work()
    except (LooseEndsError, OSError):
        with suppress(LooseEndsError):
            store.forget(profile, deed)
        raise
