"""Writes the handoff brief, which lets a new chat take over without the old one's history."""

from ...core.secrets import excerpt
from ...core.text import short_path
from ...hermes.chats.chat_reader import Chat
from ..gathering.project_outlines import Project
from ..judging import openness
from ..models import Card, CitedChat
from ..privacy import brief_sources
from . import rule_cards

MAX_STEPS = 8


def write(card: Card, chat: Chat | None, project: Project | None) -> str:
    said = chat.transcript if chat else None
    goal = rule_cards.goal_of(chat, 400) if chat else ""
    lines = [f"{brief_sources.OPENING}{card.title}", "", f"Goal: {goal or card.summary}"]
    reply = rule_cards.ending_of(said.last_reply, 400) if said else ""
    if card.stopped:
        lines.append(f"Last state: {card.stopped}")
    if reply and reply not in card.stopped:
        lines.append(f"Last reply: “{reply}”")
    if said and (steps := openness.open_steps(said)):
        lines += ["Open steps:", *(f"- {excerpt(step, 120)}" for step in steps[:MAX_STEPS])]
        lines += [f"- and {len(steps) - MAX_STEPS} more"] if len(steps) > MAX_STEPS else []
    if project:
        lines += _project_lines(project)
    cited = [(item.profile, item.ref) for item in card.items if isinstance(item, CitedChat)]
    lines.append(brief_sources.line(cited))
    return "\n".join([*lines, "", "Check how things stand now, then propose the next step."])


def _project_lines(project: Project) -> list[str]:
    lines = [f"Folder: {short_path(project.path)}"]
    if git := project.git:
        state = ", ".join(project.loose_ends()) or "nothing to commit or push"
        lines.append(f"Git: on {git.branch or 'a detached HEAD'}; {state}")
        lines += [f"Changed: {', '.join(git.changed)}"] if git.changed else []
        lines += [f"Last commit: {commit.subject}" for commit in git.commits[:1]]
    return lines
