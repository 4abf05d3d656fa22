"""Checks a new pin or an answer, from whichever door. No message here repeats what it refuses."""

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, get_args

from ..actions.words import option_meant
from ..core import guard
from ..core.errors import LooseEndsError
from ..core.text import plain
from ..hermes import homes
from ..hermes.kanban import board_db
from .models import COMMAND, CheckKind, Content, Kind, Pin

LIMITS = {
    "title": 1000,
    "question": 4000,
    "placeholder": 200,
    "detail": 20_000,
    "link": 2000,
    "unblocks": 1000,
    "waiting_on": 200,
    "dedupe_key": 1100,
    "check_arg": 2000,
    "reply_to": 300,
    "kind": 20,
    "check_kind": 20,
    "choices": 200,
    "answer": 4000,
    "note": 2000,
}
MAX_CHOICES = 4
_LABEL = r"[a-z0-9_](?:[a-z0-9_-]{0,61}[a-z0-9])?"
_DOMAIN = re.compile(rf"(?=.{{1,253}}$){_LABEL}(?:\.{_LABEL})*")
_CARD = re.compile(rf"(?:({board_db.BOARD_NAME.pattern})/)?([A-Za-z0-9][\w-]{{0,63}})", re.ASCII)
_SESSION = re.compile(r"session:[\w-]+/\S+")


def content(given: Mapping[str, object], *, may_run_commands: bool = False) -> Content:
    names = [field.name for field in fields(Content)]
    if not set(given) <= set(names):
        raise invalid(f"A pin has only these fields: {', '.join(names)}.")
    values: dict[str, Any] = {name: text(name, given.get(name)) for name in names if name != "choices"}
    if not values["title"]:
        raise invalid("A pin needs a title.")
    values["choices"] = _choices(given.get("choices"))
    values["kind"] = _kind(values["kind"], values["choices"])
    asked = [values[name] or "" for name in ("title", "question", "placeholder")]
    if values["kind"] == "text" and any(map(guard.asks_for_credential, asked)):
        detail = "A pin must not ask for a credential. Pin a task that says where the owner should put it."
        raise LooseEndsError("SECRET_REFUSED", detail, 400)
    values["check_arg"] = _check(values["check_kind"], values["check_arg"], may_run_commands)
    values["reply_to"] = _reply_to(values["reply_to"])
    return Content(**values)


def text(name: str, value: object) -> str | None:
    if value is None:
        return None
    if not isinstance(value, str):
        raise invalid(f"{name} must be text.")
    if len(value) > LIMITS[name]:
        raise invalid(f"{name} is over the limit of {LIMITS[name]:,} characters.")
    cleaned = plain(value).strip()
    if guard.holds_secret(cleaned):
        detail = f"{name} seems to hold a credential, so nothing was saved. Say where it is kept instead."
        raise LooseEndsError("SECRET_REFUSED", detail, 400)
    return cleaned or None


def answer(pin: Pin, given: object) -> str:
    """Gives the answer as it is stored: `yes`, `no`, a choice's own text, `done`, or free text."""
    typed = text("answer", given)
    if not typed:
        raise invalid("The answer is empty.", "INVALID_ANSWER")
    if pin.kind == "text":
        return typed
    options = pin.choices or (["yes", "no"] if pin.kind == "yes_no" else ["done"])
    if (at := option_meant(options, typed)) is not None and (pin.choices or not typed.isdigit()):
        return options[at]
    listed = ", ".join(f"{number} “{choice}”" for number, choice in enumerate(options, 1))
    wanted = {"yes_no": "yes or no", "task": "“done”, since it is a task"}.get(pin.kind, f"one of {listed}")
    raise invalid(
        f"This pin takes {wanted}. Anything more can go in a note, after --note in a command.",
        "INVALID_ANSWER",
    )


def domain(typed: str) -> str:
    try:
        name = typed.strip().strip(".").encode("idna").decode().lower()
    except UnicodeError:
        name = ""
    if not _DOMAIN.fullmatch(name):
        raise invalid("A DNS check needs two domain names, as in example.com=ns.cloudflare.com.")
    return name


def invalid(detail: str, code: str = "INVALID_PIN") -> LooseEndsError:
    return LooseEndsError(code, detail, 400)


def _choices(given: object) -> list[str] | None:
    if given is None or given == []:
        return None
    if not isinstance(given, list) or len(given) > MAX_CHOICES:
        raise invalid(f"choices must be a list of 1 to {MAX_CHOICES} texts.")
    choices = [text("choices", each) or "" for each in given]
    if not all(choices) or len({choice.casefold() for choice in choices}) < len(choices):
        raise invalid("choices must differ from each other, and none may be empty.")
    return choices


def _kind(given: str | None, choices: list[str] | None) -> str:
    kind = given or ("choice" if choices else "task")
    if kind not in get_args(Kind):
        raise invalid(f"kind must be one of: {', '.join(get_args(Kind))}.")
    if (kind == "choice") != bool(choices):
        raise invalid("A pin of kind choice needs choices, and no other kind takes them.")
    return kind


def _check(kind: str | None, argument: str | None, may_run_commands: bool) -> str | None:
    if kind == "command" and not may_run_commands:
        detail = f"Only the owner can add a command check, with `{COMMAND} add` in their own terminal."
        raise LooseEndsError("OWNER_ONLY", detail, 403)
    if not (kind or argument):
        return None
    if kind not in get_args(CheckKind) or not argument:
        raise invalid("A check needs a check_kind, dns_ns or kanban_unblocked, and a check_arg.")
    if kind == "dns_ns":
        name, _, suffix = argument.partition("=")
        return f"{domain(name)}={domain(suffix)}"
    return _card_address(argument) if kind == "kanban_unblocked" else argument


def _reply_to(given: str | None) -> str | None:
    if given is None or _SESSION.fullmatch(given):
        return given
    if given.startswith("kanban:"):
        return f"kanban:{_card_address(given.removeprefix('kanban:'))}"
    raise invalid("reply_to must be kanban:<board>/<card> or session:<profile>/<id>.")


def _card_address(given: str) -> str:
    if not (match := _CARD.fullmatch(given)):
        raise invalid("A card is named as <board>/<card id>, or by its id alone.")
    return f"{match[1] or board_db.board_holding(homes.current(), match[2])}/{match[2]}"
