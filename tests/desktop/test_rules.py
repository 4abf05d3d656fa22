"""The static check refuses what Desktop and its validator refuse, and nothing that merely looks like it."""

import pytest

from tests.rig.desktop_rules import SIZE_LIMIT, problems

PLUGIN = '\nexport default { id: "tiny", register() {} };\n'


@pytest.mark.parametrize(
    ("code", "rule"),
    [
        ('import { createPortal } from "react-dom";', "unsupported import"),
        ('import "./style.css";', "unsupported import"),
        ('const text = "Moved from " + place;', "unsupported import"),
        ('const range = { "from": 1 };', "unsupported import"),
        ("// taken from 'elsewhere'", "unsupported import"),
        ('const wherefrom = 1, text = "wherefrom";', "unsupported import"),
        ('import"react";', "never resolved"),
        ('new URL("icon.png", import.meta.url);', "import.meta"),
        (
            'import {\n  host,\n  useTheme as theme\n} from "@hermes/plugin-sdk";',
            "useTheme is not a confirmed",
        ),
        ('export { Card } from "@hermes/plugin-sdk";', "Card is not a confirmed"),
        ('import sdk from "@hermes/plugin-sdk";', "default is not a confirmed"),
        ("window.eval(text);", "eval"),
        ('const advice = "never eval(this)";', "eval"),
        ('const url = "a://b"; eval(url);', "eval"),
        ("const url = `${`a://${b}`}//`; eval(url);", "eval"),
        ("const slashes = /[//]/; eval(text);", "eval"),
        ("new Function(text);", "new Function"),
        ("await import(name);", "dynamic import"),
        ('import pad from "https://example.invalid/pad.js";', "import of a URL"),
        ("document.createElement('script');", "script element"),
        ('const page = "<SCRIPT>";', "script tag"),
        ('const ratio = a / b + "<script>" + c / d;', "script tag"),
        ("document.querySelector('[data-slot=composer]');", "document query"),
        ("document.body.querySelectorAll(`a[data-testid]`);", "document query"),
        ('node.closest("[data-tour]");', "app markup in a selector"),
        ('const css = "[data-sidebar] { display: none }";', "app markup in a selector"),
        ("watcher.observe(document.body, { subtree: true });", "observer on document.body"),
        ('document.querySelector("main webview");', "webview"),
        ('document.createElement("webview");', "webview"),
        ("Array.prototype.last = last;", "assignment to a prototype"),
        ("thing.__proto__ = other;", "assignment to __proto__"),
        ('Object.defineProperty(Node.prototype, "x", {});', "defineProperty on a prototype"),
        ("Object.setPrototypeOf(thing, other);", "setPrototypeOf"),
        ("window.hermesDesktop.api();", "window.hermesDesktop"),
    ],
)
def test_refused(code: str, rule: str) -> None:
    assert [problem for problem in problems(code + PLUGIN) if rule in problem.split(": ")[1]]


@pytest.mark.parametrize(
    "code",
    [
        'import { host, useValue as use } from "@hermes/plugin-sdk";',
        'import { jsx } from "react/jsx-runtime";',
        'import React from "react"\nimport * as sdk from "@hermes/plugin-sdk"\nsdk.useTheme?.();',
        'await import("react");',
        "// eval(text)\n/* <script> */",
        "const text = `${count /* eval(text) */}`;",
        "const tag = /<script/i;",
        "const letters = Array.from(word), text = `Moved from ${place}`;",
        "retrieval(text);",
        "watcher.observe(document.body, { attributes: true });",
        "if (Array.prototype.at === undefined) Object.prototype.hasOwnProperty.call(a, b);",
    ],
)
def test_accepted(code: str) -> None:
    assert problems(code + PLUGIN) == []


def test_the_size_limit_is_in_bytes() -> None:
    assert problems(PLUGIN.ljust(SIZE_LIMIT)) == []
    assert problems(f"{PLUGIN}//é".ljust(SIZE_LIMIT)) == ["larger than 512 KiB"]


def test_a_default_export_is_required() -> None:
    assert problems("export { plugin };") == ["no default export"]
    assert problems("export {\n  plugin as default\n};") == []


def test_a_problem_names_its_line() -> None:
    assert problems(f"/* one\ntwo */\neval(text);{PLUGIN}") == ["line 3: eval: 'eval('"]
