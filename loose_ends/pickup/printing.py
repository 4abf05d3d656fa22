"""Pickup in a terminal."""

import json

from ..core import terminal
from ..core.text import count
from .models import (
    Card,
    Counts,
    ModelCards,
    Preview,
    Profiles,
    ResumeCard,
    ResumeCards,
    SettingsView,
    Status,
    Withheld,
)
from .settings import MEANINGS

_COMMAND = "hermes loose-ends pickup"


def resume_cards(found: ResumeCards, list_all: bool) -> None:
    terminal.source_errors(found.errors)
    for card in found.cards + (found.more if list_all else []):
        _resume_card(card)
    if not found.cards and not found.errors:
        terminal.line("Nothing to pick up. Cards appear as you work with Hermes.")
    if list_all and found.unlisted:
        terminal.line((f"{found.unlisted:,} older ones show as you deal with these.", "dim"))
    if list_all and found.dismissed:
        terminal.table(("Dismissed", "Id"), [(card.title, card.id) for card in found.dismissed])
    elif not list_all and (found.more or found.dismissed):
        others = [
            f"{number:,} {word}"
            for number, word in (
                (len(found.more) + found.unlisted, "more"),
                (len(found.dismissed), "dismissed"),
            )
            if number
        ]
        terminal.line((f"{', '.join(others)}: {_COMMAND} --all", "dim"))
    if found.withheld_chats:
        terminal.line((f"{count(found.withheld_chats, 'chat')} withheld: {_COMMAND} preview", "dim"))


def model_cards(written: ModelCards) -> None:
    if written.made_at is None:
        terminal.line(f"The model has written no cards yet. To have it do so: {_COMMAND} refresh")
        return
    if not written.cards:
        terminal.line(f"Your model found nothing unfinished. The instant cards stay: {_COMMAND}")
    for card in written.cards:
        terminal.line((card.title, "bold"))
        _body(card)
        terminal.line()
    terminal.line(
        (f"{count(len(written.cards), 'card')}, written {terminal.age(written.made_at)} ago", "dim")
    )


def status(found: Status) -> None:
    if found.state_detail:
        terminal.warn(found.state_detail)
    consent = f"given {terminal.age(found.consent.at)} ago" if found.consent.at else "not given"
    terminal.line(("Consent: ", "dim"), consent)
    last = (
        f"{terminal.age(found.last_run)} ago, from {_counts(found.counts)}"
        if found.last_run and found.counts
        else "never"
    )
    terminal.line(("Last refresh: ", "dim"), last, " (another is running now)" if found.refreshing else "")
    if found.last_error:
        terminal.warn(f"The latest refresh failed. {found.last_error}")


def disclosure(profile: str) -> None:
    terminal.line(f"Each refresh sends this to the model provider of the profile “{profile}”:")
    for part in (
        "From recent chats in all profiles: titles, short excerpts, open steps, times and counts",
        "Names and paths of recent projects, and of recent files on your Desktop and in Downloads",
        "Git branches, names of changed files, and the last commit subjects",
    ):
        terminal.line(f"• {part}", indent=2)
    terminal.line("Consent also lets Pickup search your home folder for projects, and lets /loose-ends show")
    terminal.line("cards in a chat. File contents are never read. Exclusions apply, and keys are masked.")
    terminal.line((f"To see the exact text first: {_COMMAND} preview", "dim"))


def preview(found: Preview) -> None:
    terminal.source_errors(found.errors)
    if found.messages:
        terminal.line((f"A refresh would send {_counts(found.counts)}. Nothing has been sent.", "bold"))
    else:
        terminal.line(("There is no evidence, so a refresh would send nothing.", "bold"))
    for message in found.messages:
        terminal.line((f"\n{message.role.upper()} MESSAGE", "dim"))
        terminal.verbatim(message.content)
    terminal.line()
    if found.withheld:
        rows = [(each.kind, each.label, each.within or "", _rule(each)) for each in found.withheld]
        terminal.table(("Withheld", "Name", "In", "By"), rows)
    else:
        terminal.line("No rule withheld anything.")


def profiles(found: Profiles) -> None:
    rows = [
        (each.name, "excluded" if each.excluded else "read" if each.has_session_store else "none yet")
        for each in found.profiles
    ]
    terminal.table(("Profile", "Chats"), rows)


def settings(view: SettingsView) -> None:
    rows = [(name, _value(view, name), (meaning, "dim")) for name, meaning in MEANINGS.items()]
    terminal.table(("Setting", "Value", "Meaning"), rows)


def setting(name: str, before: SettingsView, after: SettingsView) -> None:
    terminal.line(f"{name} is now {_value(after, name)}")
    terminal.line((f"It was {_value(before, name)}", "dim"))
    if name == "exclude" and any("," in entry for entry in after.settings.exclude):
        terminal.warn("A comma is part of its entry. Put spaces between separate words.")


def _resume_card(card: ResumeCard) -> None:
    facts = filter(None, (card.owner, f"{terminal.age(card.moved_at)} ago", *card.reasons))
    terminal.line((card.title, "bold"))
    terminal.line((" · ".join(facts), "dim"), indent=2)
    _body(card)
    terminal.verbatim(card.actions[0].command or "", "cyan", indent=2)
    author = " · written by your model" if card.written_by == "model" else ""
    terminal.line((f"id {card.id}{author}", "dim"), indent=2)
    terminal.line()


def _body(card: Card) -> None:
    for text in filter(None, (card.summary, card.stopped)):
        terminal.line(text, indent=2)
    if card.next:
        terminal.line(("Next: ", "dim"), card.next.prompt, indent=2)


def _counts(counts: Counts) -> str:
    chats, projects = count(counts.chats, "chat"), count(counts.projects, "project")
    return f"{chats}, {projects} and {count(counts.files, 'file')}"


def _rule(withheld: Withheld) -> str:
    return "its name looks like a key" if withheld.rule == "secret" else f"{withheld.rule}: {withheld.match}"


def _value(view: SettingsView, name: str) -> str:
    return json.dumps(getattr(view.settings, name), ensure_ascii=False)
