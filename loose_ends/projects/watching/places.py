"""Which folders may be watched or hold a worktree, and completion of their names."""

import os
from itertools import islice
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.text import one_line, plain

MAX_LENGTH = 4096
MAX_SUGGESTIONS = 10
_MAX_ENTRIES_LISTED = 20_000
_SYSTEM = ("etc", "var", "usr", "proc", "sys", "dev", "boot", "private/etc", "private/var")
_WINDOWS_VARIABLES = ("SYSTEMROOT", "PROGRAMFILES", "PROGRAMDATA")
_PRIVATE_NAMES = frozenset(f".{name}" for name in ("ssh", "gnupg", "aws", "kube", "docker", "git"))


def typed_folder(typed: str) -> Path:
    """Reads a path as people paste it: with quotes or spaces around it, or `~` in front. Links are kept."""
    text = typed.strip().strip("\ufeff")
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1]
    if len(text) > MAX_LENGTH or plain(text) != text:
        raise _invalid(f"A path has at most {MAX_LENGTH:,} characters, and no control characters.")
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    if not path.is_absolute():
        raise _invalid(f"“{one_line(text, 200)}” is not a full path. Start it with / or ~/.")
    return Path(os.path.normpath(path))


def allowed(path: Path) -> Path:
    """Returns where the path really leads, and refuses a system or key folder."""
    real = Path(os.path.realpath(path))
    if is_blocked(path) or is_blocked(real):
        leads = "" if real == path else f" leads to {real}, which"
        detail = f"{path}{leads} is a system or key folder. Choose one that holds your projects."
        raise LooseEndsError("PATH_BLOCKED", one_line(detail), 400)
    return real


def is_blocked(path: Path) -> bool:
    # Without regard to case, as on macOS and Windows.
    parts = [part.lower() for part in path.parts]
    if len(parts) < 2 or not _PRIVATE_NAMES.isdisjoint(parts):
        return True
    inside = "/".join(parts[1:]) + "/"
    is_system = inside.startswith(tuple(f"{name}/" for name in _SYSTEM)) or any(
        path.is_relative_to(folder) for name in _WINDOWS_VARIABLES if (folder := os.environ.get(name))
    )
    if not is_system:
        return False
    # Some systems keep homes under /var or /usr.
    return not any(
        len(home.parts) > 2 and path.is_relative_to(home) for home in (Path.home(), Path.home().resolve())
    )


def suggest(prefix: str) -> list[str]:
    """Lists the folders whose path starts as typed. Hidden ones show once their dot is typed."""
    if len(prefix.strip()) < 2:
        raise _invalid("Type at least two characters of a path.")
    typed_parent, start = os.path.split(prefix.lstrip())
    try:
        parent = typed_folder(typed_parent)
        real = Path(os.path.realpath(parent))
        with os.scandir(parent) as entries:
            names = [
                entry.name
                for entry in islice(entries, _MAX_ENTRIES_LISTED)
                if entry.name.lower().startswith(start.lower()) and entry.is_dir(follow_symlinks=False)
            ]
    except (OSError, ValueError, LooseEndsError):
        return []
    shown = (
        name for name in sorted(names, key=str.lower) if plain(name) == name and (start or name[0] != ".")
    )
    safe = (name for name in shown if not is_blocked(real / name))
    return [str(Path(typed_parent, name)) for name in islice(safe, MAX_SUGGESTIONS)]


def _invalid(detail: str) -> LooseEndsError:
    return LooseEndsError("INVALID_PATH", detail, 400)
