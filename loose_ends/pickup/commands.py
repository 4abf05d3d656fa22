"""What each action of `loose-ends pickup` does."""

import json
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from ..core import terminal
from ..core.errors import LooseEndsError
from ..core.items import Action
from ..core.text import one_line
from ..hermes import homes
from ..hermes.homes import Profile
from ..hermes.host import launcher, plugins
from . import printing, service, spellings
from .cards import resume_cards
from .cards.present import DISMISS, RESTORE
from .models import Dismissal
from .other_features import OtherFeatures
from .refreshing import refresh
from .settings import Settings


def show_resume_cards(args: Namespace) -> None:
    found = resume_cards.read(_owner(args), _features(args), _project(args.project))
    terminal.show(found, args.json, lambda result: printing.resume_cards(result, args.all))
    spellings.remember(_owner(args), args.caller, found if args.all or args.json else replace(found, more=[]))


def show_brief(args: Namespace) -> None:
    card = resume_cards.card(_owner(args), _features(args), args.id, _project(args.project or "."))
    terminal.show(card, args.json, lambda result: terminal.verbatim(result.brief))


def dismiss(args: Namespace) -> None:
    _change(args, DISMISS)


def restore(args: Namespace) -> None:
    _change(args, RESTORE)


def _change(args: Namespace, action: Action) -> None:
    receipt = spellings.change(
        _owner(args), _features(args), args.caller, args.id, action, _project(args.project or ".")
    )
    done = Dismissal(receipt.result, dismissed=action is DISMISS)
    undo = f" To undo: hermes loose-ends pickup restore {done.id}" if done.dismissed else ""
    terminal.show(done, args.json, lambda _: terminal.line(receipt.message + undo))


def show_preview(args: Namespace) -> None:
    with terminal.working("Gathering evidence…"):
        preview = refresh.preview(_owner(args), _features(args))
    terminal.show(preview, args.json, printing.preview)


def give_consent(args: Namespace) -> None:
    profile = _owner(args)
    if not args.yes:
        if args.json or not sys.stdin.isatty():
            raise LooseEndsError("CONSENT_NOT_ASKED", "Read `pickup preview`, then add --yes to consent.")
        printing.disclosure(profile.name)
        if not terminal.agrees("Allow this?", by_default=False):
            raise LooseEndsError("CONSENT_DECLINED", "Consent was not given, and nothing has changed.")
    message = (
        f"Consent given. To get the model's cards: hermes loose-ends pickup refresh --owner {profile.name}"
    )
    terminal.show(service.give_consent(profile), args.json, lambda _: terminal.line(message))


def revoke_consent(args: Namespace) -> None:
    message = "Consent is revoked, and the model's cards are deleted."
    terminal.show(service.revoke_consent(_owner(args)), args.json, lambda _: terminal.line(message))


def refresh_cards(args: Namespace) -> None:
    profile = _owner(args)
    refresh.require_consent(profile)
    if not launcher.is_importable():
        arguments = ["pickup", "refresh", "--owner", profile.name, *(["--json"] if args.json else [])]
        raise SystemExit(launcher.run_in_hermes(plugins.require_command_host(profile), arguments))
    with terminal.working("The model is writing your cards…"):
        written = refresh.run(profile, _features(args))
    terminal.show(
        written,
        args.json,
        lambda _: printing.resume_cards(resume_cards.read(profile, _features(args)), list_all=False),
    )


def show_model_cards(args: Namespace) -> None:
    terminal.show(service.model_cards(_owner(args)), args.json, printing.model_cards)


def show_status(args: Namespace) -> None:
    terminal.show(service.status(_owner(args)), args.json, printing.status)


def show_profiles(args: Namespace) -> None:
    terminal.show(service.profiles(_owner(args)), args.json, printing.profiles)


def show_settings(args: Namespace) -> None:
    terminal.show(service.read_settings(_owner(args)), args.json, printing.settings)


def change_setting(args: Namespace) -> None:
    before = service.read_settings(_owner(args))
    saved = service.change_settings(_owner(args), {args.name: _value(args.name, args.values)})
    terminal.show(saved, args.json, lambda result: printing.setting(args.name, before, result))


def _value(name: str, words: list[str]) -> object:
    """Reads a setting's value from the words typed.

    A list is its words, or one JSON list. Anything else is JSON, or else text that validation refuses.
    """
    is_list = isinstance(getattr(Settings(), name, None), tuple)
    if is_list and not (len(words) == 1 and words[0].lstrip().startswith("[")):
        return words
    try:
        return json.loads(" ".join(words))
    except (ValueError, RecursionError):
        return " ".join(words)


def _owner(args: Namespace) -> Profile:
    return homes.resolve(args.owner)


def _features(args: Namespace) -> OtherFeatures:
    features: OtherFeatures = args.loose_ends_features()
    return features


def _project(typed: str | None) -> str | None:
    if typed is None:
        return None
    try:
        return str(Path(typed).expanduser().resolve(strict=True))
    except (OSError, RuntimeError, ValueError) as error:
        raise LooseEndsError("NO_SUCH_FOLDER", f"There is no folder “{one_line(typed, 200)}”.") from error
