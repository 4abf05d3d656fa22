import pytest
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.corkboard import importing

TABLE = """# My board

| Pinned | Task | Where | Check | Unblocks |
|---|:---|---|---|---|
| 2026-12-01 | **File** the café's form | https://example.com | by eye | A \\| B |
| | Move **shop.test** | | `dig +short NS shop.test | sort` | Launch |
| | Move **a.test** and **b.test** | | `dig +short NS <domain>` | |
| | | blank task | | |
"""


@pytest.fixture
def run(user, command):
    def import_file(content, *flags):
        path = user.user_home / "board.md"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return command("corkboard", "import", str(path), *flags)

    return import_file


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.replace("\n", "\r\n").encode("cp1252"),
        TABLE.replace("\n", "\r").encode("utf-8-sig"),
        TABLE.encode("utf-16"),
        TABLE.replace("| Task |", "| **TASK**\xa0|").replace("\n|", "\n  |"),
    ],
    ids=range(5),
)
def test_a_table_reads_the_same_however_it_was_saved(run, cork, content):
    assert run(content, "--ns-suffix", "ns.test").status == 0
    pins = cork.pins(sort="oldest")
    assert [(pin["title"], pin["link"], pin["unblocks"], pin["check_arg"]) for pin in pins] == [
        ("File the café's form", "https://example.com", "A | B", None),
        ("Move shop.test", None, "Launch", "shop.test=ns.test"),
        ("Move a.test and b.test — a.test", None, None, "a.test=ns.test"),
        ("Move a.test and b.test — b.test", None, None, "b.test=ns.test"),
    ]
    assert (pins[1]["dedupe_key"], pins[1]["source"], pins[1]["origin_kind"]) == (
        "import:move shop.test",
        "manual",
        "import",
    )


def test_importing_again_leaves_closed_and_answered_pins_alone(run, cork):
    run(TABLE)
    first, second, *_ = cork.pins(sort="oldest")
    cork.answer(first, "done"), cork.post(second, "dismiss")
    before = cork.pins("all")
    assert "0 new pins; 0 updated, 4 unchanged" in run(TABLE).out
    assert cork.pins("all") == before
    assert second["check_arg"] == "shop.test=ns.cloudflare.com"


def test_bad_rows_are_named_and_the_others_go_in(run, cork):
    done = run(
        TABLE + "| | Short |\n| | Bad | | dig +short NS -f | |\n| | Move shop.test | elsewhere | | |\n"
    )
    assert (done.status, len(cork.pins())) == (1, 4)
    assert [line.split(":")[1] for line in done.err.splitlines()] == [
        f" left out line {n}" for n in (9, 10, 11)
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("| Task | Pinned |\n", "no table headed"), (b"x" * 5_000_000, "4 MiB")],
    ids=range(2),
)
def test_a_file_that_is_no_such_table_is_refused(run, content, cause):
    assert cause in run(content).err


CELL = st.text(st.characters(codec="utf-8", categories=["L", "N", "P", "S"], exclude_characters="\\`"))


@given(st.lists(CELL, min_size=5, max_size=7))
def test_any_cells_survive_the_split(cells):
    assert importing.cells("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |") == cells


PIECES = [
    "|",
    "\\|",
    "\n",
    "**",
    "`",
    "dig +short NS ",
    "<domain>",
    "a.test",
    "---",
    " ",
    "\r",
    "\x1b[2J",
    "é",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=60).map("".join))
def test_no_text_after_a_table_costs_its_rows_or_breaks_the_reader(rest):
    whole, _ = importing.parse(TABLE, "example.com")
    contents, refused = importing.parse(f"{TABLE}| {rest} | {rest} | | {rest} | |\n{rest}", "example.com")
    assert contents[: len(whole)] == whole
    assert all(each.title.strip() and "\x1b" not in each.title for each in contents)
    assert all(each.startswith("line ") for each in refused)
