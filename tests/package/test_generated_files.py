"""What is committed is what `make build` writes."""

import argparse
import subprocess

import pytest

from loose_ends.wiring import cli
from scripts import reference
from tests.rig.install import CHECKOUT, PACKAGE

UI = CHECKOUT / "ui"
STALE = "is stale: run `make build`"


def test_the_bundles_are_fresh(tmp_path):
    subprocess.run(["node", "build.mjs", tmp_path], cwd=UI, check=True)
    built = sorted(path.relative_to(tmp_path) for path in tmp_path.rglob("*.*"))
    committed = [*PACKAGE.glob("desktop/*"), *PACKAGE.glob("dashboard/dist/*")]
    assert built == sorted(path.relative_to(PACKAGE) for path in committed)
    stale = [str(path) for path in built if (tmp_path / path).read_bytes() != (PACKAGE / path).read_bytes()]
    assert not stale, STALE


@pytest.mark.parametrize("name", ["openapi.json", "reference.md"])
def test_the_reference_is_fresh(name):
    is_fresh = (reference.DOCS / name).read_text(encoding="utf-8") == reference.documents()[name]
    assert is_fresh, STALE


def test_the_api_types_are_fresh():
    checked = subprocess.run(
        ["npm", "run", "--silent", "types", "--", "--check"], cwd=UI, capture_output=True
    )
    assert checked.returncode == 0, STALE


def test_every_command_and_argument_has_help():
    parsers = [cli.standalone_parser()]
    for parser in parsers:
        assert parser.description, parser.prog
        for action in parser._actions:
            if isinstance(action, argparse._SubParsersAction):
                parsers += action.choices.values()
            else:
                assert action.help, (parser.prog, action.dest)
