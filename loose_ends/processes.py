"""The environment of every process that we start, and how one is ended."""

import contextvars
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from . import private_names
from .core import AGENT_MARKS, IN_CHECK, process_state

# A server keeps these for its latest chat and for its own clients, and no child of ours is either.
_OF_THIS_PROCESS = (*AGENT_MARKS, "HERMES_SESSION_", "HERMES_DASHBOARD_SESSION_TOKEN")
# How to reach the machine, the network and the boards. A profile's `.env` can set these for all.
_OF_THE_MACHINE = re.compile(
    r"PATH|HOME|TMPDIR|LANG|LC_\w+|TZ|(?i:(https?|all|no)_proxy)|SSL_CERT_\w+|\w+_CA_BUNDLE|HERMES_KANBAN_HOME"
)
# What git, its credential helpers and Docker go by.
_OF_TOOLS = re.compile(r"(GIT|SSH|GH|GCM|DOCKER|GPG)_\w+|GIT(HUB|LAB)_TOKEN|GNUPGHOME")
# What Hermes puts into its own environment from its config, or to say what kind of process it is.
_OF_THE_CONFIG = re.compile(
    r"(AUXILIARY|TERMINAL|BROWSER|HERMES_(AGENT|GATEWAY|MEDIA|VOICE))_\w+|_HERMES_GATEWAY|MESSAGING_CWD"
    r"|HERMES_(EXEC_ASK|QUIET|INTERACTIVE|YOLO_MODE|MAX_ITERATIONS|REDACT_SECRETS|TIMEZONE|VOICE)"
)
_SECRET_NAME = re.compile(r"(?i)^_?HERMES_(?!HOME$)|KEY|TOKEN|SECRET|PASSW|CREDENTIAL|_AUTH|_PAT$")
# A gateway also exports each plain key at the top of its config.
_CONFIGURED = re.compile(r"(?m)^['\"]?([A-Z]\w*)['\"]?[ \t]*:")
_ASSIGNED = re.compile(r"(?m)^[ \t]*(?:export[ \t]+)?'?(\w+)'?[ \t]*=")


def environment(home: Path | None = None) -> dict[str, str]:
    """Builds the environment for a process of the profile at `home`.

    Without a home, it is for git or another tool, which gets no keys. Hermes loads its own profile's `.env`
    into this process, and those keys are no other profile's to use.
    """
    own = _own_home()
    is_own = home is not None and own is not None and home.resolve() == own.resolve()
    foreign = {
        name
        for name in (() if is_own or own is None else _loaded_names(own) | _from_the_config())
        if not (_OF_THE_MACHINE.fullmatch(name) or (home is None and _OF_TOOLS.fullmatch(name)))
    }
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name not in foreign and not name.startswith(_OF_THIS_PROCESS)
    }
    return inherited if home is None else inherited | {"HERMES_HOME": str(home)}


def environment_without_keys(homes: Iterable[Path]) -> dict[str, str]:
    """Builds the environment for an agent's code: nothing that those profiles set, or that is named as a key.

    Hermes also takes keys from the shell that started it, which no file of its own names.
    """
    theirs = {name for home in homes for name in _loaded_names(home) if not _OF_THE_MACHINE.fullmatch(name)}
    kept = {
        name: value
        for name, value in environment().items()
        if not (name in theirs or _SECRET_NAME.search(name))
    }
    return kept | {IN_CHECK: "1"}


def start_apart(function: str, arguments: object, *, without_keys_of: Sequence[Path] = ()) -> None:
    """Calls one of our functions, as `package.module:name`, in a process that outlasts this one.

    One that runs an agent's code names the homes of all profiles.
    """
    import json
    import tempfile

    from .core.parallel import in_background

    entry = "import runpy, sys; runpy.run_path(sys.argv[1])['call'](sys.argv[2], sys.stdin)"
    with tempfile.TemporaryFile("w+") as given:
        json.dump([sys.path, arguments], given)
        given.seek(0)
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", entry, str(Path(__file__).with_name("run.py")), function],
            cwd=Path.home().anchor,
            env=environment_without_keys(without_keys_of) if without_keys_of else environment(),
            stdin=given,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    in_background(process.wait)


def note_loaded_keys() -> None:
    """Notes the names of the keys that this process has loaded.

    It is for the start of a process that lives long, before its `.env` can be edited.
    """
    if own := _own_home():
        _loaded_names(own)


def end_group(process: "subprocess.Popen[bytes]", grace_seconds: float = 0) -> None:
    """Kills a process and its group. With a grace, it is asked to stop first, except on Windows."""
    if sys.platform == "win32":
        with suppress(OSError):
            subprocess.run(
                ["taskkill", "/F", "/T", "/PID", str(process.pid)],
                env=environment(),
                capture_output=True,
                check=False,
            )
        return
    for how in (signal.SIGTERM, signal.SIGKILL) if grace_seconds else (signal.SIGKILL,):
        with suppress(OSError):
            os.killpg(process.pid, how)
        with suppress(subprocess.TimeoutExpired):
            process.wait(grace_seconds)


def _own_home() -> Path | None:
    """Gives the home whose keys this process holds: None outside Hermes and outside its agents' shells."""
    if constants := sys.modules.get("hermes_constants"):
        # In an empty context, since Hermes can switch the home for one request.
        return Path(contextvars.Context().run(constants.get_hermes_home))
    if any(map(os.environ.get, AGENT_MARKS)):
        return Path(os.environ.get("HERMES_HOME") or Path.home() / ".hermes")
    return None


def _from_the_config() -> set[str]:
    return set(filter(_OF_THE_CONFIG.fullmatch, os.environ))


def _loaded_names(home: Path) -> set[str]:
    """Names the keys that this process has loaded from that home.

    They are those in its files, and those that Hermes has noted: from a secret store, or since removed.
    """
    loader = sys.modules.get("hermes_cli.env_loader")
    names = {
        *(private_names.loaded("_SECRET_SOURCES") or ()),
        *getattr(loader, "launch_dotenv_keys", tuple)(),
    }
    for name in (".env", ".op.env", "config.yaml"):
        with suppress(OSError):
            found = (home / name).stat()
            names |= _names_in(home / name, (found.st_mtime_ns, found.st_size))
    # A key that is taken out of the file stays in this process.
    ever: set[str] = process_state.shared("keys").setdefault(str(home), set())
    ever |= names
    return set(ever)


@lru_cache(maxsize=16)
def _names_in(file: Path, state: tuple[int, int]) -> frozenset[str]:
    """Reads the names that a file sets.

    A sweep starts git thousands of times, so the file is read once for each `state`.
    """
    pattern = _CONFIGURED if file.suffix == ".yaml" else _ASSIGNED
    return frozenset(pattern.findall(file.read_text("utf-8-sig", "replace")))
