"""Hermes loads this file alone, with no package around it, so it loads ours under a private name."""

import hashlib
import importlib
import importlib.util
import sys
from pathlib import Path

_FOLDER = Path(__file__).resolve().parents[1]
# Profiles served by one process can hold different versions.
_PACKAGE = f"_loose_ends_{hashlib.sha256(bytes(_FOLDER)).hexdigest()[:8]}"


def _load_package() -> None:
    spec = importlib.util.spec_from_file_location(
        _PACKAGE, _FOLDER / "__init__.py", submodule_search_locations=[str(_FOLDER)]
    )
    if spec is None or spec.loader is None:
        raise ImportError(f"Loose Ends is incomplete in {_FOLDER}. Install it again.")
    sys.modules[_PACKAGE] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)


if _PACKAGE not in sys.modules:
    _load_package()

router = importlib.import_module(f"{_PACKAGE}.wiring.api").router
