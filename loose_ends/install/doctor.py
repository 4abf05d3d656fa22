"""Looks over the install, and names each problem with its fix. It changes nothing."""

import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..core import VERSION
from ..core.errors import LooseEndsError
from ..core.text import count, short_path
from ..corkboard import service as corkboard
from ..git import run as git
from ..hermes import config, config_typos, homes, settings
from ..hermes.homes import DEFAULT, Profile
from ..hermes.host import plugins
from ..projects.scanning import docker
from . import databases, host_check, importing, package, replaced, setup
from .models import Diagnosis, Finding, ProfileHealth

OLDEST_GIT = (2, 25)


def run(profile: Profile) -> Diagnosis:
    profiles = homes.all_profiles(profile)
    checks: list[tuple[str, Callable[[], Iterable[Finding]]]] = [
        *((each.name, partial(_profile, profile, each)) for each in profiles),
        ("Data", lambda: databases.findings(profile.data_folder)),
        *((f"Chats of {each.name}", partial(host_check.read_chats, each)) for each in profiles),
        ("Kanban", lambda: host_check.read_boards(profile)),
        ("git", _git),
        ("DNS", lambda: _dns(profile)),
        ("Docker", _docker),
        ("Desktop", lambda: _desktop(profile)),
        ("Old plugins", lambda: _old_plugins(profile, profiles)),
        # Last, since it imports Hermes, after which this process counts as Hermes's own.
        (host_check.SUBJECT, lambda: host_check.findings(profile)),
    ]
    found = [finding for subject, check in checks for finding in _attempt(subject, check)]
    found.sort(key=lambda finding: finding.subject != host_check.SUBJECT)
    problems = sum(finding.state == "problem" for finding in found)
    return Diagnosis(VERSION, str(profile.root), list(map(_health, profiles)), found, problems)


def own_command(profile: Profile) -> str:
    """Names this program, as the user started it."""
    return profile.command("loose-ends") if homes.inside_hermes() else "loose-ends"


def _attempt(subject: str, check: Callable[[], Iterable[Finding]]) -> Iterator[Finding]:
    try:
        yield from check()
    except LooseEndsError as error:
        # Our errors say what is wrong, and then what to do.
        detail, _, fix = error.detail.rpartition(". ")
        yield Finding(subject, "problem", f"{detail}." if detail else fix, fix if detail else "Try again.")
    except OSError as error:
        detail = f"Cannot read {short_path(error.filename or '')}: {error.strerror}."
        yield Finding(subject, "problem", detail, "Check its owner and permissions.")


def _health(profile: Profile) -> ProfileHealth:
    folder = plugins.folder_of(profile)
    is_enabled = None
    with suppress(LooseEndsError):
        is_enabled = plugins.switch(profile) == "enabled"
    found = plugins.manifest(folder)
    if not found or found.name != plugins.OURS:
        return ProfileHealth(profile.name, None, is_enabled, None)
    return ProfileHealth(profile.name, "link" if folder.is_symlink() else "copy", is_enabled, found.version)


def _profile(own_profile: Profile, profile: Profile) -> Iterator[Finding]:
    folder, health, switch = plugins.folder_of(profile), _health(profile), plugins.switch(profile)
    update = f"{own_command(own_profile)} setup"
    add = update if profile.name == DEFAULT else f"{update} --all-profiles"
    if not health.installed:
        is_dangling = folder.is_symlink() and not folder.exists()
        what = "Its link leads nowhere" if is_dangling else "Loose Ends is not installed here"
        yield Finding(profile.name, "problem", f"{what}, so Hermes can answer “Plugin not found”.", add)
        return
    if switch == "disabled":
        undo = profile.command("plugins", "enable", plugins.OURS)
        yield Finding(profile.name, "note", "Loose Ends is disabled here.", undo)
    elif switch == "unlisted":
        yield Finding(profile.name, "problem", "Loose Ends is installed here, but not enabled.", add)
    if profile.name == DEFAULT or not setup.uses_shared_copy(profile):
        yield from _copy(profile, health, update)
    yield from host_check.isolation(profile)
    for key in config_typos.miswritten(profile):
        yield Finding(profile.name, "problem", *config_typos.explained(profile, key))
    for feature in settings.FEATURES:
        config.is_on(profile, feature)
    if profile.name == DEFAULT:
        _shared_settings(profile)


def _shared_settings(root: Profile) -> None:
    for setting in settings.SHARED:
        config.read_shared(root, setting)


def _copy(profile: Profile, health: ProfileHealth, update: str) -> Iterator[Finding]:
    folder = plugins.folder_of(profile)
    update = package.users_own(folder) or update
    if package.is_newer(health.version, VERSION):
        detail = f"It has {health.version}, which is newer than this command's {VERSION}."
        yield Finding(profile.name, "problem", detail, profile.command("loose-ends", "setup"))
    elif health.version != VERSION:
        yield Finding(profile.name, "problem", f"It has {health.version}, not {VERSION}.", update)
    elif changed := [name for name, state in package.compare(folder).items() if state != "unchanged"]:
        detail = f"Its copy differs from this one in {count(len(changed), 'file')}, such as {changed[0]}."
        yield Finding(profile.name, "problem", detail, update)


def _git() -> Iterator[Finding]:
    wanted = f"Install git {'.'.join(map(str, OLDEST_GIT))} or later."
    if not shutil.which("git"):
        yield Finding("git", "problem", "It is not on the PATH, and Projects and Pickup need it.", wanted)
        return
    version = re.search(r"(\d+)\.(\d+)\S*", git.read(Path(package.SOURCE.anchor), "version"))
    if version and (int(version[1]), int(version[2])) < OLDEST_GIT:
        yield Finding("git", "problem", f"{version[0]} is too old.", wanted)
    else:
        yield Finding("git", "ok", version[0] if version else "Found")


def _dns(profile: Profile) -> Iterator[Finding]:
    if tool := next(filter(shutil.which, ("dig", "nslookup")), None):
        yield Finding("DNS", "ok", tool)
        return
    waiting = 0
    with suppress(LooseEndsError):
        waiting = sum(pin.check_kind == "dns_ns" for pin in corkboard.pins(profile))
    fix = "Install dig, which is in the package dnsutils or bind-utils."
    if waiting:
        yield Finding(
            "DNS", "problem", f"Without dig or nslookup, {count(waiting, 'pin')} cannot clear.", fix
        )
    else:
        yield Finding("DNS", "note", "No dig or nslookup. Only a pin's DNS check needs one.", fix)


def _docker() -> Iterator[Finding]:
    if not shutil.which("docker"):
        yield Finding("Docker", "note", "Not installed. It only adds a badge to projects.")
    elif docker.running_stacks() is None:
        yield Finding(
            "Docker", "note", "It does not answer. It only adds a badge to projects.", "Start Docker."
        )
    else:
        yield Finding("Docker", "ok", "It answers")


def _desktop(profile: Profile) -> Iterator[Finding]:
    halves = [plugins.folder_of(each) / "desktop" / "plugin.js" for each in homes.all_profiles(profile)]
    offered = [half.read_bytes() for half in halves if os.path.isfile(half)]  # noqa: PTH113 (closed folders)
    taken = profile.root / "desktop-plugins" / plugins.OURS / "plugin.js"
    switch_on = "Start Desktop, and switch Loose Ends on under Capabilities → Plugins."
    if not offered:
        yield Finding(
            "Desktop", "problem", "No profile has the plugin to offer it.", f"{own_command(profile)} setup"
        )
    elif not taken.is_file():
        yield Finding(
            "Desktop", "note", "It has not picked the plugin up. The dashboard works without it.", switch_on
        )
    elif taken.read_bytes() in offered:
        yield Finding("Desktop", "ok", "Its copy of the plugin is current")
    elif (taken.parent / ".hermes-package.json").exists():
        yield Finding("Desktop", "note", "Its copy of the plugin is another version.", "Restart Desktop.")
    else:
        detail = "Its copy of the plugin was put there by hand, and blocks updates."
        yield Finding(
            "Desktop", "problem", detail, f"Delete {short_path(taken.parent)}, and restart Desktop."
        )


def _old_plugins(own_profile: Profile, profiles: list[Profile]) -> Iterator[Finding]:
    still = [(profile, name) for profile in profiles for name in replaced.enabled(profile)]
    if not still:
        yield Finding("Old plugins", "ok", "None is enabled")
    preview, bring = importing.run(own_profile, dry_run=True), f"{own_command(own_profile)} import"
    if preview.added:
        yield Finding("Old data", "note", f"{count(preview.added, 'item')} of theirs can be imported.", bring)
    for part in preview.parts:
        if part.failures:
            detail = f"Some of {part.plugin}'s cannot be imported."
            yield Finding("Old data", "note", detail, f"To see why: {bring} --dry-run")
    for profile, name in still:
        yield Finding(name, "problem", replaced.consequence(profile, name), replaced.disabling(profile, name))
