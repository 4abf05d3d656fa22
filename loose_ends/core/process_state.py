"""State that every copy of this package shares. Hermes loads it under several names, and again."""

import sys
from types import ModuleType
from typing import Any


def shared(name: str) -> dict[str, Any]:
    module = f"_loose_ends_{name}"
    return vars(sys.modules.setdefault(module, ModuleType(module)))
