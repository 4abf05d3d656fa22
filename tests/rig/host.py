"""Which Hermes is under test.

The product detects features. Tests go by version, so that a feature which a later Hermes renames fails a
test instead of skipping it.
"""

import importlib.metadata
import importlib.util
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
HERMES_FOLDER = Path(importlib.util.find_spec("hermes_constants").origin).parent
IS_OLDEST = any(each.version == "0.19.0" for each in importlib.metadata.distributions(name="hermes-agent"))

only_oldest = pytest.mark.skipif(not IS_OLDEST, reason="Only Hermes 0.19.0 does this")
only_current = pytest.mark.skipif(IS_OLDEST, reason="Hermes 0.19.0 lacks this")


def built_dashboard() -> Path:
    """Hermes's own, or else that of 0.19.0, since checkouts and the 0.22.2 wheel come without one."""
    borrowed = CHECKOUT.glob(".venv/lib/*/site-packages/hermes_cli/web_dist")
    return next(folder for folder in (HERMES_FOLDER / "hermes_cli/web_dist", *borrowed) if folder.is_dir())
