"""Whether Hermes's processes are alive: a chat's, a worker's or a gateway's. It starts none."""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...core import freshness
from ...core.errors import LooseEndsError
from .. import config, homes
from ..chats.messages import load_json
from ..homes import Profile
from .features import HOST

# A scheduler notes the time every minute.
_HEARTBEAT_SECONDS = 200


def is_alive(pid: object, started_by: float | None = None) -> bool:
    """Says whether a process is running.

    One that began after `started_by` is another, which has been given the same number.
    """
    import psutil  # type: ignore[import-untyped, unused-ignore]

    if not (isinstance(pid, int) and 0 < pid < 2**31):
        return False
    _watch_process(pid)
    try:
        process = psutil.Process(pid)
        is_another = started_by is not None and process.create_time() > started_by + 5
        return not is_another and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error as error:
        return isinstance(error, psutil.AccessDenied)


def _watch_process(pid: int) -> None:
    """Notes that the reading changes when the process ends.

    On Linux, a file vanishes as the process ends. Elsewhere, only a new look tells.
    """
    if freshness.is_recording():
        freshness.depends_on(path := f"/proc/{pid}/exe")
        is_hidden = os.path.lexists(f"/proc/{pid}") and not freshness.stamp_of(path).digest
        if is_hidden or sys.platform != "linux":
            freshness.changes_soon()


def gateway_pid(profile: Profile) -> int | None:
    """Gives the pid of the gateway that was started in that profile, if it is still running."""
    path = profile.home / "gateway.pid"
    with suppress(OSError):
        record = load_json(_head(path))
        pid = record.get("pid") if isinstance(record, dict) else record
        return pid if isinstance(pid, int) and is_alive(pid, path.stat().st_mtime) else None
    return None


def runs_jobs(profile: Profile) -> bool:
    """Says whether anything starts that profile's cron jobs.

    That can be its gateway, a shared one, or Desktop's backend.
    """
    if gateway_pid(profile) or gateway_pid(gateway_home(profile)):
        return True
    with suppress(OSError, ValueError):
        at, _, pid = _head(profile.home / "cron" / "ticker_heartbeat").strip().partition(" ")
        # 0.19.0 does not say who wrote it, but a gateway that was killed leaves its pid file behind.
        is_kept = is_alive(int(pid), float(at)) if pid else not (profile.home / "gateway.pid").exists()
        if is_kept and abs(time.time() - float(at)) < _HEARTBEAT_SECONDS:
            freshness.changes_at(float(at) + _HEARTBEAT_SECONDS)
            return True
    return _setting(profile, "cron", "provider") not in (None, "", "builtin")


def starts_workers(profile: Profile, profiles: Sequence[Profile] = ()) -> bool:
    """Says whether anything starts kanban workers.

    Any profile's gateway serves all boards. A user who has switched that off dispatches in another way.
    """
    has_gateway = any(map(gateway_pid, profiles or homes.all_profiles(profile)))
    return has_gateway or _setting(profile.default, "kanban", "dispatch_in_gateway") is False


def start_command(profile: Profile) -> str:
    return gateway_home(profile).command("gateway", "start")


def gateway_home(profile: Profile) -> Profile:
    """Gives the profile whose gateway serves this one.

    Later Hermes serves every profile from the default one's gateway, and refuses to start another.
    """
    if profile.name == homes.DEFAULT or not _has_shared_gateway(profile.default):
        return profile
    return profile if _setting(profile, "gateway", "standalone") is True else profile.default


def _has_shared_gateway(default: Profile) -> bool:
    if (is_shared := HOST.has_shared_gateway) is not None:
        return is_shared
    # With no Hermes to look at, a heartbeat that names its process shows a later one.
    with suppress(OSError):
        return " " in _head(default.home / "cron" / "ticker_heartbeat").strip()
    return False


def no_worker_can_start(profile: Profile) -> str:
    return f"No worker can start yet, since no gateway is running. Run: {start_command(profile.default)}"


def last_seen(profile: Profile) -> float | None:
    """Says when a scheduler last served that profile, or else when its jobs were last changed."""
    for name in ("ticker_heartbeat", "jobs.json"):
        with suppress(OSError):
            return (profile.home / "cron" / name).stat().st_mtime
    return None


def gateway_ran_at(profiles: Sequence[Profile]) -> float:
    """Says when a gateway that has since stopped last noted its state, or 0 if there was none."""
    times = [0.0]
    for profile in (each for each in profiles if not gateway_pid(each)):
        freshness.depends_on(state := profile.home / "gateway_state.json")
        with suppress(OSError):
            times.append(state.stat().st_mtime)
    return max(times)


def kanban_setting(profile: Profile, key: str) -> object:
    return _setting(profile.default, "kanban", key)


def _setting(profile: Profile, *keys: str) -> Any:
    with suppress(LooseEndsError):  # Today names a config that cannot be read.
        return config.hermes_setting(profile, *keys)
    return None


def _head(path: Path) -> str:
    freshness.depends_on(path)
    if not path.is_file():
        raise FileNotFoundError(path)
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(16_384)
