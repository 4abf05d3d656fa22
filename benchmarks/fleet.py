"""Builds a repeatable fleet of repositories whose true status is known, with bare remotes beside them."""

import os
import random
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

EPOCH = 1_700_000_000
LARGE_EVERY = 50
LARGE_FILES = 5_000
BRANCHES = ("main", "main", "main", "develop", "feature/search")
GITIGNORE = "build/\n*.log\n"


@dataclass(frozen=True)
class Repo:
    """What a correct status sweep must report for one working copy."""

    path: Path
    remote: Path
    files: int
    branch: str
    ahead: int
    behind: int
    modified: int
    staged: int
    untracked: int
    subject: str
    # Commits on other branches that no remote has. Squash-merged branches add none.
    elsewhere: int

    @property
    def dirty(self) -> bool:
        return bool(self.modified or self.staged or self.untracked)


def make_repos(folder: str | os.PathLike[str], count: int, seed: int) -> list[Repo]:
    """Create `count` repositories under `folder` and return their true status.

    Every fiftieth has 5,000 files; the rest have 50 to 500, mostly at the small
    end. About a third are dirty, a fifth ahead and a fifth behind, independently.
    Over half have further branches: squash-merged, pushed, or only here.
    Raises FileExistsError rather than write over an earlier fleet.
    """
    root = Path(folder).resolve()
    (root / "repos").mkdir(parents=True)
    (root / "remotes").mkdir()
    with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
        return list(pool.map(lambda n: _make_repo(root, n, seed), range(count)))


def _make_repo(root: Path, number: int, seed: int) -> Repo:
    rng = random.Random(f"{seed}/{number}")
    name = f"project-{number:03}"
    path, remote = root / "repos" / name, root / "remotes" / f"{name}.git"
    large = (number + 1) % LARGE_EVERY == 0
    size = LARGE_FILES if large else round(50 * 10 ** rng.random())
    branch = rng.choice(BRANCHES)
    ref = f"refs/heads/{branch}"
    ahead, behind, modified, staged, untracked = (
        rng.randint(1, 4) if rng.random() < chance else 0 for chance in (0.2, 0.2, 0.2, 0.08, 0.12)
    )
    sources = [f"src/pkg{n // 120}/mod{n // 12}/file{n}.py" for n in range(size - 1)]
    tree = {".gitignore": GITIGNORE} | {file: _source(rng) for file in sources}

    def edits(commits: int) -> list[dict[str, str]]:
        return [{rng.choice(sources): _source(rng)} for _ in range(commits)]

    shared, theirs, ours = [tree, *edits(rng.randint(5, 40))], edits(behind), edits(ahead)

    _git(root, "init", "-q", "--template=", "--bare", "-b", branch, str(remote))
    _commit(remote, ref, "Change", shared + theirs)
    tip, fork = _git(remote, "rev-parse", ref, f"{ref}~{behind}").split()

    _git(root, "init", "-q", "--template=", "-b", branch, str(path))
    shutil.copytree(remote / "objects", path / ".git/objects", dirs_exist_ok=True)
    _write(path / ".git", {ref: f"{fork}\n", f"refs/remotes/origin/{branch}": f"{tip}\n"})
    _git(path, "remote", "add", "origin", str(remote))
    _git(path, "branch", "-q", f"--set-upstream-to=origin/{branch}")
    if ours:
        _commit(path, ref, "Local change", ours, parent=fork)

    elsewhere = _add_branches(path, fork, shared, random.Random(f"{seed}/{number}/branches"))

    checkout = {file: text for change in shared + ours for file, text in change.items()}
    _write(path, checkout | {f"build/out{n}.o": "ignored\n" for n in range(10)})
    _git(path, "reset", "-q")

    touched = rng.sample(sources, modified + staged)
    _write(path, {file: checkout[file] + "# edited\n" for file in touched})
    _write(path, {f"note {n}.txt": "untracked\n" for n in range(untracked)})
    if staged:
        _git(path, "add", "--", *touched[:staged])

    subject = f"Local change {ahead}" if ahead else f"Change {len(shared)}"
    return Repo(path, remote, size, branch, ahead, behind, modified, staged, untracked, subject, elsewhere)


def _add_branches(path: Path, tip: str, history: list[dict[str, str]], rng: random.Random) -> int:
    """Returns how many of their commits could be lost."""
    unpushed = 0
    for number in range(rng.choice((0, 0, 1, 2, 4))):
        kind, back = rng.choice(("squashed", "squashed", "pushed", "open")), rng.randint(1, 5)
        final = history[-back] if kind == "squashed" else {f"{kind}{number}.py": _source(rng)}
        draft = {file: _source(rng) for file in final}
        ref = f"refs/heads/{kind}-{number}"
        _commit(path, ref, "Branch work", [draft, final], parent=f"{tip}~{back}")
        if kind == "pushed":
            _git(path, "update-ref", ref.replace("heads", "remotes/origin"), ref)
        unpushed += 2 if kind == "open" else 0
    return unpushed


def add_many_branches(repo: Repo, count: int) -> None:
    """One unpushed commit on each, which started three commits ago and so has to be compared."""
    start = _git(repo.path, "rev-parse", f"origin/{repo.branch}~3").strip()
    stream = [
        f"commit refs/heads/many/{n}\ncommitter Test Author <author@example.invalid> {EPOCH + n} +0000\n"
        f"{_data(f'Branch {n}')}from {start}\nM 100644 inline many.py\n{_data(f'value = {n}')}"
        for n in range(count)
    ]
    _git(repo.path, "fast-import", "--quiet", stdin="".join(stream))


def _source(rng: random.Random) -> str:
    return f"value = {rng.getrandbits(64)}\n" * rng.randint(5, 80)


def _write(folder: Path, files: dict[str, str]) -> None:
    # Backdated, because git rereads any file that is as new as the index, which
    # would make a fresh fleet slower to sweep than real repositories are.
    for parent in {(folder / name).parent for name in files}:
        parent.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        file = folder / name
        file.write_bytes(text.encode())
        os.utime(file, (EPOCH, EPOCH))


def _commit(
    repo: Path, ref: str, label: str, changes: list[dict[str, str]], parent: str | None = None
) -> None:
    """Add one commit per change to `ref`, all in a single git process."""
    start = EPOCH + (86_400 * 7 if parent else 0)
    stream = []
    for n, change in enumerate(changes, 1):
        stream += [
            f"commit {ref}\n",
            f"committer Test Author <author@example.invalid> {start + n * 3600} +0000\n",
            _data(f"{label} {n}\n"),
        ]
        if parent and n == 1:
            stream.append(f"from {parent}\n")
        stream += [f"M 100644 inline {file}\n{_data(text)}" for file, text in change.items()]
    _git(repo, "fast-import", "--quiet", stdin="".join(stream))


def _data(text: str) -> str:
    return f"data {len(text.encode())}\n{text}\n"


def _git(cwd: Path, *args: str, stdin: str = "") -> str:
    """Run git unaffected by the caller's configuration or enclosing repository."""
    env = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    done = subprocess.run(
        ["git", "-c", "core.fsync=none", *args],
        cwd=cwd,
        env=env,
        input=stdin.encode(),
        stdout=subprocess.PIPE,
        check=True,
    )
    return done.stdout.decode()
