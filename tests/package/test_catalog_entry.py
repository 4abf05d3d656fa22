from scripts import catalog
from tests.rig import scenario
from tests.rig.install import CHECKOUT, PACKAGE

STALE = "is stale: run `.venv/bin/python -m scripts.catalog`"


def test_the_catalog_entry_declares_what_the_manifest_does():
    entry, manifest = scenario.load(catalog.ENTRY), scenario.load(PACKAGE / "plugin.yaml")
    declared = {key: value for key, value in manifest.items() if key.startswith("provides_")}
    assert entry["capabilities"] == {"requires_env": manifest.get("requires_env", []), **declared}, STALE
    assert CHECKOUT / entry["subdir"] == PACKAGE
    assert catalog.ENTRY.read_text(encoding="utf-8") == catalog.entry(), STALE
