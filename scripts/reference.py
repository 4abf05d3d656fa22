"""Writes the documents that are generated from the code: the OpenAPI schema and the command reference."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from fastapi import FastAPI

from loose_ends.core import VERSION
from loose_ends.pickup.settings import MEANINGS, Settings
from loose_ends.wiring import api, cli

DOCS = Path(__file__).resolve().parents[1] / "docs"
_INTRODUCTION = """\
# Reference

<!-- Written by `make build`. -->

`hermes loose-ends` and `loose-ends` take the same arguments. Every command takes `--json`, and then prints
what the matching route returns. An error is one line on stderr, with exit status 1, or 2 for wrong usage.

## Commands

| Command | What it does | Arguments |
|---|---|---|"""
_ROUTES = """
## Routes

They sit under `/api/plugins/loose-ends`, behind Hermes's own authentication. [openapi.json](openapi.json) has
every field. `owner=<profile>` chooses the profile, by default the request's own. Times are Unix seconds
unless they are text. An error is `{detail, code}`. `detail` is a sentence, though a 422 can have a list of
`{field, message}` there. While review is off, Pending's routes for writes answer 403 `REVIEW_OFF`.

| Route | What it does |
|---|---|"""
_SETTINGS = """
## Pickup's settings

| Setting | Default | Meaning |
|---|---|---|"""


def documents() -> dict[str, str]:
    app = FastAPI(title="Loose Ends", version=VERSION, servers=[{"url": "/api/plugins/loose-ends"}])
    app.include_router(api.router)
    schema = app.openapi()
    routes = [
        f"| `{method.upper()} {path}` | {' '.join(operation['description'].split())} |"
        for path, operations in schema["paths"].items()
        for method, operation in operations.items()
    ]
    settings = [
        f"| `{name}` | `{json.dumps(getattr(Settings(), name))}` | {text} |"
        for name, text in MEANINGS.items()
    ]
    lines = [_INTRODUCTION, *_commands(cli.standalone_parser()), _ROUTES, *routes, _SETTINGS, *settings]
    return {"openapi.json": json.dumps(schema, indent=2) + "\n", "reference.md": "\n".join(lines) + "\n"}


def _commands(parent: argparse.ArgumentParser) -> Iterator[str]:
    for group in parent._actions:
        for parser in group.choices.values() if isinstance(group, argparse._SubParsersAction) else ():
            arguments = [each for each in parser._actions if each.help and each.dest not in ("help", "json")]
            described = "<br>".join(f"`{_usage(each)}`: {each.help}" for each in arguments)
            yield f"| `{parser.prog.removeprefix('loose-ends ')}` | {parser.description} | {described} |"
            yield from _commands(parser)


def _usage(argument: argparse.Action) -> str:
    value = "/".join(argument.choices) if argument.choices else str(argument.metavar or argument.dest).upper()
    return " ".join([*argument.option_strings, *([] if argument.nargs == 0 else [value])])


if __name__ == "__main__":
    DOCS.mkdir(exist_ok=True)
    for file, text in documents().items():
        (DOCS / file).write_text(text, encoding="utf-8")
