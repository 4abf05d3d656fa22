"""The whole product, on chats and approvals that the real Hermes made in real turns."""

import json
import re
from contextlib import closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.rig.browser import new_page
from tests.rig.desktop import Desktop
from tests.rig.host import IS_OLDEST
from tests.rig.install import BIN
from tests.rig.model import ScriptedModel
from tests.rig.server import Gateway, Server
from tests.rig.today import rows
from tests.rig.user import User, answer

SKILL = "---\nname: releasing\ndescription: How to release.\n---\n\nTag the commit, then push the tag.\n"
TITLES = ["1 memory write to approve", "1 skill write to approve", "Port the importer.", "Plan my garden."]


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with closing(ScriptedModel()) as model:
        user = User(tmp_path_factory.mktemp("journey"), model.url)
        user.profile("coder")
        user.install_plugin()
        steps = [{"id": "1", "content": "Map the date columns", "status": "in_progress"}]
        with Server(user) as server, Gateway(server) as gateway:
            model.plan(steps)
            model.say("I have read the old importer.")
            other = gateway.call("session.create", cwd=str(user.user_home), profile="coder")["session_id"]
            gateway.turn(other, "Port the importer.")
            gateway.call("session.close", session_id=other)
            chat = gateway.call("session.create", cwd=str(user.user_home))
            model.call("memory", action="add", target="memory", content="Likes tulips")
            model.call("skill_manage", action="create", name="releasing", content=SKILL)
            model.say("The beds are drawn. Which side gets the sun?")
            gateway.turn(chat["session_id"], "Plan my garden.")
            yield SimpleNamespace(user=user, model=model, server=server, gateway=gateway, chat=chat)
        assert model.strays == []


@pytest.fixture(autouse=True)
def without_consent(world):
    world.server.api.delete("/pickup/consent").raise_for_status()
    world.model.reset()


def consent_and_refresh(page, world):
    evidence = json.loads(world.server.api.get("/pickup/preview").json()["messages"][1]["content"])
    (cited,) = [chat["id"] for chat in evidence["chats"] if chat["profile"] == "coder"]
    world.model.say(answer({"title": "Importer port", "items": [cited]}))
    page.get_by_role("tab", name="Pickup").click()
    page.get_by_role("button", name="Let your model write cards").click()
    assert world.model.requests == []
    page.get_by_role("button", name="Allow and refresh").click()
    card = page.get_by_role("article", name="Importer port")
    expect(card).to_contain_text("Written by your model")
    return card


def test_in_the_terminal(world):
    def standalone(*words, check=True):
        return world.user.run(str(BIN / "loose-ends"), *words, check=check)

    printed = standalone().stdout
    assert [title for title in TITLES if title not in printed] == []
    assert "tulips" not in printed
    assert standalone("--json").stdout == world.user.hermes("loose-ends", "--json").stdout

    assert standalone("pickup", "refresh", check=False).returncode == 1
    standalone("pickup", "consent", "--yes")
    world.model.say(answer({"title": "From the terminal"}))
    assert "From the terminal" in world.user.hermes("loose-ends", "pickup", "refresh").stdout


@pytest.mark.every_hermes
def test_in_a_chat(world):
    reply = str(world.gateway.call("command.dispatch", name="loose-ends", arg=""))
    assert TITLES[0] in reply
    assert "2 cards to pick up" in reply


@pytest.mark.every_hermes
def test_the_routes_need_hermess_token(world):
    assert world.server.api.get("/today", headers={"X-Hermes-Session-Token": "wrong"}).status_code == 401


def test_in_the_dashboard(world, browser):
    with new_page(browser) as page:
        page.goto(world.server.url)
        page.get_by_role("link", name="Loose Ends").click()
        page.get_by_role("region", name="Get started").get_by_role("button", name="Skip").first.click()
        expect(rows(page)).to_have_count(len(TITLES))
        expect(rows(page)).to_contain_text(TITLES)

        consent_and_refresh(page, world).get_by_role("button", name="Go on").click()
        expect(page).to_have_url(re.compile(r"/chat\?profile=coder&resume=\w+"))
        if IS_OLDEST:  # The later wheel comes without the terminal.
            terminal = page.locator(".xterm")
            expect(terminal).to_contain_text("I have read the old importer.", timeout=90_000)
            page.get_by_role("button", name="Put in chat").click()
            expect(terminal).to_contain_text("Please go on.")
        assert len(world.model.requests) == 1


@pytest.mark.every_hermes
def test_in_desktop(world, page):
    """Each Hermes meets the Desktop of its own age."""
    mode, protocol = ("confirmed", "classic") if IS_OLDEST else ("full", "shared")
    desktop = Desktop(page, world.server, mode=mode, protocol=protocol)
    desktop.open_sidebar("Loose Ends")
    expect(rows(page)).to_have_count(len(TITLES))
    expect(rows(page)).to_contain_text(TITLES)

    consent_and_refresh(page, world).get_by_role("button", name="Go on").click()
    expect(desktop.transcript).to_contain_text("I have read the old importer.")
    expect(desktop.composer).to_have_value("Please go on.")
    assert desktop.calls("openSession")[0][1]["profile"] == "coder"
    assert (desktop.calls("composer.submit"), len(world.model.requests), desktop.errors) == ([], 1, [])


@pytest.mark.every_hermes
def test_the_printed_command_resumes_the_chat(world):
    (resume,) = re.findall(r"hermes (-p coder --resume \w+)", world.user.run(str(BIN / "loose-ends")).stdout)
    world.model.say("The date columns are still to map.")
    world.user.hermes(*resume.split(), "chat", "-Q", "-q", "Where were we?")
    assert "Port the importer." in str(world.model.requests[0]["messages"])
