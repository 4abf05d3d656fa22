"""`setup --remove`: undoes what setup did, and nothing else. The data stays."""

from ..core import VERSION
from ..core.errors import LooseEndsError
from ..core.jobs import Progress, unwatched
from ..core.text import count, short_path
from ..hermes import homes, plugins
from ..hermes.homes import Profile
from . import package, setup, steps, store
from .models import SetupReport, Step
from .steps import Plan, Task


def run(own: Profile, dry_run: bool, progress: Progress = unwatched) -> SetupReport:
    root, *others = homes.all_profiles(own)
    plan: Plan = []
    # The root goes last: its copy has to outlive the links to it.
    link_tasks: Plan = []
    for profile in [*others, root]:
        try:
            tasks = _undo(profile, link_tasks if profile is root else [])
        except (LooseEndsError, OSError) as error:
            tasks = [steps.unplannable(profile, error)]
        link_tasks += tasks if profile is not root and setup.uses_shared_copy(profile) else []
        plan += tasks
    return SetupReport(VERSION, dry_run, setup.warnings(own), steps.run(own, plan, dry_run, progress), [])


def _undo(profile: Profile, link_tasks: Plan) -> Plan:
    folder = plugins.folder_of(profile)
    deeds = store.deeds(profile)
    is_our_link = "link" in deeds and folder.is_symlink() and setup.uses_shared_copy(profile)
    if "link" in deeds and not is_our_link:
        # The user has installed it here anew, or made a new profile of the same name.
        deeds = set()
    is_present = is_our_link or package.is_ours(folder) or plugins.manifest(folder) is not None
    if not is_present:
        return []
    plan: Plan = []
    if plugins.switch(profile) == "enabled":
        if "enable" not in deeds:
            fix = plugins.command(profile, "plugins", "disable", plugins.OURS)
            return [_left(profile, f"You enabled it here yourself. To have it removed, first run: {fix}")]
        step = Step(profile=profile.name, action="disable", state="planned", detail="disable it")
        plan.append(Task(step, lambda: _disable(profile)))
    if is_our_link:
        detail = f"remove the link {short_path(folder)}"
        step = Step(profile=profile.name, action="unlink", state="planned", detail=detail)
        return [*plan, Task(step, lambda: _unlink(profile), plan)]
    if not package.is_ours(folder):
        return [*plan, _left(profile, f"Setup did not install {short_path(folder)}.")]
    if users := [task.step.profile for task in link_tasks if task.step.state == "left"]:
        return [*plan, _left(profile, f"{short_path(folder)} is still linked from: {', '.join(users)}.")]
    return [*plan, _delete(profile, [*plan, *link_tasks])]


def _left(profile: Profile, detail: str) -> Task:
    return Task(Step(profile=profile.name, action="delete", state="left", detail=detail))


def _disable(profile: Profile) -> None:
    plugins.set_enabled(profile, False)
    store.forget(profile, "enable")


def _unlink(profile: Profile) -> None:
    plugins.folder_of(profile).unlink()
    store.forget(profile, "link")
    store.forget(profile, "enable")


def _delete(profile: Profile, needs: Plan) -> Task:
    folder = plugins.folder_of(profile)
    files = package.removal(folder)
    detail = f"delete {count(len(files), 'file')} from {short_path(folder)}"
    step = Step(profile=profile.name, action="delete", state="planned", detail=detail, files=files)

    def work() -> None:
        package.remove(folder, step.files)
        store.forget(profile, "enable")

    return Task(step, work, needs)
