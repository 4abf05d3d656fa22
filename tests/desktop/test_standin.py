"""The stand-in is as strict as Hermes Desktop, and its imitations work against the real backend."""

import threading
import uuid
from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import Error, Page, expect

from tests.rig.desktop import Desktop, PluginLoadError

Start = Callable[..., Desktop]


def plugin(register: str = "", head: str = "") -> str:
    """A plugin that leaves `sdk`, `host` and `ctx` on the window, for a test to call as it would."""
    return f"""
        import * as sdk from "@hermes/plugin-sdk";
        import {{ createElement as h, useState }} from "react";
        {head}
        export default {{ id: "loose-ends", async register(ctx) {{
            Object.assign(window, {{ sdk, ctx, host: sdk.host }});
            window.add = (area, data, render, id = "it") =>
                ctx.register({{ id, area, data, render, title: id }});
            {register}
        }} }};
    """


@pytest.fixture
def start(page: Page, live: Any) -> Start:
    live.model.reset()
    return lambda register="", head="", **options: Desktop(
        page, live.server, bundle=plugin(register, head), **options
    )


def refusal(page: Page, expression: str) -> str:
    with pytest.raises(Error) as caught:
        page.evaluate(expression)
    return caught.value.message


@pytest.mark.parametrize(
    ("head", "reason"),
    [
        ('import { createPortal } from "react-dom";', "unsupported import: react-dom"),
        ('const text = "Moved from " + 1;', "unsupported import"),
        ('import"react";', "Failed to resolve module specifier"),
        ('import { useTheme } from "@hermes/plugin-sdk";', "does not provide an export named 'useTheme'"),
        pytest.param(" " * 512 * 1024, "larger than 512 KiB", id="too large"),
    ],
)
def test_the_loader_refuses(start: Start, head: str, reason: str) -> None:
    with pytest.raises(PluginLoadError, match=reason):
        start(head=head, mode="confirmed")


@pytest.mark.parametrize(("mode", "optional"), [("full", True), ("confirmed", False)])
def test_only_listed_names_exist(start: Start, page: Page, mode: str, optional: bool) -> None:
    start(mode=mode)

    present = "['useTheme' in sdk, 'connectionId' in host.state, 'registerSettingsPage' in ctx]"
    assert page.evaluate(present) == [optional] * 3
    assert page.evaluate("['Card' in sdk, 'togglePane' in host]") == [False, False]
    assert "sdk.Button is not imitated by the stand-in" in refusal(page, "sdk.Button({})")
    assert "sdk.icons is not imitated by the stand-in" in refusal(page, "sdk.icons.Check")


def test_a_throw_in_register_rolls_everything_back(start: Start, page: Page) -> None:
    with pytest.raises(PluginLoadError, match="halfway"):
        start("add('sidebar.nav', { path: '/tiny', label: 'Tiny' }); await 0; throw new Error('halfway');")

    expect(page.get_by_role("navigation").get_by_role("button")).to_have_text(["New session"])


def test_a_throw_in_render_blanks_only_that_contribution(start: Start) -> None:
    desktop = start("""
        add('statusBar.left', {}, () => h(sdk.Button), 'kit');
        add('statusBar.left', {}, () => useState('hook')[0], 'hook');
        add('statusBar.right', {}, () => 'fine');
    """)

    expect(desktop.status_bar).to_have_text("defaultfine")
    assert any("sdk.Button is not imitated" in error for error in desktop.errors)


def test_disabling_stops_everything_and_enabling_reuses_the_module(start: Start, page: Page) -> None:
    desktop = start(
        """
        add('palette', { label: `Run ${++runs}` });
        ctx.addEventListener(window, 'ping', () => host.notify({ message: 'ping' }));
        ctx.onDispose(() => ctx.storage.set('disposed', { runs }));
        """,
        head="let runs = 0;",
    )
    page.evaluate("ctx.setTimeout(() => host.notify({ message: 'late' }), 20); standin.disable()")
    assert desktop.palette_labels() == []

    desktop.enable()
    page.evaluate("dispatchEvent(new Event('ping')); new Promise((done) => setTimeout(done, 40))")

    assert desktop.palette_labels() == ["Run 2"]
    assert desktop.calls("notify") == [[{"message": "ping"}]]
    assert page.evaluate("localStorage['hermes.plugin.loose-ends.disposed']") == '{"runs":1}'


def test_routes_and_the_shared_query_cache(start: Start, page: Page) -> None:
    desktop = start(
        """
        for (const path of ['/tiny', '/cron']) add('routes', { path }, () => h(Tiny), path);
        add('sidebar.nav', { path: '/tiny', label: 'Tiny', codicon: 'inbox' });
        """,
        head="""
        let fetches = 0;
        const Tiny = () => sdk.useQuery({ queryKey: ['tiny'], queryFn: () => `fetch ${++fetches}` }).data;
        """,
        dark=True,
    )
    desktop.open_sidebar("Tiny")
    expect(desktop.workspace).to_have_text("fetch 1")
    desktop.navigate("/cron")
    expect(desktop.workspace).to_contain_text("belongs to Hermes Desktop")
    desktop.navigate("/kanban")
    expect(desktop.workspace).to_contain_text("kanban: session not found")

    page.set_viewport_size({"width": 320, "height": 600})
    desktop.open_sidebar("Tiny")
    expect(desktop.workspace).to_have_text("fetch 1")
    page.evaluate("sdk.queryClient.invalidateQueries()")
    expect(desktop.workspace).to_have_text("fetch 2")
    expect(desktop.workspace).to_have_css("width", "320px")
    expect(page.locator("body")).to_have_css("background-color", "rgb(13, 16, 21)")
    assert desktop.errors == []


def test_commands_keybinds_and_toasts(start: Start, page: Page) -> None:
    desktop = start("""
        const action = { label: 'Copy', onClick: () => ctx.os.writeClipboard('copied') };
        add('palette', { label: 'Greet', run: () => host.notify({ message: 'Hello', action }) });
        add('keybinds', { defaults: ['mod+shift+y', 'mod+shift+b'], run: () => host.newChat() });
    """)

    desktop.run_command("Greet")
    desktop.toasts.get_by_role("button", name="Copy").click()
    page.keyboard.press("Control+Shift+Y")
    page.keyboard.press("Control+Shift+B")

    assert page.evaluate("navigator.clipboard.readText()") == "copied"
    assert desktop.calls("newChat") == [[]]


def test_panes(start: Start, page: Page) -> None:
    desktop = start("""
        const data = { placement: 'right', hideOnly: true, defaultCollapsed: true, tabTitle: () => 'Live' };
        add('panes', data, () => 'Inside');
        add('palette', { label: 'Still on' });
    """)
    zone = page.get_by_role("complementary")
    expect(zone).to_have_text("Live")
    assert not page.evaluate("host.paneVisibility('loose-ends:it').get()")

    page.evaluate("host.revealPane('loose-ends:it')")
    expect(zone).to_contain_text("Inside")
    assert page.evaluate("host.paneVisibility('loose-ends:it').get()")
    expect(zone.get_by_role("button", name="Close")).to_have_count(0)

    page.evaluate("void (window.remove = add('panes', { placement: 'left' }, () => 'Other', 'other'))")
    page.get_by_role("button", name="Close other").click()
    assert desktop.palette_labels() == ["Still on"]

    page.evaluate("remove(); void add('panes', { placement: 'right' }, () => 'Closable')")
    page.get_by_role("button", name="Close it").click()
    assert desktop.palette_labels() == []


def test_rest(start: Start, page: Page, live: Any) -> None:
    desktop = start()
    desktop.set_profile("coder")

    with page.expect_request("**/about?x=1&profile=coder"):
        assert page.evaluate("ctx.rest('/about?x=1')").keys() == live.server.api.get("/about").json().keys()
    assert "Error invoking remote method 'hermes:api': Error: 404: {" in refusal(page, "ctx.rest('/nowhere')")
    assert 'may not contain ".."' in refusal(page, "ctx.rest('/nowhere/../about')")
    assert desktop.errors == []

    page.route("**/html?*", lambda route: route.fulfill(body="<p>Hello</p>"))
    assert "Expected JSON" in refusal(page, "ctx.rest('/html')")

    page.clock.install()
    page.evaluate(
        "fetch = (_, { signal }) => new Promise((_, no) => signal.onabort = () => no(signal.reason)); 0"
    )
    page.evaluate("void (window.slow = ctx.rest('/slow').catch(String))")
    page.clock.fast_forward(15_000)
    assert "Timed out after 15000ms" in page.evaluate("slow")


def test_the_composer_arrives_late_and_never_for_a_missing_chat(start: Start, page: Page) -> None:
    desktop = start()
    page.evaluate("host.openSession('missing')")
    expect(desktop.workspace).to_contain_text("session not found")
    assert page.evaluate("host.composer.submit(null, 'Hello')") is False
    hydrated = "host.openSession('missing', { awaitHydration: true, hydrationTimeoutMs: 50 })"
    assert "timed out" in refusal(page, hydrated)

    soon_after = "new Promise((done) => setTimeout(() => done(host.composer.insertText('new', 'Lost')), 50))"
    assert page.evaluate(f"host.newChat(); {soon_after}") is False
    desktop.composer.fill("First")
    assert page.evaluate("host.composer.insertText('new', 'Second')") is True
    assert desktop.draft() == "First\n\nSecond"


def test_a_chat_shows_its_real_history_with_directives(start: Start, page: Page, live: Any) -> None:
    desktop = start("""
        add('transcript.directives', { name: 'card', render: ({ attrs }) => h('h2', null, attrs.id) });
        ctx.onEvent('message.complete', (event) => { window.finished = event.session_id; });
    """)
    as_text = [
        'See ::card{id="inline"}',
        '```\n\n::card{id="code"}\n\n```',
        '::card{id="*a*"}',
        "::unclaimed",
    ]
    live.model.say("\n\n".join(['::card{ID="real"}', *as_text]))
    desktop.composer.fill("Show me")
    desktop.composer.press("Enter")
    page.wait_for_function("window.finished && finished === host.state.focusedSessionId.get()")
    stored = page.evaluate("host.state.focusedStoredSessionId.get()")

    desktop.navigate("/")
    desktop.reload()
    page.evaluate("id => host.openSession(id, { awaitHydration: true })", stored)

    expect(desktop.transcript.locator("h2")).to_have_text(["real"])
    expect(desktop.transcript.locator("p")).to_have_text(["Show me", *as_text])
    assert desktop.errors == []


@pytest.mark.parametrize(("protocol", "profile"), [("classic", "default"), ("shared", "coder")])
def test_branching(start: Start, page: Page, live: Any, protocol: str, profile: str) -> None:
    desktop = start(protocol=protocol, profile=profile)
    shared, title = protocol == "shared", f"Side {uuid.uuid4().hex}"

    def request(method: str, **params: Any) -> Any:
        return page.evaluate("args => host.request(...args)", [method, params])

    parent = request("session.create", cwd=str(live.install.user_home), cwd_explicit=True)
    assert (parent["session_id"] == parent["stored_session_id"]) == shared
    with pytest.raises(Error, match="nothing to branch"):
        request("session.branch", session_id=parent["session_id"])
    live.model.say("An answer", gate := threading.Event())
    request("prompt.submit", session_id=parent["session_id"], text="A question")
    if shared:
        with pytest.raises(Error, match="busy"):
            request("session.branch", session_id=parent["session_id"])
    gate.set()
    page.wait_for_function("id => host.state.busyBySession.get()[id] === false", arg=parent["session_id"])

    child = request("session.branch_stored", parent_session_id=parent["stored_session_id"])
    stored = child["stored_session_id"]
    assert child["message_count"] == 2
    with pytest.raises(Error, match="not been resumed" if shared else "session not found"):
        request("session.title", session_id=stored, title=title)
    resumed = request("session.resume", session_id=stored, omit_messages=True)
    request("session.title", session_id=resumed["session_id"], title=title)
    page.evaluate("id => host.openSession(id, { intent: 'tab' })", stored)

    expect(desktop.transcript.locator("p")).to_have_text(["A question", "An answer"])
    row = live.server.api.get(f"{live.server.url}/api/sessions/{stored}", params={"profile": profile}).json()
    assert (row["title"], row["parent_session_id"]) == (title, parent["stored_session_id"])


def test_other_profiles_and_unknown_parameters(start: Start, page: Page) -> None:
    start(protocol="older")
    assert "unknown cwd_explicit" in refusal(page, "host.request('session.create', { cwd_explicit: true })")
    assert "unknown method" in refusal(page, "host.request('session.branch_stored', {})")
    profiles = page.evaluate("host.request('profiles.list', { include_sessions: true })")["profiles"]
    assert {("default", True), ("coder", False)} <= {(it["name"], it["is_default"]) for it in profiles}

    page.evaluate("""async () => {
        window.coder = (await host.profileRoutes()).find((route) => route.profile === 'coder');
        window.createThenBranch = async () => {
            const { session_id } = await host.requestProfile(coder, 'session.create');
            await host.requestProfile(coder, 'session.branch', { session_id });
        };
    }""")
    assert "session not found" in refusal(page, "createThenBranch()")
    assert "nothing to branch" in refusal(page, "host.retainProfile(coder).then(createThenBranch)")
