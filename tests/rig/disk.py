"""Runs a command while the user's whole folder is on a disk that is full."""

import resource
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from .install import Install

# The mount is private to this one process, and ends with it.
_IN_A_NAMESPACE = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
_MOUNT = 'mount -t tmpfs -o size=16m none "$1"'
_FILL_AND_RUN = f"""
set -e
cp -a "$1" "$2/before" && {_MOUNT} && cp -a "$2/before/." "$1" && cd "$1"
head -c "$3" /dev/zero > .room
cat /dev/zero > .filler 2> /dev/null || rm .room
home=$1 kept=$2 status=0; shift 3
"$@" || status=$?
rm .filler && cp -a "$home" "$kept/after"
exit $status
"""


def run_with_room(user: Install, room: int, *command: str) -> subprocess.CompletedProcess[str]:
    """`room` bytes are free. Where a user may not mount, as on macOS, no file may grow past that instead."""
    if not can_mount():
        return subprocess.run(
            command, env=user.env, capture_output=True, text=True, timeout=120,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        )  # fmt: skip
    with tempfile.TemporaryDirectory() as kept:
        given = [str(user.user_home), kept, str(room), *command]
        done = user.run(*_IN_A_NAMESPACE, _FILL_AND_RUN, "sh", *given, check=False)
        for path in user.user_home.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        shutil.copytree(Path(kept, "after"), user.user_home, symlinks=True, dirs_exist_ok=True)
    return done


@cache
def can_mount() -> bool:
    if not shutil.which("unshare"):
        return False
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run([*_IN_A_NAMESPACE, _MOUNT, "sh", folder], capture_output=True).returncode == 0
