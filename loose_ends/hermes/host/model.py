"""One call to the model that a profile is configured with."""

import contextvars
import json
import subprocess
import sys
import time
from concurrent.futures import Future

from ...core.errors import LooseEndsError
from ...core.parallel import in_background
from ...core.secrets import excerpt
from ...processes import environment
from .. import homes
from ..homes import Profile
from . import launcher, model_worker

DEADLINE_SECONDS = 150
_LOADED_AT = time.time()


def ask(profile: Profile, messages: list[dict[str, str]], purpose: str) -> str:
    request = {"messages": messages, "purpose": purpose, "timeout": DEADLINE_SECONDS}
    try:
        outcome = _in_thread(request) if _has_the_right_client(profile) else _in_child(profile, request)
    except (TimeoutError, subprocess.TimeoutExpired):
        outcome = {"error": f"no answer came in {DEADLINE_SECONDS} seconds"}
    if "error" in outcome:
        reason = excerpt(outcome["error"], 240).rstrip(".")
        fix = profile.command("model")
        raise LooseEndsError(
            "MODEL_FAILED", f"The model call failed: {reason}. Try again, or check: {fix}", 502
        )
    return outcome["text"]


def _has_the_right_client(profile: Profile) -> bool:
    """Says whether this process's model client fits the profile.

    Hermes keeps its first model client, whatever the profile, and after the user changes provider.
    """
    if not homes.inside_hermes() or not profile == homes.current() == _of_this_process():
        return False
    try:
        return (profile.home / "config.yaml").stat().st_mtime < _LOADED_AT
    except OSError:
        return True


def _of_this_process() -> Profile:
    """Gives the process's own profile.

    Later Hermes switches the home for one request, through a context variable.
    """
    return contextvars.Context().run(homes.current)


def _in_thread(request: model_worker.Request) -> model_worker.Outcome:
    # Hermes's own timeout holds for each retry. A daemon thread lets us hold the whole call to one deadline.
    outcome: Future[model_worker.Outcome] = Future()
    in_background(lambda: outcome.set_result(model_worker.complete(request)))
    return outcome.result(DEADLINE_SECONDS)


def _in_child(profile: Profile, request: model_worker.Request) -> model_worker.Outcome:
    folder = launcher.hermes_folder()
    if folder is None:
        return {"error": "this Python cannot import Hermes"}
    done = subprocess.run(
        [sys.executable, "-P", model_worker.__file__, str(folder)],
        input=json.dumps(request).encode(),
        env=environment(profile.home),
        capture_output=True,
        timeout=DEADLINE_SECONDS,
        check=False,
    )
    try:
        outcome: model_worker.Outcome = json.loads(done.stdout.splitlines()[-1])
    except (IndexError, ValueError):
        return {"error": f"Hermes ended with status {done.returncode} before it answered"}
    return outcome
