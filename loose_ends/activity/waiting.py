"""Rows for chats that wait on a person: right now, at a prompt that ran out, or with a paused goal."""

import math
import os
import time
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..core import freshness, guard
from ..core.details import Block, LogBlock, TextBlock, facts
from ..core.errors import LooseEndsError, invalid
from ..core.items import Action, Provenance, chat_key
from ..core.secrets import excerpt, mask
from ..core.text import both_ends, duration, one_line, plain
from ..hermes.chats import chat_reader, running_turns, state_db, waits
from ..hermes.chats.questions import Question
from ..hermes.homes import Profile
from ..hermes.host import live
from ..hermes.turns import prompts
from ..sources import Outcome
from . import findings, goals, store
from .findings import DISMISS, NOT_DONE, WAITING_NOW, CheckedRow, Report, Typed
from .store import Prompt

KEPT_DAYS = 14
MAX_ANSWER = 4000
_PLACES = {"cli": "a terminal", "tui": "a terminal or the dashboard", "desktop": "Desktop", "": "a chat"}


class _Stored(NamedTuple):
    asked: list[waits.OpenQuestion]
    goals: list[waits.PausedGoal]
    leases: list[running_turns.Lease] | None


_NOTHING = _Stored([], [], None)
_STORED = freshness.Cache[_Stored]()


def check(own_profile: Profile, profiles: list[Profile], noted: list[Prompt], report: Report) -> None:
    ended: list[str] = []
    for profile in profiles:
        own_prompts = [each for each in noted if each.profile == profile.name]
        stored = _NOTHING
        try:
            read = partial(_read_stored, profile, own_prompts)
            stored = _STORED.get(
                (profile, *(each.session_id for each in own_prompts if each.state == "waiting")), read
            )
            report.findings += [goals.finding(profile, goal) for goal in stored.goals]
        except LooseEndsError as error:
            report.add_error(profile, error)
        asked = {each.session_id: each for each in stored.asked}
        for prompt in [*own_prompts, *_unnoted(profile, stored, own_prompts)]:
            if found := prompt.state != "gone" and _prompt(
                own_profile, profile, prompt, asked.get(prompt.session_id)
            ):
                report.findings.append(found)
                if prompt.state == "waiting":
                    # Its row counts down, and offers an answer only in the process that asked.
                    freshness.changes_soon()
                    freshness.holds_only_here()
            elif prompt.text:
                ended.append(prompt.id)
    names = {profile.name for profile in profiles}
    if ended := ended + [each.id for each in noted if each.text and each.profile not in names]:
        with suppress(LooseEndsError):  # The next reading tries again.
            store.erase_prompts(own_profile, ended, time.time() - KEPT_DAYS * 86400)


def _read_stored(profile: Profile, noted: list[Prompt]) -> _Stored:
    now = time.time()
    with state_db.opened(profile) as db:
        if db is None:
            return _NOTHING
        leases = running_turns.leases(db)
        # A user can have Hermes wait for longer than it usually does.
        waiting = {each.session_id for each in noted if each.state == "waiting"}
        waiting |= {each.chat_id for each in leases or ()}
        return _Stored(
            waits.open_questions(db, now - prompts.QUESTION_SECONDS, waiting),
            waits.paused_goals(db, now - KEPT_DAYS * 86400),
            leases,
        )


def _unnoted(profile: Profile, stored: _Stored, noted: list[Prompt]) -> list[Prompt]:
    """Makes prompts of the questions asked in a process without our hooks."""
    return [
        Prompt(
            f"{each.session_id}@{each.asked_at:.0f}", profile.name, each.session_id, "", "clarify",
            plain(mask("\n".join(one.text for one in each.questions))), 0, each.asked_at, None, "waiting",
        )
        for each in stored.asked
        if not any(one.session_id == each.session_id and one.asked_at > each.asked_at - 60 for one in noted)
        and _is_still_asked(each, stored.leases)
    ]  # fmt: skip


def _is_still_asked(question: waits.OpenQuestion, leases: list[running_turns.Lease] | None) -> bool:
    """Says whether the question still waits.

    Where nothing says whether its process lives, it counts for as long as Hermes usually waits.
    """
    if leases is not None:
        return question.chat is not None and question.chat.first_id in running_turns.held(leases)
    return time.time() - question.asked_at < prompts.QUESTION_SECONDS


def _prompt(
    own_profile: Profile, profile: Profile, prompt: Prompt, asked: waits.OpenQuestion | None
) -> CheckedRow | None:
    """Makes a prompt's row, or gives None once its process has died or its chat has moved on."""
    is_waiting = prompt.state == "waiting"
    if is_waiting and prompt.pid and not live.is_alive(prompt.pid, prompt.asked_at):
        return None
    chat = asked.chat if asked else None
    with suppress(LooseEndsError):  # The fault is named, and the prompt still waits.
        chat = chat or waits.chat(profile, prompt.session_id)
    # A full disk or a lock can keep its end from being noted, and its process may run for weeks.
    is_due = is_waiting and time.time() < (prompt.expires_at or math.inf)
    has_moved = chat is not None and chat.user_spoke_at > prompt.asked_at
    if not is_due and (has_moved or time.time() - prompt.asked_at > KEPT_DAYS * 86400):
        return None
    source = prompt.platform or (chat.source if chat else "")
    place = _PLACES.get(source, one_line(source, 30).title())
    is_here = prompt.pid == os.getpid() and prompts.is_served_here()
    questions = asked.questions if asked and is_waiting and prompt.kind == "clarify" else []
    can_answer = len(questions) == 1 and is_here
    answers = _answers(questions[0]) if can_answer else ()
    left = prompt.expires_at and is_waiting and prompt.expires_at - time.time()
    reasons = (
        ("an agent waits here" if is_here else f"an agent waits in {place}")
        if is_waiting
        else f"ran out unanswered in {place}",
        *([f"{duration(left)} left"] if left and left > 0 else []),
    )
    key = chat_key(profile.name, chat.first_id if chat else prompt.session_id)
    title = _title(prompt, is_waiting)
    detail = one_line(prompt.text)
    item = findings.item(
        f"prompt/{prompt.id}",
        profile.name,
        title,
        "" if detail == title else both_ends(detail, 600),
        prompt.asked_at,
        actions=(
            *answers,
            *_opening(profile, chat, prompt, is_waiting),
            *([] if prompt.pid and is_due else [_DISMISS]),
        ),
        reasons=reasons,
        urgency=WAITING_NOW if is_waiting else NOT_DONE,
        work=key,
        provenance=Provenance(
            chats=(key, chat_key(profile.name, prompt.session_id)), texts=(prompt.text,), needs_consent=True
        ),
        revision=prompt.state,
        choices=tuple(excerpt(choice, 200) for each in questions for choice in each.choices),
    )
    handlers = {action.id: partial(_answer, prompt, questions[0], action) for action in answers}
    if prompt.pid:
        return CheckedRow(
            item,
            partial(_blocks, prompt, questions, chat, place),
            {**handlers, "dismiss": partial(_erase, own_profile, prompt)},
        )
    return CheckedRow(item, partial(_blocks, prompt, questions, chat, place))


# A prompt's text is deleted with its row, so there is nothing to bring back.
_DISMISS = Action("dismiss", "Dismiss", "post", verb="dismiss", doors=DISMISS.doors)


def _title(prompt: Prompt, is_waiting: bool) -> str:
    if prompt.kind == "clarify":
        asked = both_ends(one_line(prompt.text), 200) or "An agent waits for your answer"
        return asked if is_waiting else "Not done: a question got no answer"
    if prompt.kind == "approval":
        return "A command waits for your approval" if is_waiting else "Not done: a command was not approved"
    return "An agent waits for your input" if is_waiting else "Not done: a prompt got no answer"


def _opening(
    profile: Profile, chat: waits.WaitingChat | None, prompt: Prompt, is_waiting: bool
) -> list[Action]:
    """Gives the action that opens the chat, unless its prompt waits in another process.

    A prompt shows only in its own process. Resuming the chat in another would start a second agent.
    """
    if chat is None or (is_waiting and prompt.pid != os.getpid()):
        return []
    command = None if is_waiting else chat_reader.resume_command(profile.name, chat.id)
    return [Action("open", "Open the chat", "open_chat", profile.name, chat.id, command=command, verb="open")]


def _answers(question: Question) -> tuple[Action, ...]:
    """Gives the actions that answer it. As in Hermes's own prompt, other words can stand in for an option."""
    labels = [] if question.takes_several else [excerpt(choice, 200) for choice in question.choices]
    options = (
        Action(f"answer-{number}", label, "answer", text=label, verb="answer", is_recommended=number == 1)
        for number, label in enumerate(labels, 1)
    )
    hint = "Or answer in your own words" if labels else None
    return (*options, Action("answer", "Answer", "write_answer", placeholder=hint, verb="answer"))


def _answer(prompt: Prompt, question: Question, action: Action, typed: Typed) -> Outcome:
    if action.kind != "answer" and not typed.text:
        raise invalid("Write an answer first.")
    own_words = "\n\n".join(filter(None, (typed.text if action.kind != "answer" else "", typed.note)))
    if len(own_words) > MAX_ANSWER:
        raise invalid(f"An answer has at most {MAX_ANSWER:,} characters.")
    if guard.holds_secret(own_words):
        raise invalid("That looks like a credential, which an answer would put in the chat. Say where it is.")
    # An option's label is masked and cut, and the agent needs its own words back.
    option = question.choices[int(action.id.partition("-")[2]) - 1] if action.kind == "answer" else ""
    text = "\n\n".join(filter(None, (option, own_words)))
    if not prompts.answer(prompt.session_id, question.text, text):
        raise LooseEndsError(
            "ROW_GONE", "That question no longer waits here, so nothing was sent. Open its chat.", 409
        )
    return Outcome(
        f"Answered “{excerpt(text, 60)}”. The agent is going on.",
        why_final="The agent has your answer, so that cannot be undone.",
    )


def _erase(profile: Profile, prompt: Prompt, typed: Typed) -> Outcome:
    store.erase_prompts(profile, [prompt.id], time.time() - KEPT_DAYS * 86400)
    return Outcome("Dismissed.")


def _blocks(
    prompt: Prompt, questions: list[Question], chat: waits.WaitingChat | None, place: str
) -> list[Block]:
    blocks: list[Block] = [
        TextBlock(None, prompt.text, "markdown")
        if prompt.kind == "clarify"
        else LogBlock("Command" if prompt.kind == "approval" else "Prompt", prompt.text)
    ]
    for each in (each for each in questions if each.choices):
        heading = "Choices" if len(questions) == 1 else excerpt(each.text, 100)
        blocks.append(
            LogBlock(heading, "\n".join(f"{n}. {excerpt(c, 500)}" for n, c in enumerate(each.choices, 1)))
        )
    if prompt.state != "waiting":
        blocks.append(
            TextBlock(None, "Nobody answered in time, and the agent went on without it.", "warning")
        )
    elif prompt.kind != "clarify":
        blocks.append(TextBlock(None, "Only Hermes's own prompt, in that chat, can settle it."))
    return [
        *blocks,
        facts(("Chat", chat and excerpt(chat.title, 100)), ("Where", place), ("Process", prompt.pid)),
    ]
