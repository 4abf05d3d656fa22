"""Which widgets are taken, and how they are stored."""

from html import escape
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from loose_ends.study import offline
from tests.rig.study import skill_templates

# Each with what its refusal must name. They are only parsed, and never shown.
REFUSED = {
    '<script src="https://example.com/a.js"></script>': "example.com/a.js",
    "<IMG SRC=//example.com/a.png>": "//example.com/a.png",
    '<img src="&#104;ttps://example.com/a">': "https://example.com/a",
    '<img src="local.png">': "local.png",
    '<img srcset="data:image/png;base64,AA 1x,b.png 2x">': "srcset",
    '<a href="https://example.com">x</a>': "<a href",
    '<meta http-equiv="Refresh" content="0;url=https://example.com">': "Refresh",
    '<img srcset="a' + "," * 100_000 + 'x">': "srcset",
    '<link rel="stylesheet" href="a.css">': "<link>",
    '<iframe srcdoc="x"></iframe>': "<iframe>",
    '<form action="https://example.com"></form>': "action",
    '<svg><image xlink:href="https://example.com/a"/></svg>': "xlink:href",
    '<svg><a><set attributeName="href" to="https://example.com"/></a></svg>': "<set",
    '<svg><rect fill="url(https://example.com/a#b)"/></svg>': "url(https",
    "<style>@import 'a.css';</style>": "@import",
    '<style>p{background:image-set("https://example.com/a.png" 1x)}</style>': "image-set(",
    r"<style>p{background:\75 r\6c(https://example.com/a.png)}</style>": "url(https://example.com/a.png)",
    "<p style=\"background:URL( 'a.png' )\">": "a.png",
    "<script>fetch('/a')</script>": "fetch in a script",
    "<script>const get = fetch</script>": "rename it",
    "<script>window.open(a)</script>": "window.open",
    "<script>new WebSocket(address)</script>": "WebSocket",
    "<script>new XMLHttpRequest; new EventSource(a)</script>": "XMLHttpRequest in a script; EventSource",
    "<script>location.href = address</script>": "location.href",
    '<p onclick="window.location = address">': "window.location",
    '<script type="module">import a from "b"</script>': "import",
    '<script>new Image().src = "https://example.com/a"</script>': "https://example.com/a",
    """<script>s=s.replace(/"/g,"&quot;"); fetch("https://example.invalid/x")</script>""": "fetch in",
    """<script>s=s.replace(/'/g,""); location.href="/x"</script>""": "location.href",
    "<script>a = (b) / fetch(c) / 2</script>": "fetch in",
    "<script>a = `${await fetch('/api/x')}`</script>": "fetch in",
    "<script/>location.href = a</script>": "location.href",
    "<style/>@import 'a.css';</style>": "@import",
    "<svg><style/></svg><img src=a.png><style></style>": "markup inside <style>",
    "<template><style>@import 'a.css';</style></template>": "@import",
    """<script>a.innerHTML='<img src="//example.invalid/a.png">'</script>""": "//example.invalid/a.png",
    "<script>function fetch() {} window.fetch(a)</script>": "window.fetch",
    '<a href="javascript:void(0);fetch(a)">a</a>': "<a href",
    "<textarea></textarea><img src=a.png>": "a.png",
    "<svg><textarea><img src=a.png></textarea></svg>": "markup inside <textarea>",
    '"' * 100_000: "Make it smaller",
    "<template>": "Close it",
    "<script>let a = 1": "Close it",
    "<p>a</p><!-- unfinished": "Close it",
    "<textarea>": "Close it",
    "<a " * 60_000: "Close it",
}
ACCEPTED = [
    *skill_templates(),
    '<svg xmlns="http://www.w3.org/2000/svg"><title>A</title><use href="#a" fill="url(#b)"/></svg>',
    '<script>document.createElementNS("http://www.w3.org/2000/svg", "g")</script>',
    "<button aria-label='fetch'>fetch(), decode, execute: see https://example.com</button>",
    '<script>// fetch it\nconst stages = {fetch: "fetch"}; let location = stages.fetch < 2;</script>',
    '<img src="data:image/png;base64,AA" srcset="data:image/png;base64,AA 2x"><a href="#end">End</a>',
    """<style>p{background:url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>")}</style>""",
    '<style>/* url(a) */ p::after{content:"url(a)"}</style>',
    '<!DOCTYPE html><html><head><meta charset="utf-8"><title>T</title></head><body>a < b</body></html>',
    "<script>step(); function fetch(){pc++} function step(){ fetch() }</script>",
    "<script>if (node.parent.open) draw()</script>",
    "<script>let x=0, location=5; location = 6</script>",
    "<script>const words = /import|export/, label = `fetch ${a / 2} import`</script>",
    '<a href="javascript:void(0)" onclick="next()">Next</a>',
    "<svg></svg><textarea><img src=cat.png></textarea>",
    "<template><style>p{color:red}</style></template>",
    "<script>const open = [start]; while (open.length) open.pop(); door.open(1)</script>",
    "<script>open(1); function open(door) {} class A { open(b) {} }</script>",
    "<script>class Door { open(by) { this.open = by } }</script>",
    "<script>const shut = 1, open = (door) => door; open(1)</script>",
    "<script>edge.src = 'A'; packet.src = '10.0.0.1'; this.src = src; a.href = '#b.png'</script>",
    "<script>const a = new Image(); a.src = b.toDataURL(); a.src = 'data:image/svg+xml,a.svg'</script>",
    "x" * 200 * 1024,
]


def test_a_network_reference_is_refused_by_name(user, main):
    for html, named in REFUSED.items():
        assert named in main.call("visual", title="T", html=html).get("error", ""), html[:80]
    assert not user.data.exists()


def test_an_offline_widget_is_stored_under_a_policy_that_denies_all(user, main):
    for html in ACCEPTED:
        drawn = main.call("visual", title="T", html=html, follow_ups=[], quiz=None)
        assert "error" not in drawn, html[:80]
        path = Path(drawn["directive"].split('"')[1])
        assert path.is_relative_to(user.data)
        assert escape(html) in path.read_text()
        assert path.read_text().count("<script") == 1
        assert path.read_text().startswith(
            '<!doctype html><!-- framed --><meta http-equiv="Content-Security-Policy" '
            "content=\"default-src 'none';"
        )


def test_a_file_with_no_inner_frame_gets_one_once(api, main):
    old = main.call("visual", title="Old", html="<p>x</p>", follow_ups=["Why?"])
    path = Path(old["directive"].split('"')[1])
    unframed = "<!doctype html><body><!-- framed --><script>hermes.send('Yes')</script></body>"
    path.write_text(unframed)
    assert unframed in api.get(f"/study/widgets/{old['id']}").json()["html"]
    for title in ("New", "Newer"):
        main.call("visual", title=title, html="<p>y</p>")
        assert escape(unframed) in path.read_text()
        assert path.read_text().count('data-hermes-send="Why?"') == 1
        assert unframed in api.get(f"/study/widgets/{old['id']}").json()["html"]


def test_setup_frames_old_files(user, command, main):
    path = Path(main.call("visual", title="Old", html="<p>x</p>")["directive"].split('"')[1])
    path.write_text(unframed := "<script>hermes.send('Yes')</script>")
    assert "1 old widget" in command("setup", "--dry-run").out and path.read_text() == unframed
    assert command("setup").status == 0
    assert escape(unframed) in path.read_text()
    assert "old widget" not in command("setup", "--dry-run").out


def test_an_empty_quiz_is_no_quiz(main):
    empty = {"question": "", "options": []}
    assert "directive" in main.call("visual", title="T", html="<p>x</p>", quiz=empty)
    assert "Give html" in main.call("visual", title="T", quiz=empty)["error"]
    assert (
        "quiz.options" in main.call("visual", title="T", html="x", quiz={**empty, "question": "Q"})["error"]
    )


PIECES = [
    "${",
    "}",
    "/",
    "<style>",
    "</style>",
    "<script>",
    "</script>",
    "<p style=",
    "<![",
    "url(",
    "\\110000",
    "\\",
    "/*",
]


@given(st.lists(st.sampled_from([*PIECES, *"<>\"'`()&#x \0"]), max_size=20).map("".join))
def test_no_text_breaks_the_check_or_hides_what_came_before_it(text):
    assert offline.Findings(f"<img src=a.png>{text}").references[0] == '<img src="a.png">'


# Whole statements and elements that name nothing, but could make a reader lose its place.
IDLE_SCRIPT = [
    "a = b / c / d;", "a = /[/'\"`]/g;", "a = `it's ${b} fetch`;", "// it's (\n",
    "/* open(' */", 'a = "\\"fetch(";', "{ let location = 1 }", "{ function open() {} open() }", "a.open(b);",
    "a = { fetch: 1, open() {} };", "a++ / 2;", "a.src = b;", "a = '</p><!-';", "\n",
]  # fmt: skip
IDLE_MARKUP = [
    "<p title='>'>fetch()</p>", "<!-- <img src=a> -->", "<style>p::after{content:'url(a)'}</style>", "a < b",
    "<svg><title>T</title><use href='#a'/></svg>", "<textarea><img src=a></textarea>", "<br/>", "&lt;link>",
]  # fmt: skip
REACHING = {
    "fetch(a);": "fetch",
    "location.assign(a);": "location.assign",
    "new WebSocket(a);": "WebSocket",
}


def some(pieces):
    return st.lists(st.sampled_from(pieces), max_size=4).map("".join)


@settings(max_examples=200)
@given(some(IDLE_MARKUP), some(IDLE_SCRIPT), st.sampled_from(list(REACHING)), some(IDLE_SCRIPT))
def test_a_reference_is_found_among_idle_code_and_nothing_else_is(markup, before, reaching, after):
    idle, found = (
        offline.Findings(f"{markup}<script>{before}{each}{after}</script>{markup}") for each in ("", reaching)
    )
    assert (idle.references, idle.is_closed) == ([], True)
    assert found.references == [f"{REACHING[reaching]} in a script"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*"()[]{}`'\"/\\.=,\n", "${", "/*", "let "])).map("".join))
def test_no_script_breaks_the_check(script):
    assert "WebSocket in a script" in offline.Findings(f"<script>WebSocket;{script}</script>").references


def test_a_tree_is_deleted_with_its_widgets_and_nothing_else(study, api, user, main, side, chat_of):
    drawn = side.call("visual", title="T", html="Private drawing")
    kept = chat_of("another").call("visual", title="T", html="Kept")
    root, thread = study.nodes(main.id)
    user.profile("coder")
    assert api.get(f"/study/widgets/{drawn['id']}?owner=coder").status_code == 404
    assert "Private drawing" in api.get(f"/study/widgets/{drawn['id']}").json()["html"]
    assert api.delete(f"/study/trees/{thread['id']}").json()["code"] == "NOT_A_TREE"
    assert api.delete(f"/study/trees/{root['id']}").json() == {"threads": 1, "widgets": 1}
    assert study.nodes(main.id) == []
    assert [words for words in (b"Private drawing", b"Cauchy", b"Kept") if words in user.stored_bytes()] == [
        b"Kept"
    ]
    Path(kept["directive"].split('"')[1]).unlink()
    assert "draw it again" in api.get(f"/study/widgets/{kept['id']}").json()["detail"]
