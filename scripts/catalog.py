"""Writes the draft entry for Hermes's plugin catalog, from plugin.yaml."""

from io import StringIO
from pathlib import Path

from ruamel.yaml import YAML

CHECKOUT = Path(__file__).resolve().parents[1]
ENTRY = CHECKOUT / "docs" / "catalog-entry.yaml"
CAPABILITIES = ("provides_tools", "provides_hooks", "provides_middleware", "requires_env")
_HEADER = """\
# A draft of plugin-catalog/loose-ends.yaml for Hermes's repository, written by `python -m scripts.catalog`.
# Whoever submits it fills in repo, sha and maintainer.
"""


def entry() -> str:
    manifest = YAML(typ="safe").load(CHECKOUT / "loose_ends" / "plugin.yaml")
    fields = {
        "name": manifest["name"],
        "title": "Loose Ends",
        "repo": "https://github.com/OWNER/loose-ends",
        "sha": "FULL_COMMIT_SHA",
        "subdir": "loose_ends",
        "version": manifest["version"],
        "description": manifest["description"],
        "maintainer": "OWNER",
        "tier": "community",
        "category": "desktop",
        "requires_hermes": manifest["requires_hermes"],
        "known_issues": ["Tested on Linux with Hermes 0.19.0 and 0.22.2, and not in Hermes Desktop itself."],
        "capabilities": {key: manifest.get(key, []) for key in CAPABILITIES},
    }
    yaml = YAML()
    yaml.width = 110
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(fields, text := StringIO())
    return _HEADER + text.getvalue()


if __name__ == "__main__":
    ENTRY.write_text(entry(), encoding="utf-8")
