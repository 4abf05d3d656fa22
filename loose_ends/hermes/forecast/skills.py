"""The rules of Hermes's `skill_manage`. Its own checks are called; its writes are made on paper."""

import inspect
from collections import ChainMap
from functools import cached_property, lru_cache
from pathlib import Path

from ...core.text import one_line, short_path
from ..approval_code import SKILLS, complaint, find
from ..homes import Profile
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
    leave_to_hermes,
    operations,
    read_text,
)

MAIN_FILE = "SKILL.md"
# Of a skill that is to be deleted. Further files are named but not read.
MAX_FILES_SHOWN = 40
_VERBS = {"create": "Create", "edit": "Rewrite", "patch": "Patch", "delete": "Delete"}
_VERBS |= {"write_file": "Write", "remove_file": "Remove"}


def subject(payload: Payload, operation: Payload) -> str:
    return str(operation.get("name") or payload.get("name") or "")


def sketch(payload: Payload, operation: Payload) -> Step:
    action, name = operation.get("action") or "", subject(payload, operation)
    file = operation.get("file_path") if action in ("patch", "write_file", "remove_file") else None
    title = f"{_VERBS.get(action, action or 'Change')} {f'{name}/{file}' if file else name}"
    new = operation.get({"patch": "new_string", "write_file": "file_content"}.get(action, "content"))
    edit = Edit(
        f"{name}/{file or MAIN_FILE}", operation.get("old_string") if action == "patch" else None, new
    )
    deletes = action in ("delete", "remove_file")
    return Step(one_line(title, 140), name, [] if deletes else [edit], deletes_files=deletes)


class SkillRules:
    def __init__(self, profile: Profile, allowance: patches.Allowance | None) -> None:
        self.root = profile.home / "skills"
        self.allowance = allowance
        self.assumed: Writes = {}

    def assume(self, writes: Writes) -> None:
        self.assumed |= writes
        for path, text in writes.items():
            if path.name == MAIN_FILE:
                self.folders[path.parent.name] = None if text is None else path.parent

    def judge(self, payload: Payload, steps: list[Step]) -> Forecast:
        draft = _Draft(self)
        for operation, step in zip(operations(payload), steps, strict=True):
            try:
                draft.apply(operation, step)
            except RefusalError as refusal:
                step.refuse(refusal)
        if payload.get("action") == "batch" and not self.knows_batches:
            return Forecast(
                steps, "unknown", "This version of Hermes cannot apply a batch of skill writes.", False
            )
        return combine(steps, draft.writes)

    @cached_property
    def knows_batches(self) -> bool:
        return "operations" in inspect.signature(find(SKILLS, "skill_manage")).parameters

    @cached_property
    def folders(self) -> dict[str, Path | None]:
        """One walk for the whole queue, where Hermes makes one for each name."""
        found: dict[str, Path | None] = {}
        for root in find("agent.skill_utils", "get_all_skills_dirs")():
            for path in root.rglob(MAIN_FILE):
                if not find("agent.skill_utils", "is_excluded_skill_path")(path):
                    found.setdefault(path.parent.name, path.parent)
        return found

    def locate(self, name: str) -> Path | None:
        """Hermes has the last word before a skill counts as gone."""
        if name not in self.folders:
            search = find(SKILLS, "_find_skill")
            found = search(name) if search else None
            self.folders[name] = found["path"] if found else None
        return self.folders[name]


class _Draft:
    """The skills as the operations so far would leave them."""

    def __init__(self, rules: SkillRules) -> None:
        self._rules = rules
        self._skills: dict[str, Path | None] = {}
        self.writes: Writes = {}
        self._files = ChainMap(self.writes, rules.assumed)

    def apply(self, operation: Payload, step: Step) -> None:
        action = operation.get("action") or ""
        # Where Hermes has batches, a patch that brings whole content is a rewrite.
        if action == "patch" and operation.get("content") and self._rules.knows_batches:
            action = "edit"
        if action in _VERBS:
            getattr(self, f"_{action}")(operation, step)
        else:
            leave_to_hermes(step, operation)

    def _create(self, operation: Payload, step: Step) -> None:
        name, category, content = step.subject, operation.get("category"), operation.get("content") or ""
        hermes_objects(complaint(SKILLS, "_validate_name", name))
        hermes_objects(complaint(SKILLS, "_validate_category", category))
        _check_main_file(content)
        if existing := self._skills.get(name, self._rules.folders.get(name)):
            present = self._read(existing / MAIN_FILE)
            if present == content.replace("\r\n", "\n"):
                raise RefusalError("duplicate", "This skill already exists, with the same text.")
            step.edits = [Edit(self._label(existing / MAIN_FILE), present, content)]
            raise RefusalError("stale", "A skill of this name already exists, with other text.")
        folder = self._skills[name] = self._rules.root / (category or "") / name
        is_shared = bool(self._files_in(folder))
        self._put(step, folder / MAIN_FILE, content)
        if is_shared:
            taken = f"The folder {self._label(folder)} already holds other files"
            # The scan covers the whole folder, which can be a category full of skills.
            if complaint(SKILLS, "_guard_agent_created_enabled"):
                raise RefusalError("unknown", f"{taken}. Hermes would delete them if its scan objected.")
            step.warnings.append(f"{taken}, which become part of this skill.")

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
        patched = patches.patch(present, old, new, bool(operation.get("replace_all")), self._rules.allowance)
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
        self.writes[path] = None

    def _delete(self, operation: Payload, step: Step) -> None:
        folder = self._folder(step)
        paths = self._files_in(folder)
        step.edits = [self._removal(path) for path in paths[:MAX_FILES_SHOWN]]
        if rest := [path.relative_to(folder).as_posix() for path in paths[MAX_FILES_SHOWN:]]:
            step.edits.append(Edit("Further files, by name", "\n".join(rest), None))
        hermes_objects(complaint(SKILLS, "_pinned_guard", step.subject))
        if heir := (operation.get("absorbed_into") or "").strip():
            hermes_objects("a skill cannot be merged into itself" if heir == step.subject else None)
            if not (self._skills.get(heir) or self._rules.locate(heir)):
                raise RefusalError("unknown", f"It was to be merged into {heir}, which does not exist.")
        hermes_objects(complaint(SKILLS, "_validate_delete_target", folder))
        self._skills[step.subject] = None
        self.writes |= dict.fromkeys(paths)

    def _folder(self, step: Step) -> Path:
        name = step.subject
        folder = self._skills[name] if name in self._skills else self._rules.locate(name)
        if folder is None:
            raise RefusalError("stale", f"This profile has no skill named “{name}”.", needs=THE_SKILL)
        if not folder.resolve().is_relative_to(self._rules.root.parent.resolve() / "skills"):
            step.warnings.append(
                f"This skill is kept outside the profile, in {short_path(folder.resolve())}."
            )
        return folder

    def _read(self, path: Path) -> str | None:
        return self._files[path] if path in self._files else read_text(path)

    def _files_in(self, folder: Path) -> list[Path]:
        there = {path: True for path in folder.rglob("*") if not path.is_dir()}
        there |= {path: text is not None for path, text in self._files.items() if path.is_relative_to(folder)}
        return sorted(path for path in there if there[path])

    def _put(self, step: Step, path: Path, content: str) -> None:
        present = self._read(path)
        if present == content.replace("\r\n", "\n"):
            step.state, step.reason = "duplicate", "The file already holds this text."
        else:
            step.edits = [Edit(self._label(path), present, content)]
            self.writes[path] = content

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
        """With the category, since two skills can share a name."""
        root = self._rules.root
        return path.relative_to(root).as_posix() if path.is_relative_to(root) else short_path(path)


def _inside(folder: Path, file: str) -> Path:
    hermes_objects(complaint(SKILLS, "_validate_file_path", file))
    if not (folder / file).resolve().is_relative_to(folder.resolve()):
        raise RefusalError("unknown", "Hermes would refuse it: the file is outside the skill's folder.")
    return folder / file


def _check_size(content: str, file: str) -> None:
    hermes_objects(complaint(SKILLS, "_validate_content_size", content, file), "over_limit")


def _check_main_file(content: str) -> None:
    _check_size(content, MAIN_FILE)
    hermes_objects(_front_matter_fault(content))


@lru_cache(maxsize=512)
def _front_matter_fault(content: str) -> str | None:
    return complaint(SKILLS, "_validate_frontmatter", content)
