"""Changes a remote's address or removes it, and takes that back."""

from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path
from typing import Any

from ..core.text import printable_name, some
from ..git import clones, config, merged, origins, ref_writes, refs, run, worktrees
from ..git.run import RefusedError
from .archives import Contents, Manifest
from .changes import Change
from .restoring import Restoring
from .store import Step

_MAX_LOGGED = 20
Settings = list[list[str]]


def remove(change: Change, name: str, is_gone: bool) -> None:
    with _step(change, name, f"the remote {name}") as step:
        if is_gone:
            _keep_only_copies(change, step, name)
        copies = _copies(change.folder, name)
        run.write(change.folder, "remote", "remove", "--", name)
        # Git removes only those that a refspec covers, and a bare clone has none.
        ref_writes.set_all(change.folder, dict.fromkeys(copies))
        step.facts["settings"] = _settings(change.folder, name)


def set_address(change: Change, name: str, address: str, is_gone: bool) -> None:
    """Points a remote elsewhere. Its copies of the old one's branches go, or they would look pushed."""
    folder, key = change.folder, f"remote.{name}.url"
    with _step(change, name, f"the old address of {name}") as step:
        if is_gone:
            _keep_only_copies(change, step, name)
        ref_writes.set_all(folder, dict.fromkeys(_copies(folder, name)))
        old, *others = config.values(folder, key)
        clones.go_by_fetches(folder, name)
        config.put(folder, key, address)
        for each in others:
            config.add(folder, key, each)
        if config.values(folder, f"remote.{name}.pushurl") == [old]:
            config.unset(folder, f"remote.{name}.pushurl")
        step.facts["settings"] = _settings(folder, name)


def restore(undo: Restoring) -> None:
    folder, saved, name = undo.change.folder, undo.manifest, undo.manifest.subject
    present = _settings(folder, name)
    addresses = [each for each in present if each[0] in (f"remote.{name}.url", f"remote.{name}.pushurl")]
    known = [*saved.settings, *undo.step.facts.get("settings", present)]
    if any(each not in known for each in addresses):
        raise RefusedError("NEWER_WORK", f"{name} has another address now. Remove that remote first.")
    undo.begin()
    taken = _set_since(folder, saved, name)
    for key in dict.fromkeys(key for key, _ in (*present, *saved.settings)):
        if key not in taken and (
            key.startswith(f"remote.{name}.") or any(key == each for each, _ in saved.settings)
        ):
            config.unset(folder, key)
    for key, text in saved.settings:
        if key not in taken:
            config.add(folder, key, text)
    ref_writes.set_all(folder, dict.fromkeys(_copies(folder, name)))
    for ref, logged in saved.logs.items():
        ref_writes.replay(folder, ref, logged)
    ref_writes.set_all(folder, saved.refs)
    kept = undo.step.facts.get("kept", {})
    in_use = {f"{refs.LOCAL}{each.branch}" for each in worktrees.read(folder)} if kept else set()
    now = ref_writes.tips(folder, *kept) if kept else {}
    ref_writes.set_all(folder, {ref: None for ref in kept.keys() - in_use if now.get(ref) == kept[ref]})
    if saved.branch:
        run.write(folder, "symbolic-ref", f"{refs.REMOTE}{name}/HEAD", saved.branch)


def differing(undo: Restoring) -> list[str]:
    folder, saved, name = undo.change.folder, undo.manifest, undo.manifest.subject

    def own(settings: Settings) -> Settings:
        return sorted(each for each in settings if each[0].startswith(f"remote.{name}."))

    is_same = own(_settings(folder, name)) == own(saved.settings) and _copies(folder, name) == saved.refs
    return [] if is_same else [name]


def _step(change: Change, name: str, label: str) -> AbstractContextManager[Step]:
    folder, copies = change.folder, _copies(change.folder, name)
    default = run.read(
        folder, "symbolic-ref", "--quiet", f"{refs.REMOTE}{name}/HEAD", allowed=(0, 1, 128)
    ).strip()
    manifest = Manifest(
        str(folder),
        [],
        branch=default or None,
        refs=copies,
        settings=_settings(folder, name),
        subject=name,
        logs=_rewrites(folder, name),
    )
    others = [oid for ref, oid in ref_writes.tips(folder, refs.REMOTE).items() if ref not in copies]
    return change.step("remote", label, manifest, Contents(list(copies.values()), kept=others))


def _keep_only_copies(change: Change, step: Step, name: str) -> None:
    """Makes a local branch of each that only this clone's copy of a vanished remote still holds."""
    folder, prefix = change.folder, f"{refs.REMOTE}{name}/"
    copies, everything = _copies(folder, name), ref_writes.tips(folder, refs.LOCAL, refs.REMOTE)
    staying = [oid for ref, oid in everything.items() if ref not in copies]
    listed = run.read_bytes(folder, "rev-list", "--stdin", given=merged.revisions(copies.values(), staying))
    alone, kept = set(listed.decode().split()), {}
    for ref, oid in copies.items():
        names = (
            f"{refs.LOCAL}old-{name}{'' if number == 1 else number}/{ref.removeprefix(prefix)}"
            for number in count(1)
        )
        if oid in alone:
            kept[next(each for each in names if each not in everything)] = oid
    if kept:
        change.note_facts(step, kept=kept)
        ref_writes.set_all(folder, kept)
        named = some([printable_name(ref.removeprefix(refs.LOCAL)) for ref in kept])
        change.notes.append(f"What only it had is kept here, as {named}.")


def _rewrites(folder: Path, name: str) -> dict[str, list[list[Any]]]:
    """Reads the logs that tell what the remote has dropped from a branch that one here follows."""
    followed = {each.upstream for each in refs.read(folder).values() if each.upstream_remote == name}
    logs = {ref: origins.reflog(folder, ref)[-_MAX_LOGGED:] for ref in followed if ref}
    return {
        ref: list(map(list, logged)) for ref, logged in logs.items() if any(each.is_forced for each in logged)
    }


def _copies(folder: Path, name: str) -> dict[str, str]:
    return ref_writes.tips(folder, f"{refs.REMOTE}{name}/")


def _settings(folder: Path, name: str) -> Settings:
    """Lists the remote's own settings, and those of others that name it."""
    local = config.local(folder)
    naming = {key for key, text in local if text == name and key.endswith(("remote", "pushdefault"))}
    naming |= {f"{key.removesuffix('remote')}merge" for key in naming if key.endswith(".remote")}
    return [[key, text] for key, text in local if key.rpartition(".")[0] == f"remote.{name}" or key in naming]


def _set_since(folder: Path, saved: Manifest, name: str) -> set[str]:
    """Finds the settings of branches that have been given another remote since, which stay."""
    now = dict(config.local(folder))
    others = {key for key, text in saved.settings if text == name and now.get(key, name) != name}
    return others | {f"{key.removesuffix('remote')}merge" for key in others if key.endswith(".remote")}
