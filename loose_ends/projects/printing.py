"""Projects in a terminal."""

import shlex
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ..core import terminal
from ..core.terminal import Span
from ..core.text import count, one_line, short_path, size
from .models import Project, ProjectList, WatchPath, WatchPaths

if TYPE_CHECKING:
    from .history import History
    from .syncing.remote_settings import Remotes
    from .syncing.sync_all import Synced
    from .watching.watch_offers import WatchOffers

NOT_WATCHING = "No folder is watched yet. Add one: hermes loose-ends projects watch add ~/code"
NONE_FOUND = "No repository was found. Only the folders directly inside a watched one are looked at."
_COLOURS = {"pulled": "green", "dirty": "yellow", "diverged": "red", "failed": "red", "timeout": "red"}
_MAX_OTHERS = 10
_SHORT = {"uncommitted": " uncommitted", "unpushed": " unpushed"}


def projects(whole: ProjectList, if_none: str, is_cached: bool) -> None:
    for error in whole.watch_errors:
        terminal.warn(error)
    if not whole.projects:
        terminal.line(if_none)
        return
    twins = Counter(project.name for project in whole.projects)
    rows = [_row(project, twins[project.name] > 1) for project in whole.projects]
    terminal.columns(["Project", "Branch", "Sync", "Could be lost", "Last commit"], rows)
    for project in whole.projects:
        if project.error:
            terminal.verbatim(f"! {one_line(project.name)}: {project.error}", "red")
    at_risk = sum(bool(project.risks) for project in whole.projects)
    summary = f"{count(whole.total, 'repository', 'repositories')}, {at_risk:,} with work you could lose."
    if is_cached and whole.scanned_at:
        summary += f" Scanned {_age(whole.scanned_at)} ago."
    if ignored := sum(len(project.ignored_risks) for project in whole.projects):
        summary += f" {count(ignored, 'risk is', 'risks are')} ignored: see projects ignored."
    terminal.verbatim(f"\n{summary}", "dim")


def watch_paths(listed: WatchPaths) -> None:
    if not listed.watch_paths:
        terminal.line(NOT_WATCHING)
        return
    rows: list[list[Span]] = [
        [
            str(each.id),
            short_path(each.path),
            each.label or "",
            (each.error, "red") if each.error else _holds(each),
        ]
        for each in listed.watch_paths
    ]
    terminal.table(["Id", "Folder", "Label", "Holds"], rows)


def offers(
    listed: "WatchOffers", if_none: str = "Hermes's projects and recent chats lead to no new repository."
) -> None:
    if listed.offers:
        terminal.line("Hermes has worked in these. To watch one:")
    elif if_none:
        terminal.line(if_none)
    for each in listed.offers:
        held = count(each.repositories, "repository", "repositories")
        terminal.verbatim(
            f"hermes loose-ends projects watch add {shlex.quote(each.path)}  # {held}", "cyan", 2
        )


def added(watch: WatchPath) -> None:
    hint = "" if watch.project_count else " Only folders directly inside it are looked at."
    terminal.line(f"Watching {short_path(watch.path)}: {watch.error or f'{_holds(watch)}.'}{hint}")


def removed(watch: WatchPath) -> None:
    terminal.line(f"No longer watching {short_path(watch.path)}.")


def synced(done: "Synced", if_none: str) -> None:
    rows: list[list[Span]] = [
        [
            each.project,
            (each.status.replace("_", " "), _COLOURS.get(each.status, "dim")),
            each.message * (each.status != "already_up_to_date"),
        ]
        for each in done.results
    ]
    terminal.table(["Project", "Result", "Details"], rows) if rows else terminal.line(if_none)


def history(listed: "History") -> None:
    if not listed.copies:
        terminal.line(f"Nothing to undo. Whatever an action destroys is kept for {listed.kept_days} days.")
    for each in listed.copies:
        facts = f"  {each.project} · {size(each.bytes)} · {terminal.age(each.saved_at)} ago"
        only = f" This restores only {each.label}." if each.why_final else ""
        terminal.line((each.undo_id, "cyan"), " ", one_line(each.summary + only), (facts, "dim"))
    if listed.others:
        terminal.line()
        terminal.line(("With nothing to undo", "bold"))
    for each in listed.others[:_MAX_OTHERS]:
        undone = " · undone" if each.is_undone else ""
        terminal.line(
            one_line(each.summary), (f"  {each.project} · {terminal.age(each.saved_at)} ago{undone}", "dim")
        )


def remotes(listed: "Remotes") -> None:
    rows: list[list[Span]] = [
        [each.name, short_path(each.address), ("gone" if each.is_gone else "", "red")]
        for each in listed.remotes
    ]
    terminal.table(["Remote", "Address", ""], rows) if rows else terminal.line("It has no remote.")


def _row(project: Project, has_twin: bool) -> list[Span]:
    name = "/".join(Path(project.path).parts[-2:]) if has_twin else project.name
    arrows = [f"↑{project.ahead}"] * bool(project.ahead) + [f"↓{project.behind}"] * bool(project.behind)
    sync = "gone" if project.upstream_gone else " ".join(arrows)
    lost = ", ".join(
        risk.text.split()[0] + _SHORT[risk.kind] if risk.kind in _SHORT else risk.text
        for risk in project.risks
    )
    last = (
        f"{_age(project.last_commit_date)} ago: {project.last_commit_message}"
        if project.last_commit_date
        else ""
    )
    ports = "".join(f" :{port}" for port in project.docker_ports)
    return [
        ("★ " * project.is_favourite + name + f" (docker{ports})" * project.docker_running, "bold"),
        ("(detached)", "yellow") if project.detached else (project.current_branch, "cyan"),
        (sync, "magenta"),
        ("unreadable", "red") if project.error else (lost, "red" if project.operation else "yellow"),
        (last if project.has_commits else "no commits", "dim"),
    ]


def _holds(watch: WatchPath) -> str:
    if not watch.enabled:
        return "switched off; add it to switch it on"
    return count(watch.project_count, "repository", "repositories")


def _age(date: str) -> str:
    try:
        return terminal.age(datetime.fromisoformat(date).timestamp())
    except ValueError:
        return "long"
