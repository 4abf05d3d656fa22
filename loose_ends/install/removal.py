"""`setup --remove`: undoes what setup did, and nothing else. The data stays."""

from functools import partial

from ..core import VERSION
from ..core.jobs import Progress, unwatched
from ..core.text import count, short_path
from ..hermes import homes
from ..hermes.homes import DEFAULT, Profile
from ..hermes.host import plugins
from . import package, setup, steps, store
from .models import SetupReport, Step
from .steps import Plan, Task


def run(own_profile: Profile, dry_run: bool, progress: Progress = unwatched) -> SetupReport:
    root, *others = homes.all_profiles(own_profile)
    plan: Plan = []
    link_tasks: Plan = []
    for profile in others:
        tasks = steps.planned(profile, partial(_undo, profile, [], []))
        plan += tasks
        link_tasks += tasks if setup.uses_shared_copy(profile) else []
    # The root goes last. Its copy has to outlive the links, and its command is what finishes a failed run.
    linked = [task.step.profile for task in link_tasks if task.step.state == "left"]
    plan += steps.planned(root, partial(_undo, root, list(plan), linked))
    return SetupReport(
        VERSION, dry_run, setup.warnings(own_profile), steps.run(own_profile, plan, dry_run, progress), []
    )


def _undo(profile: Profile, needs: Plan, linked_from: list[str]) -> Plan:
    folder = plugins.folder_of(profile)
    deeds = store.deeds(profile)
    is_borrowed = profile.name != DEFAULT and setup.uses_shared_copy(profile)
    is_our_link = "link" in deeds and folder.is_symlink() and is_borrowed
    if "link" in deeds and not is_our_link:
        # The user has installed it here anew, or made a new profile of the same name.
        deeds = set()
    is_loadable = plugins.manifest(folder) is not None
    is_ours = is_our_link or package.is_ours(folder)
    if not (is_ours or is_loadable):
        return []
    plan: Plan = []
    # Hermes refuses to disable a plugin whose files are gone.
    if is_loadable and plugins.switch(profile) == "enabled":
        if "enable" not in deeds:
            fix = profile.command("plugins", "disable", plugins.OURS)
            detail = f"Setup did not enable it here. To have it removed, first run: {fix}"
            return [_left(profile, detail if is_ours else _not_ours(profile))]
        step = Step(profile=profile.name, action="disable", state="planned", detail="disable it")
        plan.append(Task(step, lambda: _disable(profile), needs))
    if is_our_link:
        detail = f"remove the link {short_path(folder)}"
        step = Step(profile=profile.name, action="unlink", state="planned", detail=detail)
        return [*plan, Task(step, lambda: _unlink(profile), plan)]
    if is_borrowed and not folder.is_symlink():
        # Its whole plugins folder is the root's.
        return plan
    if not is_ours or package.is_checkout(folder):
        return [*plan, _left(profile, _not_ours(profile))]
    if linked_from:
        detail = f"{short_path(folder)} is still linked from: {', '.join(linked_from)}."
        return [*plan, _left(profile, detail)]
    return [*plan, _delete(profile, [*plan, *needs])]


def _not_ours(profile: Profile) -> str:
    folder = plugins.folder_of(profile)
    if folder.is_symlink():
        return f"Setup has no record of the link {short_path(folder)}. To remove it, delete that link."
    if package.is_checkout(folder):
        return f"{short_path(folder)} is a git checkout, which may hold your work."
    fix = profile.command("plugins", "remove", plugins.OURS)
    return f"Setup did not install {short_path(folder)}. To remove it, run: {fix}"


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
