"""From the demo's home to an empty Today, with slips, vanishing rows and cut requests on the way."""

from playwright.sync_api import expect

from scripts.demo.home import sample_install
from tests.rig.access import problems
from tests.rig.browser import button, poll_now
from tests.rig.desktop import Desktop
from tests.rig.kanban import Board
from tests.rig.server import Server
from tests.rig.today import detail, rows, selected_row

# Not `expect`, which backs off to a second between looks.
HAS_GONE = "title => ![...document.querySelectorAll('.le-work')].some(row => row.ariaLabel === title)"


def tab_to(page, target, key="Tab"):
    expect(target).to_be_visible()
    target.evaluate("element => { window.wanted = element }")
    for _ in range(120):
        if page.evaluate("wanted === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"Tab never reached {target}")


def every_screen_is_accessible(page):
    for tab in page.get_by_role("tab").all():
        tab.dispatch_event("click")
        assert problems(page) == [], tab.inner_text()


def test_nothing_is_waiting_after_two_minutes_and_nothing_happened_unasked(page, user):
    with sample_install() as install, Server(install) as server:
        api, keys = server.api, page.keyboard
        for title, kind in (("Ship it?", "yes_no"), ("Drop the table?", "yes_no"), ("Which venue?", "text")):
            api.post("/corkboard/pins", json={"title": title, "kind": kind}).raise_for_status()
        shell = Desktop(page, server, mode="confirmed")
        shell.navigate("/loose-ends")
        expect(rows(page).first).to_contain_text("blocks 2 cards")
        every_screen_is_accessible(page)
        page.get_by_role("tab", name="Today").press("Enter")
        detail(page, "on_give_up = drop")
        keys.press("?")
        expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
        assert problems(page) == []
        keys.press("Escape")

        double_click_yes(page)
        answer_over_a_bad_line(page, shell)
        lose_a_row_while_typing(page, api)
        review_everything(page)
        clear_the_rest(page)
        expect(shell.status_bar.get_by_role("button", name="need")).to_have_count(0)
        assert problems(page) == []
        assert "Nothing is waiting" in install.run("loose-ends").stdout

        pins = api.get("/corkboard/pins?status=all").json()
        assert {pin["headline"][:16]: (pin["status"], pin["answer"]) for pin in pins} == {
            "Blocked: Add a r": ("done", "Park them"),
            "Which format sho": ("done", "Full report"),
            "Ship it?": ("done", "yes"),
            "Drop the table?": ("open", None),
            "Which venue?": ("dismissed", None),
            "Point shop.examp": ("open", None),
        }
        board = Board(install.root)
        (card,) = [each for each in board.call("list_tasks") if "retry policy" in each.title]
        assert (card.status, board.comments(card.id)[1:]) == ("ready", ["Owner decision: Park them"])
        memories = [home / "memories" / "MEMORY.md" for home in (install.root, install.home("research"))]
        assert [each.read_text() for each in memories] == [
            "Lives in Porto\n§\nPrefers window seats",
            "Cites sources in APA style",
        ]
        assert list(install.root.rglob("pending/*/*.json")) == []

        (stale,) = api.get("/pending/rejected").json()["items"]
        api.post(f"/pending/items/default/memory/{stale['id']}/restore").raise_for_status()
        poll_now(page)
        expect(rows(page)).to_contain_text("1 memory write to approve")
        assert (shell.errors, shell.chat_key_effects()) == ([], [])


def double_click_yes(page):
    """So slowly that the next row's Yes is under the pointer, and ready, for the second click."""
    yes = button(page.get_by_role("listitem", name="Ship it?"), "Yes")
    yes.click()
    expect(yes).to_have_count(0)
    expect(page.get_by_role("listitem", name="Drop the table?").locator("button:hover")).to_have_text("Yes")
    expect(page.locator(".le-work button:hover")).to_be_enabled()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def lose_the_next_reply(page, path):
    def cut(route):
        route.fetch()
        route.abort()

    page.route(f"**/today/{path}*", cut, times=1)


def answer_over_a_bad_line(page, shell):
    keys = page.keyboard
    lose_the_next_reply(page, "act")
    keys.type("aPark them\n\n")
    # The card is ready now, and nothing would start its worker.
    detail(page, "1 ready card will get no worker")
    keys.press("j")
    detail(page, "Which format should the report have?")
    keys.press("z")
    expect(shell.toasts).to_contain_text("a worker may have read it, so that cannot be undone.")

    keys.type("22")
    detail(page, "to approve")
    lose_the_next_reply(page, "undo")
    keys.press("z")
    expect(shell.toasts).to_contain_text("“Which format should the report have?”: Undone.")
    detail(page, "Which format should the report have?")
    keys.press("3")
    detail(page, "to approve")


def search(page, words):
    page.keyboard.press("/")
    page.keyboard.press("Control+a")
    page.keyboard.press("Backspace")
    page.keyboard.type(f"{words}\n")


def lose_a_row_while_typing(page, api):
    keys = page.keyboard
    search(page, "venue")
    search(page, "")
    box = detail(page, "Which venue?").get_by_label("Your answer")
    keys.type("aThe ")
    (pin,) = api.get("/corkboard/pins?q=venue").json()
    api.post(f"/corkboard/pins/{pin['id']}/dismiss").raise_for_status()
    poll_now(page)
    detail(page, "What you typed is kept here")
    keys.type("jazz cellar, exit 1\n")
    keys.press("Escape")
    keys.type("ex1s")
    expect(box).to_have_value("The jazz cellar, exit 1")
    expect(page.get_by_role("dialog")).to_have_count(0)


def review_everything(page):
    keys = page.keyboard
    tab_to(page, page.get_by_role("tab", name="Today"), "Shift+Tab")
    for _ in range(4):
        keys.press("ArrowRight")
    tab_to(page, button(page, "Switch review on…"))
    keys.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("config.yaml without its comments")
    tab_to(page, button(page, "Switch on"))
    keys.press("Enter")
    expect(page.get_by_role("article", name="The write on show")).to_contain_text("Stale")
    assert problems(page) == []
    tab_to(page, page.get_by_role("tab", selected=True), "Shift+Tab")
    keys.press("Home")

    expect(rows(page).first).to_be_visible()
    search(page, "approve default")
    detail(page, "Works in UTC")
    keys.press("x")
    for owner, words in (
        ("default", "window seats"),
        ("coder", "Run the tests"),
        ("coder", "reversible"),
        ("research", "APA style"),
    ):
        search(page, f"approve {owner}")
        detail(page, words)
        keys.press("e")
        # Cancel has the focus.
        keys.press("ArrowRight")
        keys.press("Enter")
    expect(page.get_by_text("No row matches")).to_be_visible()


def clear_the_rest(page):
    search(page, "")
    for _ in range(50):
        if not rows(page).count():
            break
        title = selected_row(page).get_attribute("aria-label")
        detail(page, title)
        page.keyboard.type("x" if title.startswith("↳") else "s1")
        page.wait_for_function(HAS_GONE, arg=title)
    expect(page.get_by_text("Nothing is waiting on you")).to_be_visible()
