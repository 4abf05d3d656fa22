"""Whether a branch's changes are in a base: by merge, rebase or squash. In doubt, they are not.

However many branches are asked about, a few gits run, and none writes to the repository. Commits are
given by their ids, but to `is_merged`.
"""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from . import layout, log, merging, refs, run, sizes, worktrees

USUAL_BASES = ("main", "master", "trunk", "develop")
_STAGES = "prod|production|live|stag(?:e|ing)|pre-?prod|qa|uat|acceptance|preview|demo|sandbox"
_LINES = "test(?:ing)?|dev|devel|development|integration|next|mainline|beta|canary|nightly|gh-pages"
_SERIES = r"releases?|rel|stable|support|maint(?:enance)?|lts|env|deploy"
LONG_LIVED = re.compile(
    rf"(?:{_STAGES})(?:[-_]?\d+|[-_][a-z]{{2}}\d?|/.*)?|(?:{_LINES})\d*|(?:{_SERIES})(?:/.*|[-_]?v?\d.*)?"
    r"|v?\d+(?:\.(?:\d+|x))+(?:-\w+)?|v\d+|\d+(?:-(?:\d+|x))*-(?:stable|lts|maint)",
    re.IGNORECASE,
)
# How far back in the base a rebased or squashed copy is looked for.
MAX_BASE_COMMITS = 5000
# Past this many commits of its own, a branch is compared only as a whole.
MAX_DEPTH = 200
# How many times over a branch may have been squashed.
MAX_LANDINGS = 10
MAX_OWN_COMMITS = 100_000

# Each commit's parents, the newest commit first.
Graph = dict[str, list[str]]
# A commit, and the earlier one that it is compared with.
Step = tuple[str, str]
# By path: a file's new mode and blob, or its patch.
Files = dict[bytes, bytes]
# For a step of ours: the files that ended up otherwise, and the base's steps that may have the same patch.
Doubts = dict[Step, tuple[set[bytes], list[Step]]]

_DIFF = ("diff-tree", "--stdin", "--always", "-r", "--no-renames", "--no-ext-diff", "--no-textconv")
_RAW_ENTRY = re.compile(rb":\d+ (\d+) (\w+) (\w+) \w+\0([^\0]*)\0|\w+\0")
_COMMIT_LINE = re.compile(rb"^[0-9a-f]{40,64}\n", re.MULTILINE)
_FILE_LINE = re.compile(rb"^diff --git .*\n", re.MULTILINE)
_POSITIONS = re.compile(rb"^(?:@@|index) .*", re.MULTILINE)


def base_branch(repository: Path) -> str | None:
    """Names the local branch that work is merged into."""
    local = (each.name for each in bases(refs.read(repository)) if each.full_name.startswith(refs.LOCAL))
    return next(local, None) or _own_branch(repository)


def bases(known: dict[str, refs.Ref]) -> list[refs.Ref]:
    """Lists each remote's default branch and the usual names: on the remotes, then here."""
    theirs = sorted(refs.under(refs.REMOTE, known), key=lambda each: not each.name.startswith("origin/"))
    defaults = [each.name.partition("/")[2] for each in theirs if each.is_default]
    names = list(dict.fromkeys([*defaults, *USUAL_BASES]))
    on_remotes = [each for name in names for each in theirs if each.name.partition("/")[2] == name]
    return on_remotes + [known[refs.LOCAL + name] for name in names if refs.LOCAL + name in known]


def bases_in(repository: Path, known: dict[str, refs.Ref]) -> list[refs.Ref]:
    """Lists the bases, as `bases` does.

    Where no name is usual, it takes the branch that the repository's own folder is on.
    """
    if found := bases(known):
        return found
    own = known.get(f"{refs.LOCAL}{_own_branch(repository)}")
    return [each for each in (own and known.get(own.upstream), own) if each]


def is_merged(repository: Path, commit: str, base: str) -> bool:
    tip, onto = log.resolve(repository, commit), log.resolve(repository, base)
    return bool(tip and onto and tip in held(repository, [tip], onto))


def held(repository: Path, tips: Collection[str], base: str, known: Graph | None = None) -> set[str]:
    """Finds where a walk back from the tips meets commits whose changes are in the base.

    A merged tip is one. `known` are the commits behind the tips, children first, if the caller has them. It
    often saves a git.
    """
    history = _history(repository, base) if known else {}
    own = _beyond(history, tips, known) if known else None
    if own is None:
        own = beyond(repository, tips, base)
    if len(own) == MAX_OWN_COMMITS:
        return set()
    ancestors = {each for commits in (tips, *own.values()) for each in commits if each not in own}
    if not own:
        return ancestors
    return ancestors | _copied(repository, own, set(tips), history or _history(repository, base))


def beyond(repository: Path, tips: Iterable[str], base: str) -> Graph:
    """Reads the commits behind the tips that the base lacks, children first."""
    options = ("--parents", "--topo-order", f"--max-count={MAX_OWN_COMMITS}", "--stdin")
    return _graph(run.read_bytes(repository, "rev-list", *options, given=revisions(tips, [base])))


def first_parents(repository: Path, tip: str) -> set[str]:
    """Finds the commits that a branch has itself been at, as far as its history tells."""
    limit = f"--max-count={MAX_OWN_COMMITS}"
    return set(run.read(repository, "rev-list", "--first-parent", limit, tip, "--").split())


def revisions(tips: Iterable[str], hidden: Iterable[str]) -> bytes:
    """Builds the input for `rev-list --stdin`, since thousands of revisions do not fit a command line."""
    return "".join([*(f"{tip}\n" for tip in tips), *(f"^{each}\n" for each in hidden)]).encode()


def reachable(commits: Graph, starts: Iterable[str], stop_at: Collection[str] = ()) -> set[str]:
    found, waiting = set(), list(starts)
    while waiting:
        commit = waiting.pop()
        if commit in commits and commit not in found and commit not in stop_at:
            found.add(commit)
            waiting += commits[commit]
    return found


def _own_branch(repository: Path) -> str | None:
    return refs.current(worktrees.working_folder(layout.main_worktree(repository) or repository))


def _graph(listed: bytes) -> Graph:
    return {commit: parents for commit, *parents in map(str.split, listed.decode().splitlines())}


def _history(repository: Path, base: str) -> Graph:
    limit = f"--max-count={MAX_BASE_COMMITS}"
    return _graph(run.read_bytes(repository, "rev-list", "--parents", limit, base, "--"))


def _beyond(history: Graph, tips: Collection[str], known: Graph) -> Graph | None:
    """Finds the commits behind the tips that the history lacks.

    None unless the known ones lead right up to it.
    """
    found = reachable(known, tips, history)
    own = {commit: parents for commit, parents in known.items() if commit in found}
    ends = [tips, *own.values()]
    return own if all(ends) and all(each in own or each in history for end in ends for each in end) else None


def _copied(repository: Path, own: Graph, tips: set[str], history: Graph) -> set[str]:
    """Finds the commits up to which a branch's changes were made again in the base."""
    base = next(iter(history))
    places = {commit: place for place, commit in enumerate(history)}
    forks, depths = _forks(own, places)
    whole = {each: (each, fork) for each, fork in forks.items() if each in tips or depths[each] <= MAX_DEPTH}
    # A base that has not moved since the fork holds no copy, but may have been merged back in.
    whole = {each: step for each, step in whole.items() if step[1] != base or len(own[each]) > 1}
    if not whole:
        return set()
    single = {each: (each, own[each][0]) for each in whole if len(own[each]) == 1}
    oldest = max(places.get(fork, len(places)) for _, fork in whole.values())
    theirs = [(each, parents[0]) for each, parents in list(history.items())[:oldest] if len(parents) == 1]
    ours = {step: forks[step[0]] for step in (*whole.values(), *single.values())}
    changes = changes_of(repository, [*ours, *theirs])
    taking_back = _taking_back(own, whole, theirs, changes)

    def made_among(steps: dict[Step, str], copied: Collection[str]) -> set[Step]:
        made, doubtful = _made_again(steps, theirs, changes, history)
        ends = {each for each, step in whole.items() if step in made - taking_back}
        undecided = reachable(own, tips, {*ends, *copied})
        doubtful = {step: doubt for step, doubt in doubtful.items() if step[0] in undecided}
        return (made | _patched_alike(repository, doubtful, changes)) - taking_back

    made = made_among(ours, ())
    copied = _copied_by(made, own, whole, changes)
    # A branch that went on after a squash, and was squashed again, is compared from there.
    for _ in range(MAX_LANDINGS):
        stretches = {
            step: forks[step[0]]
            for step in _stretches(own, tips, copied)
            if step not in changes and step[0] in whole
        }
        if not stretches:
            break
        changes |= changes_of(repository, list(stretches))
        made |= made_among(stretches, copied)
        copied = _copied_by(made, own, whole, changes)
    return copied


def _copied_by(made: set[Step], own: Graph, whole: dict[str, Step], changes: dict[Step, Files]) -> set[str]:
    """Finds the commits that these steps lead to from the base, one after another."""
    starts: dict[str, list[str]] = {}
    for commit, earlier in made:
        starts.setdefault(commit, []).append(earlier)
    copied: set[str] = set()
    # For each commit, the files that the base has taken from the commits before it.
    landed: dict[str, set[bytes]] = {}
    for commit in filter(whole.__contains__, reversed(own)):
        files = changes[whole[commit]].keys()
        landed[commit] = set[bytes]().union(*(landed.get(parent, ()) for parent in own[commit]))
        from_fork = whole[commit] in made and landed[commit] <= files
        is_empty_merge = len(own[commit]) > 1 and not files
        others = (each for each in starts.get(commit, ()) if each != whole[commit][1])
        if from_fork or is_empty_merge or any(each in copied or each not in own for each in others):
            copied.add(commit)
            landed[commit] = set(files)
    return copied


def _stretches(own: Graph, tips: set[str], copied: set[str]) -> set[Step]:
    """Pairs each commit that is not copied with the last one that is, if a plain line of them leads there."""
    found: set[Step] = set()
    for tip in tips:
        line, commit = list[str](), tip
        while commit not in copied and len(own.get(commit, ())) == 1 and len(line) < MAX_DEPTH:
            line.append(commit)
            commit = own[commit][0]
        found.update((each, commit) for each in line if commit in copied)
    return found


def _forks(own: Graph, places: dict[str, int]) -> tuple[dict[str, str], dict[str, int]]:
    """Finds, for each commit, the newest commit of the base behind it, and how far behind that is."""
    forks: dict[str, str] = {}
    depths: dict[str, int] = {}
    for commit, parents in reversed(own.items()):
        depths[commit] = 1 + max((depths.get(parent, 0) for parent in parents), default=0)
        if behind := [forks.get(each, each) for each in parents if each in forks or each not in own]:
            forks[commit] = min(behind, key=lambda fork: places.get(fork, len(places)))
    return forks, depths


def _made_again(
    ours: dict[Step, str], theirs: list[Step], changes: dict[Step, Files], history: Graph
) -> tuple[set[Step], Doubts]:
    """Finds our steps whose every file the base made the same after the fork, and those in doubt."""
    touching: dict[bytes, list[Step]] = {}
    giving: dict[tuple[bytes, bytes], list[Step]] = {}
    for step in theirs:
        for path, content in changes[step].items():
            touching.setdefault(path, []).append(step)
            giving.setdefault((path, content), []).append(step)
    made: set[Step] = set()
    doubtful: Doubts = {}
    fork_seen, earlier = "", set[str]()
    for step, fork in sorted(ours.items(), key=lambda pair: pair[1]):
        files = changes[step]
        if not files or not files.keys() <= touching.keys():
            continue
        if fork != fork_seen:
            fork_seen, earlier = fork, reachable(history, [fork])
        differing = {
            path for path in files if all(each in earlier for each, _ in giving.get((path, files[path]), ()))
        }
        if not differing:
            made.add(step)
            continue
        # Each file may have landed in a step of its own, but no such step changes a file that ours does not.
        alike = [
            [
                each
                for each in touching[path]
                if each[0] not in earlier and changes[each].keys() <= files.keys()
            ]
            for path in differing
        ]
        if all(alike):
            doubtful[step] = differing, list({each for steps in alike for each in steps})
    return made, doubtful


def _taking_back(
    own: Graph, whole: dict[str, Step], theirs: list[Step], changes: dict[Step, Files]
) -> set[Step]:
    """Finds the steps that put a file back as it was at the fork or later, where the base took it further.

    The sum of their changes looks like a part of what the base has, or once had.
    """
    givers = {(step[0], each) for step in theirs for each in changes[step].items()}
    given = Counter(each for _, each in givers)
    versions: dict[str, set[tuple[bytes, bytes]]] = {}
    landed: dict[str, set[bytes]] = {}
    found = set()
    for commit in filter(whole.__contains__, reversed(own)):
        files = changes[whole[commit]]
        earlier = set[bytes]().union(*(landed.get(parent, ()) for parent in own[commit]))
        had = set[tuple[bytes, bytes]]().union(*(versions.get(parent, ()) for parent in own[commit]))
        last = next((changes[whole[parent]] for parent in own[commit][:1] if parent in whole), {})
        again = (each for each in had & files.items() if given[each] == 1 and last.get(each[0]) != each[1])
        is_back = any(given[path, last.get(path, b"")] for path, _ in again)
        if earlier - files.keys() or is_back:
            found.add(whole[commit])
        found.update((commit, parent) for parent in own[commit] if is_back)
        versions[commit] = had | {each for each in files.items() if each in given}
        landed[commit] = earlier | {path for path, content in files.items() if (path, content) in given}
    return found


def _patched_alike(repository: Path, doubtful: Doubts, changes: dict[Step, Files]) -> set[Step]:
    made: set[Step] = set()
    # A partial clone may lack the files, and must not fetch them for this.
    with suppress(run.RefusedError):
        wanted = {each for step, (_, alike) in doubtful.items() for each in (step, *alike)}
        patches = _patches(repository, _comparable(repository, list(wanted)), changes)
        for step, (paths, alike) in doubtful.items():
            if paths <= patches.get(step, {}).keys() and all(
                any(
                    _is_same_place(repository, step, each, path, patches[step][path])
                    for each in alike
                    if patches.get(each, {}).get(path) == patches[step][path]
                )
                for path in paths
            ):
                made.add(step)
    return made


def _is_same_place(repository: Path, ours: Step, theirs: Step, path: bytes, patch: bytes) -> bool:
    """Says whether two equal patches are one change. The lines around it can stand twice in a file."""
    name = os.fsdecode(path)
    old = b"\n" + run.read_bytes(repository, "cat-file", "blob", f"{ours[1]}:{name}", allowed=(0, 128))
    # An empty line stands where each hunk's position was.
    hunks = (each.split(b"\n") for each in patch.split(b"\n\n")[1:])
    befores = (b"".join(b"\n" + line[1:] for line in each if line[:1] in (b" ", b"-")) for each in hunks)
    if all(old.count(each) < 2 for each in befores if each):
        return True
    result = merging.try_merge_since(repository, theirs[0], ours[0], [ours[1]])
    if result is None:
        return False
    return not run.read_bytes(repository, "diff-tree", "-r", theirs[0], result.tree, *run.literal([name]))


def _comparable(repository: Path, steps: list[Step]) -> list[Step]:
    """Leaves out the steps that change a file which is too large to compare."""
    blobs: list[list[str]] = []
    for _, old, new, path in _RAW_ENTRY.findall(_diff(repository, steps, "--raw", "-z") if steps else b""):
        if path:
            blobs[-1] += old.decode(), new.decode()
        else:
            blobs.append([])
    large = sizes.large_blobs(repository, (oid for each in blobs for oid in each))
    return [step for step, oids in zip(steps, blobs, strict=True) if large.isdisjoint(oids)]


def changes_of(repository: Path, steps: list[Step]) -> dict[Step, Files]:
    """Reads, in one git, the files that each step changes."""
    found: list[Files] = []
    for mode, _, blob, path in _RAW_ENTRY.findall(_diff(repository, steps, "--raw", "-z")):
        if path:
            found[-1][path] = mode + blob
        else:
            found.append({})
    return dict(zip(steps, found, strict=True))


def _patches(repository: Path, steps: list[Step], changes: dict[Step, Files]) -> dict[Step, Files]:
    """Reads each step's patches, by file.

    They have one line of context, which is all that a merge without conflicts keeps. Whitespace counts.
    """
    output = _diff(repository, steps, "--patch", "--unified=1") if steps else b""
    found: dict[Step, Files] = {}
    for step, text in zip(steps, _COMMIT_LINE.split(output)[1:], strict=True):
        patches = _FILE_LINE.split(text)[1:]
        # A file that became a link has two patches, and a binary file has no lines to compare.
        named = zip(changes[step], patches, strict=True) if len(patches) == len(changes[step]) else ()
        found[step] = {path: _POSITIONS.sub(b"", patch) for path, patch in named if b"\n@@ " in patch}
    return found


def _diff(repository: Path, steps: list[Step], *options: str) -> bytes:
    given = "".join(f"{commit} {earlier}\n" for commit, earlier in steps).encode()
    return run.read_bytes(repository, *_DIFF, "--ignore-submodules=none", *options, given=given)
