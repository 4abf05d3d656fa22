"""Starts the user's `gh`, the one place that does. It keeps the login, and we never see a token."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..core.errors import LooseEndsError
from ..core.secrets import excerpt
from ..processes import end_group, environment
from .forges import Address, Site, pull_requests_in

TIMEOUT_SECONDS = 25
RATE_LIMITED = "GH_RATE_LIMITED"
Method = Literal["merge", "squash", "rebase"]

_QUIET = {"GH_PROMPT_DISABLED": "1", "GH_NO_UPDATE_NOTIFIER": "1", "GH_TELEMETRY": "false", "NO_COLOR": "1"}
# These would point it at another repository, or change what it prints.
_DROPPED = ("GH_REPO", "GH_FORCE_TTY", "GH_DEBUG", "DEBUG", "CLICOLOR_FORCE", "GIT_DIR")
_TROUBLES = (
    (RATE_LIMITED, r"rate.?limit|abuse detection|HTTP 429", "{host} limits how often it is asked."),
    ("GH_LOGGED_OUT", r"gh auth login|HTTP 401", "gh is not logged in to {host}. Run `gh auth login`."),
    ("GH_OFFLINE", r"dial |error connecting to|no such host", "{host} cannot be reached."),
)
_FIELDS = """
fragment Site on Repository { mergeCommitAllowed squashMergeAllowed rebaseMergeAllowed }
fragment Pull on PullRequest {
  state isDraft mergeable mergeStateStatus reviewDecision headRefOid headRefName baseRefName isCrossRepository
  number url baseRef { target { oid } }
  commits(last: 1) { nodes { commit { statusCheckRollup { state contexts(first: 100) { nodes {
    ... on CheckRun { name conclusion }
    ... on StatusContext { context state }
  } } } } } }
}"""
_FAILED = ("FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE", "ACTION_REQUIRED")
_ALLOWED: dict[Method, str] = {
    "merge": "mergeCommitAllowed", "squash": "squashMergeAllowed", "rebase": "rebaseMergeAllowed",
}  # fmt: skip


class Report(NamedTuple):
    """What GitHub says of a pull request. The words in capitals are its own."""

    # OPEN, MERGED or CLOSED.
    state: str
    head: str
    head_name: str
    base: str
    base_tip: str
    is_from_fork: bool = False
    is_draft: bool = False
    # MERGEABLE, CONFLICTING or UNKNOWN.
    mergeable: str = ""
    # Such as CLEAN, BLOCKED or BEHIND.
    merge_state: str = ""
    # APPROVED, CHANGES_REQUESTED, REVIEW_REQUIRED, or empty where none is needed.
    review: str = ""
    # SUCCESS, FAILURE, ERROR, PENDING, EXPECTED, or empty where it has none.
    checks: str = ""
    failed_checks: Sequence[str] = ()
    methods: Sequence[Method] = ()


def is_installed() -> bool:
    return shutil.which("gh") is not None


def serves(host: str) -> bool:
    """Says whether gh is for that host. It asks no server, since gh would send its token to any."""
    if not is_installed():
        return False
    if host in ("github.com", os.environ.get("GH_HOST", "").lower()) or host.endswith(".ghe.com"):
        return True
    return bool(_run(host, "config", "get", "user", "--host", host).stdout.strip())


def ask(host: str, pulls: Sequence[tuple[Address, str]]) -> list[tuple[Address, Report] | None]:
    """Reads these pull requests in one query. For one with no number, it takes the latest of that branch.

    None stands for one that this login cannot see.
    """
    parts = []
    for at, (address, branch) in enumerate(pulls):
        owner, _, name = address.site.slug.partition("/")
        which = f"pullRequest(number: {address.number}) {{ ...Pull }}"
        if not address.number:
            which = f"pullRequests(headRefName: {json.dumps(branch)}, last: 1) {{ nodes {{ ...Pull }} }}"
        parts.append(
            f"p{at}: repository(owner: {json.dumps(owner)}, name: {json.dumps(name)}) {{ ...Site {which} }}"
        )
    query = json.dumps({"query": f"query LooseEnds {{ {' '.join(parts)} }}{_FIELDS}"})
    done = _run(host, "api", "graphql", "--hostname", host, "--input", "-", given=query)
    try:
        # It ends with 1 if any is missing, and still prints the others.
        data = json.loads(done.stdout)["data"]
        return [_answer(address, data[f"p{at}"]) for at, (address, _) in enumerate(pulls)]
    except (ValueError, KeyError, TypeError, AttributeError):
        raise _failure(host, done) from None


def create(site: Site, base: str, head: str, title: str, body: str) -> Address:
    """Opens a pull request, or finds the one that is open for that branch."""
    options = (f"--base={base}", f"--head={head}", f"--title={title}", "--body-file=-")
    done = _run(site.host, "pr", "create", f"--repo={site.host}/{site.slug}", *options, given=body)
    said = done.stderr.partition("already exists:")[2] if done.returncode else done.stdout
    if not (found := pull_requests_in(said)):
        raise _failure(site.host, done)
    return found[-1]


def merge(pull: Address, commit: str, method: Method) -> None:
    """Asks for the merge of exactly that commit. It may only be queued, so read the state afterwards."""
    host, slug = pull.site
    options = (f"--repo={host}/{slug}", f"--{method}", f"--match-head-commit={commit}")
    if (done := _run(host, "pr", "merge", str(pull.number), *options)).returncode:
        raise _failure(host, done)


def _answer(asked: Address, site: dict[str, Any] | None) -> tuple[Address, Report] | None:
    if not (
        site
        and (pull := site["pullRequest"] if asked.number else next(iter(site["pullRequests"]["nodes"]), None))
    ):
        return None
    return asked if asked.number else asked._replace(url=pull["url"], number=pull["number"]), _report(
        site, pull
    )


def _report(site: dict[str, Any], pull: dict[str, Any]) -> Report:
    rollup = next((each["commit"]["statusCheckRollup"] for each in pull["commits"]["nodes"]), None) or {}
    checks = filter(None, rollup.get("contexts", {}).get("nodes") or ())
    # A cancelled run stays in the list after a later one has taken its place.
    bad = {"SUCCESS": (), "PENDING": _FAILED}.get(rollup.get("state", ""), (*_FAILED, "CANCELLED"))
    failed = [each for each in checks if (each.get("conclusion") or each.get("state")) in bad]
    return Report(
        pull["state"],
        _commit_id(pull["headRefOid"]),
        pull["headRefName"],
        pull["baseRefName"],
        _commit_id(((pull["baseRef"] or {}).get("target") or {}).get("oid", "")),
        pull["isCrossRepository"],
        pull["isDraft"],
        pull["mergeable"],
        pull["mergeStateStatus"],
        pull["reviewDecision"] or "",
        rollup.get("state", ""),
        [excerpt(each.get("name") or each.get("context") or "", 80) for each in failed],
        [method for method, field in _ALLOWED.items() if site[field]],
    )


def _commit_id(given: str) -> str:
    return given if re.fullmatch("[0-9a-f]{40,64}", given) else ""


def _run(host: str, *arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
    pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    try:
        # Outside any repository, where it can neither push nor switch a branch.
        process = subprocess.Popen(
            [shutil.which("gh") or "gh", *arguments],
            cwd=Path.home().anchor,
            env={name: text for name, text in environment().items() if name not in _DROPPED} | _QUIET,
            start_new_session=True,
            **pipes,
        )
    except OSError as error:
        raise LooseEndsError("GH_MISSING", f"Cannot start gh: {error.strerror}.", 409) from error
    with process:
        try:
            said = process.communicate(given.encode("utf-8", "replace"), TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            end_group(process)
            detail = f"{host} gave no answer in {TIMEOUT_SECONDS} seconds."
            raise LooseEndsError("GH_OFFLINE", detail, 409) from None
    output, complaint = (each.decode("utf-8", "replace") for each in said)
    return subprocess.CompletedProcess(arguments, process.returncode, output, complaint)


def _failure(host: str, done: subprocess.CompletedProcess[str]) -> LooseEndsError:
    for code, words, detail in _TROUBLES:
        if re.search(words, done.stderr, re.IGNORECASE):
            return LooseEndsError(code, detail.format(host=host), 409)
    said = excerpt(done.stderr.strip().partition("\n")[0], 300).removeprefix("X ").rstrip(".")
    return LooseEndsError("GH_FAILED", f"gh failed: {said or 'its answer could not be read'}.", 409)
