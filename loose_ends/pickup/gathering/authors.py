"""Tells which commits an agent made, so that the model does not take them for the person's."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ...core.errors import LooseEndsError
from ...git import layout, log, run
from ...hermes.homes import Profile
from ...hermes.kanban import card_folders
from .project_outlines import Project

_AGENT = re.compile(r"hermes|claude|codex|copilot|cursor|openclaw|cron|\b(?:agent|bot)\b|^noreply@|@local$")
_REFLOG_ENTRIES = 200


def agents_commits(profile: Profile, projects: Sequence[Project], identities: Sequence[str]) -> set[str]:
    """Gives the ids of the commits that agents made, among the projects' last ones."""
    commits = {
        project.path: project.git.commits for project in projects if project.git and project.git.commits
    }
    if not commits:
        return set()
    own_email = ""
    with suppress(LooseEndsError):
        own_email = log.own_email(next(iter(commits)))
    runs = card_folders.runs_since(
        profile, min(commit.at for listed in commits.values() for commit in listed)
    )
    return {
        commit.hash
        for path, listed in commits.items()
        for commit in listed
        if _has_agents_name(commit, own_email, identities) or _is_workers(commit, path, runs)
    }


def _has_agents_name(commit: log.Commit, own_email: str, identities: Sequence[str]) -> bool:
    who = (commit.author.lower(), commit.email.lower())
    if own_email and who[1] == own_email.lower():
        return False
    return any(_AGENT.search(text) or any(each.lower() in text for each in identities) for text in who)


def _is_workers(commit: log.Commit, project: Path, runs: list[card_folders.FolderRun]) -> bool:
    """Says whether a card's worker made the commit.

    A worker commits under the user's own name, so only the time and the place give it away.
    """
    folders = {each.folder for each in runs if each.started_at <= commit.at <= each.ended_at}
    if any(
        each.is_relative_to(project) and not layout.is_repository(each) and each.is_dir() for each in folders
    ):
        return True
    if project in folders:
        return True
    # It worked in a worktree, which may be gone by now, while the user may have committed here.
    is_near = any(each.is_relative_to(project) or layout.main_worktree(each) == project for each in folders)
    return is_near and not _was_made_in(project, commit)


def _was_made_in(checkout: Path, commit: log.Commit) -> bool:
    try:
        moves = run.read(
            checkout, "log", "--walk-reflogs", f"-{_REFLOG_ENTRIES}", "--format=%H %gs", "HEAD", "--"
        )
    except LooseEndsError:
        return True
    return f"{commit.hash} commit" in moves
