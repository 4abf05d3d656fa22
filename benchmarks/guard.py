"""The secrets guard on model-labelled strings, beside detect-secrets."""

import random
import re
import string
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

from detect_secrets import SecretsCollection
from detect_secrets.settings import default_settings, get_settings

from loose_ends.core.guard import holds_secret
from tests.rig.scenario import load

from .measure import Result

TARGET = 0.95
_SETS = Path(__file__).parent / "strings"
_ALNUM = string.ascii_letters + string.digits
ALPHABETS = {
    "alnum": _ALNUM,
    "urlsafe": _ALNUM + "-_",
    "b64": _ALNUM + "+/",
    "hex": "0123456789abcdef",
    "upper": string.ascii_uppercase + string.digits,
    "lower": string.ascii_lowercase + string.digits,
    "digits": string.digits,
}


def run(user_home: Path) -> Iterator[Result]:
    def detect_secrets(text: str) -> bool:
        (path := user_home / "pin.txt").write_text(text)
        (found := SecretsCollection()).scan_file(str(path))
        return bool(found)

    with default_settings():
        # This filter would try each key against its vendor's servers.
        get_settings().disable_filters(
            "detect_secrets.filters.common.is_ignored_due_to_verification_policies"
        )
        for path in sorted(_SETS.glob("*.yaml"), reverse=True):
            labelled = strings(path.stem)
            ours, theirs = (_scores(judge, labelled) for judge in (holds_secret, detect_secrets))
            told = f"{path.stem}, {len(labelled)} strings: ours {_told(ours)}; detect-secrets {_told(theirs)}"
            yield Result(f"{told} (ours at least {TARGET})", min(ours) >= TARGET)


def strings(name: str) -> list[tuple[str, bool]]:
    chance = random.Random(1)

    def filled(template: str) -> str:
        text = template.replace("{pem}", "-----BEGIN PRIVATE" + " KEY-----")
        text = re.sub(r"\{uuid\}", lambda _: str(uuid.UUID(int=chance.getrandbits(128), version=4)), text)
        placeholder = rf"\{{({'|'.join(ALPHABETS)}):(\d+)\}}"
        return re.sub(placeholder, lambda it: "".join(chance.choices(ALPHABETS[it[1]], k=int(it[2]))), text)

    lists = load(_SETS / f"{name}.yaml")
    return [(filled(each), label == "secret") for label, templates in lists.items() for each in templates]


def _scores(judge: Callable[[str], bool], labelled: list[tuple[str, bool]]) -> tuple[float, float]:
    refused = [is_secret for text, is_secret in labelled if judge(text)]
    secrets = sum(is_secret for _, is_secret in labelled)
    return sum(refused) / max(len(refused), 1), sum(refused) / secrets


def _told(scores: tuple[float, float]) -> str:
    return f"precision {scores[0]:.3f}, recall {scores[1]:.3f}"
