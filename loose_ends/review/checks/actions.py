"""Sets a repository's check, starts it and cancels it."""

import os
import tempfile
import time
from pathlib import Path

from ... import processes
from ...core import guard
from ...core.errors import LooseEndsError, invalid
from ...core.text import plain, printable_name, some
from ...git import merging, run
from ...git.run import RefusedError
from ...hermes import homes
from ...hermes.homes import Profile
from .. import landing, store
from ..models import Check, Review
from ..store import DATABASE
from . import running, status

MAX_COMMAND = 2000
MAX_AT_ONCE = 4
NONE = "none"


def set_command(profile: Profile, repository: Path, typed: str) -> str | None:
    """Stores the command, or removes it. Returns what is stored."""
    command = typed.strip()
    if not command or len(command) > MAX_COMMAND or plain(command) != command:
        raise invalid(f"Give a shell command of up to {MAX_COMMAND:,} characters, such as: make test")
    if guard.holds_secret(command):
        raise invalid("That looks like it holds a credential. Have the command read that from a file.")
    if command.lower() in (NONE, "off"):
        store.remove(profile, "check_commands", printable_name(repository))
        return None
    store.put(profile, "check_commands", printable_name(repository), command)
    return command


def start(profile: Profile, review: Review) -> None:
    assert review.place and review.branch and review.check_command
    repository, branch = review.place.repository, review.branch
    with run.fetching_what_is_missing():
        result = landing.result_of(repository, branch)
    if result is None:
        raise RefusedError(
            "GIT_FAILED", "Git could not work out the merged result. That needs git 2.38 or later."
        )
    if result.conflicts:
        detail = f"Nothing was checked: it conflicts with {branch.base.name} in {some(result.conflicts)}."
        raise RefusedError("CONFLICT", detail)
    if _clear_away_dead(profile) >= MAX_AT_ONCE:
        raise LooseEndsError("TOO_MANY_JOBS", f"{MAX_AT_ONCE} checks are running. Wait for one to end.", 429)
    commit = merging.scratch_commit(repository, result.tree, [branch.base.onto])
    job, room = os.urandom(8).hex(), os.path.realpath(tempfile.mkdtemp(prefix="loose-ends-check-"))
    check = Check(
        job,
        str(repository),
        branch.tip,
        branch.base.onto,
        review.check_command,
        room,
        "running",
        None,
        "",
        time.time(),
    )
    store.put(profile, "checks", review.id, *check[:-1])
    all_homes = [each.home for each in homes.all_profiles(profile)]
    try:
        arguments = (profile.name, str(profile.home), str(profile.root), review.id, commit)
        processes.start_apart("review.checks.running:run", arguments, without_keys_of=all_homes)
    except OSError as error:
        running.clear_away(profile, check)
        store.remove(profile, "checks", review.id)
        raise LooseEndsError("CHECK_FAILED", f"The check did not start: {error.strerror}.", 409) from error


def cancel(profile: Profile, review: Review) -> str:
    """Has its process stop, and says how it stands a moment later."""
    assert review.check
    with DATABASE.write(profile.data_folder) as db:
        db.execute(
            "UPDATE checks SET state = 'cancelling' WHERE job = ? AND state = 'running'", (review.check.job,)
        )
    now: Check | None = review.check
    deadline = time.monotonic() + running.GRACE_SECONDS + 3
    while now and now.is_running and time.monotonic() < deadline:
        time.sleep(0.1)
        now = status.as_it_stands(profile, store.load(profile).checks.get(review.id))
    return f"The check {status.in_words(now or review.check)}."


def _clear_away_dead(profile: Profile) -> int:
    """Clears away what killed checks left. Returns how many still run."""
    stored = [each for each in store.load(profile).checks.values() if each.room]
    dead = [each for each in stored if not ((now := status.as_it_stands(profile, each)) and now.is_running)]
    for each in dead:
        running.clear_away(profile, each)
    return len(stored) - len(dead)
