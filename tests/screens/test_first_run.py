import shutil

import pytest
from playwright.sync_api import expect

from tests.install import old
from tests.rig import access


@pytest.fixture
def newcomer(owner, live):
    live.server.api.post("/first-run/restore").raise_for_status()
    config = (owner.root / "config.yaml").read_bytes()
    yield owner
    (owner.root / "config.yaml").write_bytes(config)
    for folder in ("plugin-data/corkboard", "plugins/corkboard"):
        shutil.rmtree(owner.root / folder, ignore_errors=True)


def test_it_leads_through_import_folders_and_consent(page, newcomer, live, desktop):
    old.board(newcomer, old.pin("<b>Sign</b> the lease"))
    old.plugin(newcomer.root, "corkboard")
    old.configure(newcomer.root, enabled=["loose-ends", "corkboard"])
    newcomer.repo("first-run/app")
    desktop()
    panel = page.get_by_role("region", name="Get started")
    expect(panel).to_contain_text("Corkboard: 1 pin to import.")
    expect(panel).to_contain_text("leaves the corkboard tool")
    expect(panel).to_contain_text("hermes -p default plugins disable corkboard")
    assert access.problems(page) == []

    panel.get_by_role("button", name="Skip").click()
    expect(panel).to_have_count(0)
    expect(page.get_by_text("To import later, run hermes loose-ends import")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    panel.get_by_role("button", name="Import").click()
    expect(panel).to_contain_text("1 pin imported.")
    expect(page.get_by_role("region", name="Needs you")).to_contain_text("<b>Sign</b> the lease")

    panel.get_by_label("Folder", exact=True).fill("~/first-run")
    panel.get_by_role("button", name="Watch").click()
    expect(panel).to_contain_text("Watching 1 folder.")
    live.model.say("No cards.")
    panel.get_by_role("button", name="Review and allow…").click()
    with page.expect_response("**/first-run/finish*"):
        page.get_by_role("button", name="Allow and refresh").click()
    expect(panel).to_contain_text("Allowed.")
    panel.get_by_role("button", name="Done").click()
    expect(panel).to_have_count(0)
    live.server.api.delete("/pickup/consent")
    assert live.server.api.get("/first-run").json()["steps"] == []
