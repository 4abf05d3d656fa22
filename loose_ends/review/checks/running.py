"""Runs one check, in a process of its own, and stores its output as that comes."""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from ...core.database import set_columns
from ...core.errors import LooseEndsError, as_known
from ...core.parallel import in_background
from ...core.secrets import mask
from ...core.text import plain
from ...git import merging
from ...hermes.homes import Profile
from ...processes import end_group, environment_without_keys
from .. import store
from ..models import Check
from ..store import DATABASE
from . import status

MAX_OUTPUT = 16_000
GRACE_SECONDS = 2
_LOOK_SECONDS = 0.5


def run(name: str, home: str, root: str, item_id: str, commit: str) -> None:
    profile = Profile(name, Path(home), Path(root))
    check = store.load(profile).checks[item_id]
    (lock := status.lock_of(profile, check.job)).acquire(5)
    try:
        folder = merging.add_scratch_worktree(Path(check.repository), commit, Path(check.room))
        outcome = _follow(profile, item_id, check, folder)
    except Exception as fault:
        outcome = {"state": "not_run", "output": as_known(fault).detail}
    clear_away(profile, check)
    with DATABASE.write(profile.data_folder) as db:
        set_columns(db, "checks", item_id, outcome)
    lock.release()
    lock.path.unlink(missing_ok=True)


def clear_away(profile: Profile, check: Check) -> None:
    merging.remove_scratch_worktree(Path(check.repository), Path(check.room))
    shutil.rmtree(check.room, ignore_errors=True)
    with suppress(LooseEndsError), DATABASE.write(profile.data_folder) as db:
        db.execute("UPDATE checks SET room = '' WHERE job = ?", (check.job,))


def _follow(profile: Profile, item_id: str, check: Check, folder: Path) -> dict[str, object]:
    shell = subprocess.Popen(
        check.command,
        shell=True,
        cwd=folder,
        env=environment_without_keys(())
        | {"LOOSE_ENDS_REPOSITORY": check.repository, "PYTHONUNBUFFERED": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    end, stored, state = bytearray(), "", ""

    def keep_the_end() -> None:
        while shell.stdout and (part := os.read(shell.stdout.fileno(), 65536)):
            end[:] = (end + part)[-MAX_OUTPUT:]

    reader, deadline = in_background(keep_the_end), time.monotonic() + status.MAX_SECONDS
    try:
        while not state:
            with suppress(subprocess.TimeoutExpired):
                state = "failed" if shell.wait(_LOOK_SECONDS) else "passed"
            with suppress(LooseEndsError):  # A busy store is no reason to end the check.
                if not state and _is_cancelled(profile, check):
                    state = "cancelled"
                elif (output := _as_text(bytes(end))) != stored:
                    with DATABASE.write(profile.data_folder) as db:
                        set_columns(db, "checks", item_id, {"output": (stored := output)})
            state = state or ("timed_out" if time.monotonic() > deadline else "")
    finally:
        # Also what it left running.
        end_group(shell, GRACE_SECONDS)
    reader.join(GRACE_SECONDS)
    return {"state": state, "status": shell.returncode, "output": _as_text(bytes(end))}


def _is_cancelled(profile: Profile, check: Check) -> bool:
    with DATABASE.read(profile.data_folder) as db:
        return not db.execute(
            "SELECT 1 FROM checks WHERE job = ? AND state = 'running'", (check.job,)
        ).fetchone()


def _as_text(end: bytes) -> str:
    text = end.decode("utf-8", "replace")
    # Half a line could hold the end of a credential that is no longer recognised.
    return mask(plain(text.partition("\n")[2] if len(end) == MAX_OUTPUT else text)).strip()
