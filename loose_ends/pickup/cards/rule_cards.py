"""Writes the text of an instant resume card by fixed rules, from the work's own words."""

from ...core.secrets import excerpt
from ...core.text import clip, count, one_line, short_path
from ...hermes.chats.chat_reader import Chat
from ..gathering import chats
from ..gathering.project_outlines import Project
from ..judging import openness, reply_acts
from ..judging.openness import Kind
from ..judging.ranking import Work
from ..models import Card, Cited, NextStep

LABEL_LENGTH = 48
# In a longer chat, the opening message is rarely still the subject.
OPENING_MAX_MESSAGES = 40
_QUOTE_LENGTH = 130
# For each sign: why the card is shown, and how it says where the work stopped.
_WORDING: dict[Kind, tuple[str, str]] = {
    "question": ("waits for your answer", "Hermes asked: “{}”"),
    "asked": ("needs something from you", "Hermes asked: “{}”"),
    "proposed": ("waits for your go-ahead", "Hermes asked: “{}”"),
    "announced": ("stopped before doing it", "Hermes said: “{}”"),
    "remaining": ("work remains", "Hermes said: “{}”"),
    "cut_off": ("interrupted", "The reply broke off after: “{}”"),
    "interrupted": ("interrupted", "Interrupted while answering: “{}”"),
    # 0.19.0 does not say whether the turn still runs.
    "mid_tool": ("in the middle of a step", "Hermes has not reported back from: {}"),
    "unanswered": ("no reply yet", "No reply came to: “{}”"),
    "failed": ("the last step failed", "This failed: {}"),
    "steps": ("", "Still to do: {}"),
    "deferred": ("left for later", "You said: “{}”"),
}
_CARRY_ON = NextStep("Carry on", "Carry on from where you stopped. First check what was already done.")
_WHAT_IS_LEFT = NextStep(
    "Ask what is left", "Sum up where this stands and what is left, then take the next step."
)

_NEXT_STEPS: dict[Kind, NextStep] = {
    "proposed": NextStep("Go ahead", "Yes, go ahead."),
    "failed": NextStep("Look into the failure", "The last step failed. Find out why, and carry on."),
    "remaining": _WHAT_IS_LEFT,
    "deferred": _WHAT_IS_LEFT,
}


def write(work: Work) -> Card:
    items: list[Cited] = [chats.cite(work.chat)] if work.chat else []
    items += [work.project.cite()] if work.project else []
    if work.chat:
        goal = f"You asked: “{goal_of(work.chat, 200)}”" if work.chat.transcript.opening else "A recent chat."
        return Card(chats.title_of(work.chat), goal, _stopped(work, work.chat), _next_step(work), items)
    assert work.project
    summary = f"You were working in {short_path(work.project.path)}{_branch(work.project)}."
    return Card(work.project.name, one_line(summary, 240), _changes(work.project), _next_step(work), items)


def reasons(work: Work) -> tuple[str, ...]:
    """Says why the card is shown, in at most two phrases, the most definite first."""
    kinds = work.signs
    found = [_WORDING[kind][0] for kind in kinds if kind not in ("steps", "remaining")][:1]
    if work.chat and "steps" in kinds:
        found.append(f"{count(len(openness.open_steps(work.chat.transcript)), 'step')} left")
    if work.project and work.carries_project:
        found += work.project.loose_ends()
    return tuple(found[:2] or [_WORDING[kind][0] for kind in kinds])


def goal_of(chat: Chat, limit: int) -> str:
    said = chat.transcript
    recent = [text for text in said.user_messages if len(text) >= 30]
    return excerpt(
        recent[-1] if recent and chat.message_count > OPENING_MAX_MESSAGES else said.opening, limit
    )


def ending_of(masked: str, limit: int, most: int = 20) -> str:
    """Gives as many closing sentences as fit. The text is masked already, since a cut could split a key."""
    kept: list[str] = []
    for sentence in reversed(reply_acts.sentences(masked)[-most:]):
        if kept and len(" ".join([sentence, *kept])) > limit:
            break
        kept.insert(0, sentence)
    return excerpt(" ".join(kept) or masked, limit)


def _stopped(work: Work, chat: Chat) -> str:
    if not work.signs:
        return _changes(work.project) if work.project else ""
    said = chat.transcript
    quotes = {sign.kind: excerpt(sign.quote, _QUOTE_LENGTH) for sign in openness.signs(said)}
    kind = work.signs[0]
    is_mid_turn = kind in ("interrupted", "mid_tool")
    if is_mid_turn and "steps" in quotes:
        return f"In the middle of: {quotes['steps']}"
    if kind not in quotes or (is_mid_turn and said.has_replied):
        return f"Hermes last said: “{ending_of(said.last_reply, _QUOTE_LENGTH, most=1)}”"
    if kind == "mid_tool" and said.last_call:
        quotes[kind] = excerpt(said.last_call, _QUOTE_LENGTH)
    return _WORDING[kind][1].format(quotes[kind])


def _next_step(work: Work) -> NextStep | None:
    kinds = work.signs
    if work.project and work.carries_project and work.project.git and work.project.git.operation:
        operation, where = work.project.git.operation, short_path(work.project.path)
        prompt = f"A {operation} is half done in {where}. Show me what is left, and help me finish it."
        return NextStep(f"Finish the {operation}", prompt)
    steps = openness.open_steps(work.chat.transcript) if work.chat and "steps" in kinds else []
    if steps and "question" not in kinds:
        step = excerpt(steps[0], 200)
        return NextStep(clip(step, LABEL_LENGTH), f"Continue with the next open step: {step}")
    if "question" in kinds or "asked" in kinds:
        return None  # Only the user knows the answer.
    if kinds:
        return _NEXT_STEPS.get(kinds[0], _CARRY_ON)
    if work.project and work.carries_project:
        state = " and ".join(work.project.loose_ends())
        prompt = f"{short_path(work.project.path)} has {state}. Review them, and tell me what is left to do."
        return NextStep("Review the changes", prompt)
    return None


def _branch(project: Project) -> str:
    return f", on {project.git.branch or 'a detached HEAD'}" if project.git else ""


def _changes(project: Project) -> str:
    git = project.git
    if git and git.changed:
        others = git.changed_count - len(git.changed[:3])
        return clip(f"Changed: {', '.join(git.changed[:3])}{f' and {others:,} more' if others else ''}", 160)
    return f"Last commit: “{git.commits[0].subject}”" if git and git.commits else ""
