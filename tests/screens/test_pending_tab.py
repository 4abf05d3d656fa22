from playwright.sync_api import expect


def writes(page):
    return page.get_by_role("table", name="Writes, oldest first").locator("tbody tr")


def test_counts_chart_and_filters(page, owner, desktop):
    owner.stage(hours_ago=200)
    owner.stage(action="replace")
    owner.stage("skills", "coder", action="create")
    desktop()
    page.get_by_role("group", name="1 skill write").get_by_role("button", name="Show list").click()
    expect(writes(page)).to_contain_text(["create"])
    expect(page.get_by_text("The oldest has waited 8 days.")).to_be_visible()
    ages = page.get_by_role("region", name="Writes by age").get_by_role("listitem")
    expect(ages.locator("> :last-child")).to_have_text(["2", "0", "0", "0", "1"])

    page.get_by_label("Profile", exact=True).select_option("")
    page.get_by_label("Queue", exact=True).select_option("memory")
    expect(writes(page)).to_contain_text(["add", "replace"])
    page.get_by_label("Search writes").fill("REPL")
    expect(writes(page)).to_contain_text(["replace"])
    expect(writes(page)).to_have_count(1)
    expect(page.locator("body")).not_to_contain_text("Private words")


def test_it_refreshes_by_hand_and_every_30_seconds_but_not_while_hidden(page, owner, either_host):
    def set_visibility(state):
        page.evaluate(
            f"Object.defineProperty(document, 'visibilityState', {{value: '{state}', configurable: true}})"
        )
        page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")

    owner.stage()
    page.clock.install()
    either_host("Pending")
    page.get_by_label("Search writes").fill("add")
    owner.stage()
    page.get_by_role("button", name="Refresh").click()
    expect(writes(page)).to_have_count(2, timeout=20_000)
    owner.stage()
    page.clock.fast_forward(30_000)
    expect(writes(page)).to_have_count(3, timeout=20_000)
    expect(page.get_by_label("Search writes")).to_have_value("add")

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    set_visibility("hidden")
    page.clock.fast_forward(90_000)
    page.wait_for_timeout(300)
    assert [url for url in asked if "/loose-ends/" in url] == []


def test_review_drafts_hermess_own_command_in_that_profile(page, owner, desktop):
    owner.stage("skills", "coder")
    shell = desktop()
    page.get_by_role("button", name="Review in chat").click()
    expect(shell.composer).to_have_value("/skills pending")
    assert (shell.calls("newChat"), shell.calls("composer.submit")) == ([["coder"]], [])
