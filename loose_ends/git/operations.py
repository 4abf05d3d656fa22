"""A half-done merge, rebase, cherry-pick, revert, `git am` or bisect: its steps and its state."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Literal

from . import index, layout, log, origins, pseudorefs, ref_writes, refs, run

Step = Literal["continue", "skip", "abort"]

_ALL: tuple[Step, ...] = ("continue", "skip", "abort")
_STEPS: dict[str | None, tuple[Step, ...]] = {
    "merge": ("continue", "abort"),
    "bisect": ("abort",),
    # Conflicts that a stash or a squash left.
    None: ("abort",),
}
_STATE_NAMES = (
    "rebase-merge", "rebase-apply", "sequencer", "MERGE_", "BISECT_", "CHERRY_PICK_HEAD", "REVERT_HEAD",
    "REBASE_HEAD", "ORIG_HEAD", "AUTO_MERGE", "SQUASH_MSG",
)  # fmt: skip
# The state files that name a commit, which the operation needs in order to go on.
_NAMING_COMMITS = (
    "MERGE_HEAD", "MERGE_AUTOSTASH", "CHERRY_PICK_HEAD", "REVERT_HEAD", "REBASE_HEAD", "onto", "autostash",
)  # fmt: skip
_MARKS = ("_HEAD", "/done", "/todo", "/next", "_START")
_MARKERS = ("-e", "^<{7}( |$)", "-e", "^>{7}( |$)")
_WRITTEN_AT_START = ("rebase-merge/onto", "rebase-apply/last", "sequencer/head")
_STEP_LINE = re.compile(
    rb"(?m)^(?:pick|p|reword|r|edit|e|squash|s|fixup|f|revert) (?:-[cC] )?([0-9a-f]{4,64})\b"
)
_PATHS_AT_ONCE = 200


def half_done(repository: Path) -> str | None:
    """Names the half-done operation, if any, by the git command that goes on with it."""
    own = layout.git_dir(repository)
    try:
        names = set(os.listdir(own))  # noqa: PTH208
        if "reftable" in names:
            names.update(pseudorefs.read(repository))
        for marker in filter(names.__contains__, layout.OPERATION_MARKERS):
            if marker == "rebase-apply" and (own / "rebase-apply/applying").exists():
                return "am"
            if marker != "sequencer":
                return layout.OPERATION_MARKERS[marker]
            # All that is left of a series once the step that stopped is committed.
            if (todo := own / "sequencer/todo").is_file() and (left := todo.read_bytes()):
                return "revert" if left.startswith(b"revert") else "cherry-pick"
    except OSError:
        return None
    return None


def called(operation: str) -> str:
    """Names the operation for a sentence, in which a bare "am" would not read as a name."""
    return "git am" if operation == "am" else operation


def steps(operation: str | None) -> tuple[Step, ...]:
    return _STEPS.get(operation, _ALL)


def has_made_its_commit(repository: Path) -> bool:
    """Says whether a rebase stands after a commit: to edit it, at a command, or once the owner committed."""
    if index.conflicts(repository):
        return False
    state, logged = read_state(repository), origins.reflog(repository)
    last_step = state.get("rebase-merge/done", b"").strip().rpartition(b"\n")[2].partition(b" ")[0]
    is_to_edit = last_step in (b"edit", b"e", b"reword", b"r") and "rebase-merge/amend" in state
    is_by_hand = bool(logged) and logged[-1].what.startswith("commit")
    return is_to_edit or is_by_hand or last_step in (b"exec", b"x", b"break", b"b")


def take(repository: Path, operation: str | None, step: Step) -> str:
    """Takes a step in the operation. Returns what git said."""
    if operation is None:
        return run.write(repository, "reset", "--merge")
    if operation == "bisect":
        return run.write(repository, "bisect", "reset")
    return run.write(repository, operation, f"--{step}")


def read_state(repository: Path) -> dict[str, bytes]:
    """Reads each file of the operation's state, by its path in the git folder. So do refs in tables."""
    in_tables = {name: f"{oid}\n".encode() for name, oid in pseudorefs.read(repository).items()}
    return files_under(layout.git_dir(repository), _state_paths(repository)) | in_tables


def write_state(repository: Path, state: dict[str, bytes]) -> None:
    """Replaces the operation's state with one that was read earlier."""
    for path in _state_paths(repository):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    in_tables = pseudorefs.NAMES if layout.has_ref_tables(repository) else ()
    write_files(layout.git_dir(repository), {name: state[name] for name in state if name not in in_tables})
    pseudorefs.write(repository, {name: state[name].decode().strip() for name in state if name in in_tables})


def progress(repository: Path) -> object:
    """Returns a value that differs once git has moved HEAD, or taken a step."""
    state = read_state(repository)
    marks = {name: state[name] for name in sorted(state) if name.endswith(_MARKS) and name != "ORIG_HEAD"}
    return refs.current(repository), log.resolve(repository, "HEAD"), marks, list(index.conflicts(repository))


def write_files(top: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_bytes(content)


def files_under(top: Path, paths: list[Path]) -> dict[str, bytes]:
    inside = (Path(parent, name) for path in paths for parent, _, names in os.walk(path) for name in names)
    return {
        each.relative_to(top).as_posix(): each.read_bytes() for each in (*paths, *inside) if each.is_file()
    }


def branch_of(repository: Path) -> str | None:
    """Names the checked-out branch, or else the one that a rebase or a bisect has left for a while."""
    if branch := refs.current(repository):
        return branch
    for name in ("rebase-merge/head-name", "rebase-apply/head-name", "BISECT_START"):
        with suppress(OSError):
            left = os.fsdecode((layout.git_dir(repository) / name).read_bytes()).strip()
            # Either holds something else if it began on a detached HEAD.
            if log.resolve(repository, refs.LOCAL + left.removeprefix(refs.LOCAL)):
                return left.removeprefix(refs.LOCAL)
    return None


def commits_in(repository: Path, state: dict[str, bytes]) -> list[str]:
    named = (text for name, text in state.items() if Path(name).name in _NAMING_COMMITS)
    ids = (oid for text in named for oid in text.decode("ascii", "replace").split())
    return [oid for oid in ids if log.resolve(repository, oid)]


def files_to_come(repository: Path, state: dict[str, bytes]) -> set[str]:
    """Lists the files that the operation's remaining commits or patches write."""
    done = int(state.get("rebase-apply/next", b"0").strip() or 0)
    patches = (
        text for name, text in state.items() if (number := Path(name).name).isdecimal() and int(number) > done
    )
    found = [
        each for text in patches for each in re.findall(rb"(?m)^(?:\+\+\+ b/|rename to )([^\t\n]+)", text)
    ]
    steps = b"\n".join(text for name, text in state.items() if Path(name).name in ("git-rebase-todo", "todo"))
    if named := _STEP_LINE.findall(steps):
        writing = "--diff-filter=" + ("a" if steps.startswith(b"revert") else "d")
        options = (
            "--no-walk",
            "--stdin",
            "--ignore-missing",
            "--format=",
            "--name-only",
            "-z",
            "--no-renames",
        )
        found += run.read_bytes(repository, "log", *options, writing, given=b"\n".join(named) + b"\n").split(
            b"\0"
        )
    return {os.fsdecode(each) for each in found if each}


def was_left(repository: Path) -> bool:
    """Says whether the folder has been switched elsewhere since a series of commits began there."""
    own = layout.git_dir(repository)
    began = [(own / name).stat().st_mtime for name in _WRITTEN_AT_START if (own / name).exists()]
    since = origins.reflog(repository) if began else []
    switches = [each.switch for each in since if each.switch and each.at > min(began)]
    if not switches:
        return False
    left, branch = switches[0][0], refs.current(repository)
    if branch or not re.fullmatch("[0-9a-f]{40,64}", left):
        return left != branch
    return log.merge_base(repository, left, "HEAD") != left


def refs_in(repository: Path, state: dict[str, bytes]) -> dict[str, str]:
    """Finds the refs, besides HEAD, that the operation's end moves or deletes."""
    stacked = os.fsdecode(state.get("rebase-merge/update-refs", b"")).split()[::3]
    rebased = filter(None, [rebased_branch(state)])
    return ref_writes.tips(repository, "refs/bisect", "refs/rewritten", *rebased, *stacked)


def rebased_branch(state: dict[str, bytes]) -> str | None:
    """Names the ref that a rebase goes back to."""
    named = (os.fsdecode(text).strip() for name, text in state.items() if name.endswith("/head-name"))
    return next((each for each in named if each.startswith(refs.LOCAL)), None)


def began_at(repository: Path, operation: str | None, state: dict[str, bytes]) -> str | None:
    """Finds the commit that an abort goes back to."""
    names = ["rebase-merge/orig-head", "rebase-apply/orig-head", "sequencer/head"]
    names += {"am": ["ORIG_HEAD"], "bisect": ["BISECT_START"]}.get(operation or "", [])
    noted = (os.fsdecode(state[name]).strip() for name in names if name in state)
    return next(filter(None, (log.resolve(repository, each) for each in (*noted, "HEAD"))), None)


def with_markers(repository: Path, paths: list[str], *, staged: bool) -> list[str]:
    """Lists the paths that hold conflict markers, unless their last commit has some too."""

    def found(among: list[str], *where: str) -> list[str]:
        names = []
        for start in range(0, len(among), _PATHS_AT_ONCE):
            options = ("-z", "-l", "-I", "-E", "--no-color", "--all-match", *_MARKERS, *where)
            some = run.literal(among[start : start + _PATHS_AT_ONCE])
            listed = run.read_bytes(repository, "grep", *options, *some, allowed=(0, 1, 128))
            names += listed.decode("utf-8", "surrogateescape").split("\0")[:-1]
        return names

    marked = found(paths, "--cached") if staged else found(paths)
    committed = set(found(marked, "HEAD"))
    return [path for path in dict.fromkeys(marked) if f"HEAD:{path}" not in committed]


def _state_paths(repository: Path) -> list[Path]:
    return sorted(each for each in layout.git_dir(repository).iterdir() if each.name.startswith(_STATE_NAMES))
