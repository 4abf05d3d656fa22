"""Runs the checks of open pins, side by side, and closes those that pass. Nothing else ever runs them."""

import contextvars
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal

from ..core.errors import LooseEndsError
from ..core.text import one_line
from ..hermes import homes
from ..hermes.homes import Profile
from ..hermes.kanban import board_db
from ..processes import end_group, environment
from . import dns, service, store
from .models import CheckResult, Pin
from .store import DATABASE

COMMAND_SECONDS = 5
MAX_AT_ONCE = 16

_Verdict = tuple[Literal["pass", "fail", "unknown"], str]


def run(profile: Profile) -> list[CheckResult]:
    pins = [pin for pin in service.pins(profile, sort="oldest") if pin.check_kind]
    with ThreadPoolExecutor(MAX_AT_ONCE) as pool:
        started = [pool.submit(contextvars.copy_context().run, _check, profile, pin) for pin in pins]
        return [each.result() for each in started]


def summary(result: CheckResult) -> str:
    return f"{'PASS' if result.outcome == 'pass' else 'fail'} {result.detail}"


def _check(profile: Profile, pin: Pin) -> CheckResult:
    assert pin.check_kind
    try:
        # A command gets no keys but those of the profile in which it was added.
        owner = (
            homes.resolve(pin.origin_profile)
            if pin.check_kind == "command" and pin.origin_profile
            else profile
        )
        outcome, detail = _CHECKS[pin.check_kind](owner, pin.check_arg or "")
    except LooseEndsError as error:
        outcome, detail = "unknown", error.detail
    detail = f"could not check: {detail}" if outcome == "unknown" else detail
    result = CheckResult(pin.id, pin.check_kind, outcome, one_line(detail, 400))
    with DATABASE.write(profile.data_folder) as db:
        # The pin may have been closed or revised while its check ran.
        for now in store.select(db, "id = ? AND status = 'open' AND check_arg = ?", pin.id, pin.check_arg):
            # For a task, being done is the answer that its chat waits for.
            is_news = now.owes_withdrawal or (pin.kind == "task" and pin.origin_thread is not None)
            news = {"unheard": is_news, "offered_in": None}
            closing = service.closing(now, "done", by_owner=False) | news if outcome == "pass" else {}
            store.update(
                db, pin.id, last_checked_at=store.now(), last_check_result=summary(result), **closing
            )
    return result


def _dns(profile: Profile, argument: str) -> _Verdict:
    domain, _, suffix = argument.partition("=")
    servers = dns.name_servers(profile, domain)
    if servers is None:
        return "unknown", "the DNS server gave no answer"
    if not servers:
        return "fail", f"{domain} has no name servers"
    has_moved = all(dns.is_under(server, suffix) for server in servers)
    return "pass" if has_moved else "fail", f"{domain} is served by {', '.join(servers)}"


def _card(profile: Profile, argument: str) -> _Verdict:
    _, card = board_db.card(profile, *board_db.split_address(argument))
    return "fail" if card.is_stuck or card.status == "blocked" else "pass", f"{argument} is in {card.status}"


def _command(profile: Profile, line: str) -> _Verdict:
    """Runs a check's command, and judges it by its exit status.

    Its output is dropped, since it could hold anything.
    """
    nowhere = subprocess.DEVNULL
    try:
        shell = subprocess.Popen(
            line,
            shell=True,
            cwd=Path.home(),
            env=environment(profile.home),
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            start_new_session=True,
        )
    except OSError as error:
        return "unknown", f"the shell did not start: {error.strerror}"
    try:
        status = shell.wait(COMMAND_SECONDS)
    except subprocess.TimeoutExpired:
        return "fail", f"the command took over {COMMAND_SECONDS} seconds"
    finally:
        end_group(shell)
        shell.wait()
    return "fail" if status else "pass", f"the command ended with status {status}"


_CHECKS = {"dns_ns": _dns, "kanban_unblocked": _card, "command": _command}
