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
        for name in ("tuning", "held_out"):
            labelled = strings(name)
            ours, theirs = (_scores(judge, labelled) for judge in (holds_secret, detect_secrets))
            yield Result(f"{name}, {len(labelled)} strings: ours {ours}; detect-secrets {theirs}")


def strings(name: str) -> list[tuple[str, bool]]:
    chance = random.Random(1)

    def filled(template: str) -> str:
        text = template.replace("{pem}", "-----BEGIN PRIVATE" + " KEY-----")
        text = re.sub(r"\{uuid\}", lambda _: str(uuid.UUID(int=chance.getrandbits(128), version=4)), text)
        placeholder = rf"\{{({'|'.join(ALPHABETS)}):(\d+)\}}"
        return re.sub(placeholder, lambda it: "".join(chance.choices(ALPHABETS[it[1]], k=int(it[2]))), text)

    lists = load(Path(__file__).parent / "strings" / f"{name}.yaml")
    return [(filled(each), label == "secret") for label, templates in lists.items() for each in templates]


def _scores(judge: Callable[[str], bool], labelled: list[tuple[str, bool]]) -> str:
    refused = [is_secret for text, is_secret in labelled if judge(text)]
    secrets = sum(is_secret for _, is_secret in labelled)
    return f"precision {sum(refused) / max(len(refused), 1):.2f}, recall {sum(refused) / secrets:.2f}"
