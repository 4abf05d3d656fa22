"""Which folders have a running Compose stack, from one call to `docker`."""

import json
import os
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from ...processes import environment

TIMEOUT_SECONDS = 2
_FORMAT = '[{{json (.Label "com.docker.compose.project.working_dir")}}, {{json .Ports}}]'
_PUBLISHED = re.compile(r":(\d{1,5})(?:-(\d{1,5}))?->")
_MAX_PORTS_OF_A_RANGE = 20

Stacks = dict[Path, set[int]]


def running_stacks() -> Stacks | None:
    """Reads the published ports by working folder. None when Docker is absent or does not answer."""
    if not (program := shutil.which("docker")):
        return None
    try:
        done = subprocess.run(
            [program, "ps", "--format", _FORMAT],
            env=environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return parse(done.stdout.decode("utf-8", "replace"))


def parse(output: str) -> Stacks:
    stacks: Stacks = {}
    for line in output.split("\n"):
        with suppress(ValueError, TypeError, OSError):
            folder, ports = json.loads(line)
            if Path(folder).is_absolute():
                published = stacks.setdefault(Path(os.path.realpath(folder)), set())
                for first, last in _PUBLISHED.findall(ports):
                    published.update(range(int(first), int(last or first) + 1)[:_MAX_PORTS_OF_A_RANGE])
    return stacks
