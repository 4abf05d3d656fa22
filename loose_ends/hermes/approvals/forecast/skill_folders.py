"""Finds a profile's skills by name, with one walk for a whole queue where Hermes makes one for each name."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from .... import private_names
from ..approval_code import find
from .time_budget import TimeBudget

MAIN_FILE = "SKILL.md"
_NOWHERE: dict[str, Path | None] = {"path": None}


class SkillFolders:
    """Use it in the profile's home."""

    def __init__(self, budget: TimeBudget) -> None:
        self._budget = budget

    def locate(self, name: str, is_new: bool) -> Path | None:
        """Finds a skill's folder.

        Hermes has the last word, since it may also know a skill by its path or by its front matter.
        """
        if name in self._by_name or (is_new and name not in self._heads):
            return self._by_name.get(name)
        inputs: list[object] = [name, hash(self._heads)]
        return self._budget.cached(inputs, lambda: private_names.loaded("_find_skill")(name) or _NOWHERE)[
            "path"
        ]

    @cached_property
    def _main_files(self) -> list[Path]:
        roots = find("agent.skill_utils", "get_all_skills_dirs")()
        is_excluded = find("agent.skill_utils", "is_excluded_skill_path")
        return [path for root in roots for path in root.rglob(MAIN_FILE) if not is_excluded(path)]

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        return {path.parent.name: path.parent for path in reversed(self._main_files)}

    @cached_property
    def _heads(self) -> str:
        """Joins each skill's path and the start of its text. No skill has a name that is not in here."""
        heads = [str(path) for path in self._main_files]
        for path in filter(Path.is_file, self._main_files):
            with suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
                heads.append(file.read(4000))
        return "\n".join(heads)
