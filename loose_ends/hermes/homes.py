"""Where Hermes keeps its profiles. Resolved on every call, since one process can serve several."""

import os
import re
import sys
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from ..core import freshness
from ..core.errors import LooseEndsError
from ..core.text import one_line, short_path

DEFAULT = "default"
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_MARKERS = ("config.yaml", ".env", "SOUL.md", "profile.yaml", "auth.json", "state.db")


@dataclass(frozen=True)
class Profile:
    name: str
    home: Path
    root: Path

    @cached_property
    def data_folder(self) -> Path:
        """Gives our own folder, which all profiles share."""
        return self.root / "plugin-data" / "loose-ends"

    @property
    def default(self) -> "Profile":
        """Gives the profile whose home is the root."""
        return Profile(DEFAULT, self.root, self.root)

    def command(self, *arguments: str) -> str:
        """Writes the command that a person would type.

        It names even `default`, since another profile may be the one in use.
        """
        return " ".join(["hermes", "-p", self.name, *arguments])


def inside_hermes() -> bool:
    return "hermes_constants" in sys.modules


def current() -> Profile:
    if not inside_hermes():
        return _profile_at(*_home_and_root())
    import hermes_constants

    return _hermes_profile(
        hermes_constants.get_hermes_home(), os.environ.get("HERMES_HOME"), os.environ.get("HOME")
    )


@lru_cache(maxsize=64)
def _hermes_profile(home: Path, *what_the_root_depends_on: str | None) -> Profile:
    """Gives the profile at `home`, and caches it.

    Each hook of each turn asks, and following links would be most of its cost.
    """
    import hermes_constants

    return _profile_at(home, hermes_constants.get_default_hermes_root())


def _profile_at(home: Path, root: Path) -> Profile:
    home, root = Path(home).absolute(), Path(root).absolute()
    if home.resolve() == root.resolve():
        return Profile(DEFAULT, root, root)
    return Profile(home.name if _NAME.fullmatch(home.name) else "custom", home, root)


def resolve(owner: str | None) -> Profile:
    """Finds the profile of that name, by default the caller's own."""
    own = current()
    if not owner or owner == own.name:
        return own
    known = all_profiles(own)
    for profile in known:
        if profile.name == owner:
            return profile
    names = ", ".join(profile.name for profile in known)
    raise LooseEndsError(
        "UNKNOWN_PROFILE", f"No profile is named “{one_line(owner, 70)}”. Choose from: {names}.", 404
    )


def is_gone(profile: Profile, name: str) -> bool:
    """Says whether the profile of that name is gone.

    A link to a disk that is away is not gone, nor is a home that lies directly in the root.
    """
    return name != DEFAULT and not any(
        map(os.path.lexists, (profile.root / "profiles" / name, profile.root / name))
    )


def all_profiles(own_profile: Profile) -> list[Profile]:
    """Lists the profiles: `default` first, then the others by name."""
    # Text paths, since each request asks several times, and pathlib would be most of the cost.
    folder = f"{own_profile.root}/profiles"
    freshness.depends_on(folder, f"{folder}/.deleted")
    try:
        names = [name for name in sorted(os.listdir(folder)) if _is_profile(folder, name)]
    except (FileNotFoundError, NotADirectoryError):
        names = []
    except OSError as error:
        detail = f"Cannot list {short_path(folder)}: {error.strerror}. Check its permissions."
        raise LooseEndsError("PROFILES_UNREADABLE", detail) from error
    # A profile that is a link to another would count everything twice.
    by_home: dict[str, Profile] = {}
    for profile in [own_profile.default, *(_named(own_profile.root, name) for name in names), own_profile]:
        by_home.setdefault(os.path.realpath(profile.home), profile)
    return list(by_home.values())


@lru_cache(maxsize=256)
def _named(root: Path, name: str) -> Profile:
    return Profile(name, root / "profiles" / name, root)


def _is_profile(folder: str, name: str) -> bool:
    if name == DEFAULT or not _NAME.fullmatch(name):
        return False
    home = f"{folder}/{name}"
    if not (os.path.isdir(home) and _has_marker(home)):
        freshness.depends_on(home)
        return False
    return not os.path.exists(f"{folder}/.deleted/{name}")


def _has_marker(home: str) -> bool:
    """Says whether a folder holds a file that marks a profile.

    Hermes leaves stray folders among its profiles, such as one that holds only logs.
    """
    for name in _MARKERS:
        try:
            os.lstat(f"{home}/{name}")
        except FileNotFoundError:
            continue
        except OSError:
            pass  # A folder that is closed to us stays listed, so that its fault is named.
        return True
    return False


def _home_and_root() -> tuple[Path, Path]:
    usual = _usual_root()
    home = Path(os.path.expandvars(os.environ.get("HERMES_HOME", "").strip()) or usual).expanduser()
    if home.parent.name == "profiles":
        return home, home.parent.parent
    root = usual if home.resolve().is_relative_to(usual.resolve()) else home
    return _active_profile_home(root) or home, root


def _usual_root() -> Path:
    name = "hermes" + os.environ.get("HERMES_DATA_DIR_SUFFIX", "")
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local") / name
    return Path.home() / f".{name}"


def _active_profile_home(root: Path) -> Path | None:
    """Reads the choice made with `hermes profile use`, which the `hermes` command honours too."""
    try:
        name = (root / "active_profile").read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeError):
        return None
    return root / "profiles" / name if _is_profile(f"{root}/profiles", name) else None
