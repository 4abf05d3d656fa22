import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.corkboard import importing, tables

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


ROW = "| | {} | | | |\n"


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ((TABLE + ROW.format("Позвонить в банк")).encode("cp1251", "replace"), "read as Windows-1252"),
        (TABLE.encode() + b"\x92", "not valid UTF-8"),
        (TABLE.encode("utf-16"), "read as UTF-16"),
    ],
    ids=range(3),
)
def test_an_encoding_other_than_utf_8_is_named(run, content, told):
    assert told in run(content).words
    assert told in json.loads(run(content, "--json").out)["notes"][0]


def test_bytes_that_are_text_in_no_known_encoding_add_no_pin(run, cork):
    assert "Save it as UTF-8" in run(TABLE.encode() + b"\x81").err
    assert cork.pins() == []


@pytest.mark.parametrize("title", ["API키 갱신", "aБcДeЖ ÀÉÎÕÜ", "Set charset=cp1252 in café"])
def test_valid_utf_8_is_never_taken_for_another_encoding(run, cork, title):
    done = run("| Pinned | Task | Where | Check | Unblocks |\n" + f"| | {title} | | | {title} |\n" * 5)
    assert ([pin["title"] for pin in cork.pins()], "read as" in done.words) == ([title], False)


OTHER = "| Date | Who | Sum | Paid | Note |\n|---|---|---|---|---|\n| May | Ann | 5 | yes | |\n"


@pytest.mark.parametrize(
    ("rest", "titles", "noted_lines"),
    [
        (f"\n## Costs\n\n{OTHER}", [], ["12"]),
        (f"\n{OTHER}\n{TABLE}{ROW.format('Later')}", ["Later"], ["10"]),
        ("| Who | Sum |\n|---|---|\n| Ann | 5 |\n", [], ["9"]),
        (f"\n## Later\n\n{ROW.format('Later')}", ["Later"], []),
        (f"{ROW.format('One')}|---|---|---|---|---|\n{ROW.format('Two')}", ["One", "Two"], []),
        (f"\n```sh\nls | sort | uniq | head | wc\n```\n{ROW.format('Later')}", ["Later"], []),
        (f"<!--\n{ROW.format('Dropped')}-->\n\nUse this | or that.\n", [], []),
    ],
    ids=range(7),
)
def test_only_rows_under_our_headings_become_pins(rest, titles, noted_lines):
    contents, refused, notes = importing.parse(TABLE + rest, "example.com")
    assert ([each.title for each in contents[4:]], refused) == (titles, [])
    assert [re.search(r"line (\d+)", note)[1] for note in notes] == noted_lines


def test_a_row_with_more_cells_than_its_header_is_named():
    row = "| | Use A | B | https://example.com | | |\n"
    assert importing.parse(TABLE + row, "example.com").refused == [
        r"line 9: It has 6 cells, not 5. Write a pipe in a cell as \|."
    ]
    wider = importing.parse(f"| Pinned | Task | Where | Check | Unblocks | Notes |\n{row}", "example.com")
    assert ([each.title for each in wider.contents], wider.refused) == (["Use A"], [])


@pytest.mark.parametrize("piece", [" __a", "**a.b** ", "`", "\\", "<!--"])
def test_long_rows_of_marks_are_named(piece):
    """Searching to the end of the row from each mark would take minutes."""
    row = f"| | x{piece * (28_000 // len(piece))} | | dig NS <domain> | |\n"
    contents, refused, _ = importing.parse(TABLE + row * 20, "example.com")
    assert (len(contents), len(refused)) == (4, 20)


CELL = st.text(st.characters(codec="utf-8", categories=["L", "N", "P", "S"], exclude_characters="\\`"))


@given(st.lists(CELL, min_size=5, max_size=7))
def test_any_cells_survive_the_split(cells):
    assert tables.cells("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |") == cells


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
    whole = importing.parse(TABLE, "example.com").contents
    contents, refused, _ = importing.parse(f"{TABLE}| {rest} | {rest} | | {rest} | |\n{rest}", "example.com")
    assert contents[: len(whole)] == whole
    assert all(each.title.strip() and "\x1b" not in each.title for each in contents)
    assert all(each.startswith("line ") for each in refused)
