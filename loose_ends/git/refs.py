"""Branches, here and on remotes."""

import re
from pathlib import Path
from typing import NamedTuple

from ..core.secrets import without_logins
from . import layout, log, run

LOCAL, REMOTE, STASH = "refs/heads/", "refs/remotes/", "refs/stash"
MAX_NAME = 250
_FIELDS = (
    "refname", "objectname", "symref", "upstream", "upstream:remotename", "upstream:remoteref", "push",
    "push:remotename", "committerdate:unix", "committerdate:iso-strict", "subject",
)  # fmt: skip
# Git's own rules, and a start that it would read as an option or as "force".
_BAD_NAME = re.compile(
    r"^[-+/]|[\x00-\x20\x7f~^:?*\[\\\ud800-\udfff]|\.\.|@\{|//|(?:^|/)\.|\.lock(?:/|$)|[/.]$|^(?:@|HEAD)?$"
)


class Ref(NamedTuple):
    full_name: str
    hash: str
    # Full names, or empty.
    upstream: str
    push_target: str
    upstream_is_gone: bool
    # Whether its remote's HEAD names it.
    is_default: bool
    upstream_remote: str
    upstream_branch: str
    push_remote: str
    at: float
    date: str
    subject: str

    @property
    def name(self) -> str:
        return self.full_name.split("/", 2)[-1]


def is_valid_name(name: str) -> bool:
    return len(name) <= MAX_NAME and not _BAD_NAME.search(name)


def current(repository: Path) -> str | None:
    """Names the branch that is checked out. None when HEAD is detached."""
    if layout.has_ref_tables(repository) or (layout.git_dir(repository) / "HEAD").is_symlink():
        return run.read_names(repository, "branch", "--show-current").removesuffix("\n") or None
    return layout.branch_in_head(repository)


def read(repository: Path) -> dict[str, Ref]:
    """Reads the local and remote branches and the stash, by full name."""
    fields = "".join(f"%({field})%00" for field in _FIELDS)
    return parse(run.read(repository, "for-each-ref", f"--format={fields}", LOCAL, REMOTE, STASH))


def parse(output: str) -> dict[str, Ref]:
    rows = {row[0].lstrip("\n"): row for row in zip(*[iter(output.split("\0"))] * len(_FIELDS), strict=False)}
    defaults = {row[2] for name, row in rows.items() if name.startswith(REMOTE)}
    found = {}
    for name, row in rows.items():
        _, oid, points_to, upstream, remote, theirs, target, push_remote, at, date, subject = row
        if not points_to:
            # Git could say so itself, but only by counting the commits of every branch.
            is_gone = upstream.startswith((LOCAL, REMOTE)) and upstream not in rows
            found[name] = Ref(
                name, oid, upstream, target, is_gone, name in defaults, remote,
                theirs.removeprefix(LOCAL), push_remote, log.seconds(at), date, without_logins(subject),
            )  # fmt: skip
    return found


def under(prefix: str, refs: dict[str, Ref]) -> list[Ref]:
    return [ref for name, ref in refs.items() if name.startswith(prefix)]
