"""Writes a file whole or not at all."""

import os
from pathlib import Path


def write_atomically(path: Path, content: bytes, is_only_copy: bool = False) -> None:
    """Replaces the file in one step, so that no reader sees half of it. Only the user can read it."""
    import tempfile

    descriptor, name = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            if is_only_copy:
                file.flush()
                os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
