"""Runs a command straight from the plugin's folder: `python run.py doctor`.

Cron jobs start here too. It needs no `hermes loose-ends`, which Hermes omits when it isolates plugins.
"""

import importlib
import importlib.machinery
import importlib.util
import sys
from pathlib import Path
from types import ModuleType
from typing import IO

_FOLDER = Path(__file__).resolve().parent
_PACKAGE = "_loose_ends_run"


def scheduled(home: Path, arguments: list[str]) -> None:
    """Runs a command as the profile at `home`. Scripts in users' homes call this, so it must stay."""
    _load("hermes.cron.scheduling").enter_job(home)
    sys.argv[1:] = arguments
    _load("__main__").main(is_job=True)


def call(function: str, given: IO[str]) -> None:
    """Runs work for `processes.start_apart`, with the libraries of the process that started it."""
    import json

    sys.path[:], arguments = json.load(given)
    module, _, name = function.partition(":")
    getattr(_load(module), name)(*arguments)


def _load(module: str) -> ModuleType:
    if _PACKAGE not in sys.modules:
        spec = importlib.machinery.ModuleSpec(_PACKAGE, None, is_package=True)
        spec.submodule_search_locations = [str(_FOLDER)]
        sys.modules[_PACKAGE] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"{_PACKAGE}.{module}")


if __name__ == "__main__":
    # Python puts this folder first, where our `git` and `hermes` would hide other packages.
    sys.path[:] = [each for each in sys.path if Path(each).resolve() != _FOLDER]
    _load("__main__").main()
