"""A skill write's forecast, from Hermes's own checks. The files are changed only on paper.

Its approval cannot be run on a copy: that calls plugins' hooks, empties a cache which live chats share, and
follows the config to folders outside the home.
"""

import os
from collections import ChainMap
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

from .... import private_names
from ....core.text import one_line, short_path
from ... import config
from ...homes import Profile
from ...host.features import HOST
from ..approval_code import complaint
from ..write_queues import action_of
from . import patches
from .models import (
    THE_SKILL,
    Edit,
    Forecast,
    Payload,
    RefusalError,
    Step,
    Writes,
    combine,
    hermes_objects,
    in_order,
    operations,
    read_text,
)
from .skill_folders import MAIN_FILE, SkillFolders
from .time_budget import TimeBudget

# Of a skill that is to be deleted. Further files are named but not read.
MAX_FILES_SHOWN = 40
VERBS = {"create": "Create", "edit": "Rewrite", "patch": "Patch", "delete": "Delete"}
VERBS |= {"write_file": "Write", "remove_file": "Remove"}


def subject(payload: Payload, operation: Payload) -> str:
    return str(operation.get("name") or payload.get("name") or "")


def sketch(payload: Payload, operation: Payload) -> Step:
    action, name = action_of(operation) or "", subject(payload, operation)
    file = operation.get("file_path") if action in ("patch", "write_file", "remove_file") else None
    title = f"{VERBS.get(action, action or 'Change')} {f'{name}/{file}' if file else name}"
    old = operation.get("old_string") if action == "patch" else None
    new = operation.get({"patch": "new_string", "write_file": "file_content"}.get(action, "content"))
    deletes = action in ("delete", "remove_file")
    edits = [] if deletes else [Edit(f"{name}/{file or MAIN_FILE}", old, new)]
    return Step(one_line(title, 140), name, edits, deletes_files=deletes)


class SkillJudge:
    def __init__(self, profile: Profile, budget: TimeBudget) -> None:
        self.root = profile.home / "skills"
        self.real_root = profile.home.resolve() / "skills"
        self.folders = SkillFolders(budget)
        self._budget = budget
        self._rehearsed: Writes = {}

    def judge(self, payload: Payload, steps: list[Step]) -> Forecast:
        return _Draft(self, {}, self._budget).judge(payload, steps)

    def rehearse(self, payload: Payload, steps: list[Step]) -> bool:
        writes = _Draft(self, self._rehearsed, None).judge(payload, steps).writes
        self._rehearsed |= writes
        return bool(writes)

    @cached_property
    def scans(self) -> bool:
        return bool(complaint("_guard_agent_created_enabled"))


class _Draft:
    """The skills as the operations so far would leave them."""

    def __init__(self, skills: SkillJudge, earlier: Writes, budget: TimeBudget | None) -> None:
        self._skills = skills
        self._budget = budget
        self._writes: Writes = {}
        self._files = ChainMap(self._writes, earlier)

    def judge(self, payload: Payload, steps: list[Step]) -> Forecast:
        in_order(operations(payload), steps, self._apply)
        if payload.get("action") == "batch":
            _check_batch(payload)
        return combine(steps, self._writes)

    def _apply(self, operation: Payload, step: Step) -> None:
        action = action_of(operation) if HOST.has_skill_batches else operation.get("action")
        if action not in VERBS:
            step.leave_to_hermes(operation)
            return
        hermes_objects(complaint("_op_shape_error", operation["action"], operation))
        if action == "create" or not step.subject:
            hermes_objects(complaint("_validate_name", step.subject))
        elif HOST.has_strict_skill_writes:
            hermes_objects(complaint("_validate_name", Path(step.subject).name))
        getattr(self, f"_{action}")(operation, step)
        if not step.deletes_files and self._skills.scans:
            step.warnings.append("Hermes scans the skill as it writes, and may still refuse it.")

    def _create(self, operation: Payload, step: Step) -> None:
        name, category, content = step.subject, operation.get("category"), operation.get("content") or ""
        hermes_objects(complaint("_validate_category", category))
        if existing := self._locate(name, is_new=True):
            present = self._read(existing / MAIN_FILE) or ""
            if present.removeprefix("\ufeff") == content.removeprefix("\ufeff").replace("\r\n", "\n"):
                raise RefusalError("duplicate", "This skill already exists, with the same text.")
            step.edits = [Edit(self._label(existing / MAIN_FILE), present, content)]
            raise RefusalError("stale", "A skill of this name already exists, with other text.")
        _check_main_file(content, is_new=True)
        folder = self._shown(private_names.loaded("_resolve_skill_dir")(name, category), step)
        is_taken = self._is_taken(folder)
        self._put(step, folder / MAIN_FILE, content)
        if is_taken:
            taken = f"The folder {self._label(folder)} already holds other files, or is a link"
            # A Hermes that takes such a folder over also removes it whole, and it can be a category.
            hermes_objects(taken if HOST.has_strict_skill_writes else None)
            if self._skills.scans:
                raise RefusalError("unknown", f"{taken}. Hermes would delete them if its scan objected.")
            step.warnings.append(f"{taken}. What is in it becomes part of this skill.")

    def _edit(self, operation: Payload, step: Step) -> None:
        _check_main_file(content := operation.get("content") or "")
        self._overwrite(step, self._folder(step) / MAIN_FILE, content)

    def _patch(self, operation: Payload, step: Step) -> None:
        old, new, file = (operation.get(key) for key in ("old_string", "new_string", "file_path"))
        if not old or new is None:
            raise RefusalError("unknown", "Hermes would refuse it: a patch needs its old and its new text.")
        folder = self._folder(step)
        path = _inside(folder, file) if file else folder / MAIN_FILE
        if (present := self._read(path)) is None:
            raise RefusalError("stale", "The file that it changes is not there.", needs=file)
        if HOST.has_strict_skill_writes:
            present = present.removeprefix("\ufeff")
        patched = patches.patch(present, old, new, bool(operation.get("replace_all")), self._budget)
        self._put(step, path, patched.text)
        if patched.strategy != "exact":
            step.warnings.append(
                "The old text is not there exactly. Hermes takes the nearest match, as shown."
            )
        if file:
            _check_size(patched.text, file)
        else:
            _check_main_file(patched.text)

    def _write_file(self, operation: Payload, step: Step) -> None:
        file, content = operation.get("file_path") or "", operation.get("file_content")
        if content is None:
            raise RefusalError("unknown", "Hermes would refuse it: it brings no content for the file.")
        _check_size(content, file)
        self._overwrite(step, _inside(self._folder(step), file), content)

    def _remove_file(self, operation: Payload, step: Step) -> None:
        file, folder = operation.get("file_path") or "", self._folder(step)
        path = _inside(folder, file)
        if not (self._files[path] is not None if path in self._files else path.exists()):
            raise RefusalError("stale", "The file is not there.", needs=file)
        hermes_objects("it names a folder" if path.is_dir() else None)
        step.edits = [self._removal(path)]
        self._writes[path] = None

    def _delete(self, operation: Payload, step: Step) -> None:
        folder = self._folder(step)
        paths = self._files_in(folder)
        step.edits = [self._removal(path) for path in paths[:MAX_FILES_SHOWN]]
        if rest := [path.relative_to(folder).as_posix() for path in paths[MAX_FILES_SHOWN:]]:
            step.edits.append(Edit("Further files, by name", "\n".join(rest), None))
        hermes_objects(complaint("_pinned_guard", step.subject))
        if heir := (operation.get("absorbed_into") or "").strip():
            hermes_objects("a skill cannot be merged into itself" if heir == step.subject else None)
            if not self._locate(heir):
                raise RefusalError("unknown", f"It was to be merged into {heir}, which does not exist.")
        hermes_objects(complaint("_validate_delete_target", folder))
        self._writes |= dict.fromkeys(paths)

    def _folder(self, step: Step) -> Path:
        if folder := self._locate(step.subject):
            return self._shown(folder, step)
        raise RefusalError("stale", f"This profile has no skill named “{step.subject}”.", needs=THE_SKILL)

    def _locate(self, name: str, is_new: bool = False) -> Path | None:
        folder = self._skills.folders.locate(name, is_new)
        if folder and self._files.get(folder / MAIN_FILE, "") is not None:
            return folder
        # A skill that exists only on paper. Later Hermes also knows it by its path and by its front matter.
        has_aliases = HOST.finds_skills_by_alias
        for path, text in self._files.items():
            if text and (name in text or name in path.as_posix()) and path.name == MAIN_FILE:
                aliases = (self._label(path.parent), _front_matter_name(text)) if has_aliases else ()
                if name in (path.parent.name, *aliases):
                    return path.parent
        return None

    def _shown(self, folder: Path, step: Step) -> Path:
        if not (real := folder.resolve()).is_relative_to(self._skills.real_root):
            step.warnings.append(f"This skill is kept outside the profile, in {short_path(real)}.")
        return folder

    def _is_taken(self, folder: Path) -> bool:
        is_on_disk = folder.is_dir() and folder / MAIN_FILE not in self._files
        return bool(self._files_in(folder)) or (is_on_disk and (folder.is_symlink() or any(folder.iterdir())))

    def _read(self, path: Path) -> str | None:
        return self._files[path] if path in self._files else read_text(path)

    def _files_in(self, folder: Path) -> list[Path]:
        there = {path: True for path in folder.rglob("*") if not path.is_dir()}
        inside = f"{folder}{os.sep}"  # Far quicker than is_relative_to, for a whole queue's files.
        there |= {path: self._files[path] is not None for path in self._files if str(path).startswith(inside)}
        return sorted(path for path in there if there[path])

    def _put(self, step: Step, path: Path, content: str) -> None:
        present = self._read(path)
        if present is None and not next(filter(os.path.lexists, path.parents)).is_dir():
            raise RefusalError("unknown", "Hermes would refuse it: a file stands where its folder would be.")
        if present == content.replace("\r\n", "\n"):
            step.state, step.reason = "duplicate", "The file already holds this text."
        else:
            step.edits = [Edit(self._label(path), present, content)]
            self._writes[path] = content

    def _overwrite(self, step: Step, path: Path, content: str) -> None:
        self._put(step, path, content)
        if step.state == "applicable" and path.exists():
            step.replaces_text_of = path.stat().st_mtime

    def _removal(self, path: Path) -> Edit:
        try:
            text = "(a link)" if path.is_symlink() else self._read(path)
        except RefusalError:
            text = "(not text, or too large to show)"
        return Edit(self._label(path), text, None)

    def _label(self, path: Path) -> str:
        """Names a path with its category, since two skills can share a name."""
        root = self._skills.root
        return path.relative_to(root).as_posix() if path.is_relative_to(root) else short_path(path)


def _inside(folder: Path, file: str) -> Path:
    hermes_objects(complaint("_validate_file_path", file))
    if not (folder / file).resolve().is_relative_to(folder.resolve()):
        raise RefusalError("unknown", "Hermes would refuse it: the file is outside the skill's folder.")
    return folder / file


def _check_size(content: str, file: str) -> None:
    hermes_objects(complaint("_validate_content_size", content, file), "over_limit")


def _check_main_file(content: str, is_new: bool = False) -> None:
    _check_size(content, MAIN_FILE)
    hermes_objects(_front_matter_fault(content, is_new and HOST.checks_new_skills))


@lru_cache(maxsize=512)
def _front_matter_fault(content: str, is_new: bool) -> str | None:
    return complaint("_validate_frontmatter", content, **({"new_skill": True} if is_new else {}))


def _front_matter_name(text: str) -> object:
    with suppress(ValueError):
        return config.nested(
            config.load_yaml(text.lstrip("\ufeff").removeprefix("---").partition("\n---")[0]), "name"
        )
    return None


def _check_batch(payload: Payload) -> None:
    if not HOST.has_skill_batches:
        raise RefusalError("unknown", "This version of Hermes cannot apply a batch of skill writes.")
    listed, most = payload["operations"], private_names.loaded("_BATCH_MAX_OPS")
    hermes_objects(f"a batch holds at most {most} operations" if most and len(listed) > most else None)
    check = private_names.loaded("_validate_batch_ops")
    # Hermes hands a lone deletion on without this check.
    if check and [each.get("action") for each in listed] != ["delete"]:
        hermes_objects(check(listed, payload.get("name"), lambda message, **fields: message)[1])
