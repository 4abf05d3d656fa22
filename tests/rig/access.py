"""What axe-core finds on a screen, and what sticks out of the window."""

from playwright.sync_api import expect

from .install import CHECKOUT

AXE = CHECKOUT / "ui" / "node_modules" / "axe-core" / "axe.min.js"
# The page is a guest, so the host decides on landmarks and on the heading above ours: "best practice".
# Describing what passed, and handing that to Python, would take longer than the check.
VIOLATIONS = """async () => {
  const skipped = axe.getRules(["best-practice"]).map(({ ruleId }) => [ruleId, { enabled: false }]);
  const options = { rules: Object.fromEntries(skipped), resultTypes: ["violations"], preload: false };
  return (await axe.run(".le", { ...options, selectors: false, iframes: false })).violations;
}"""


def problems(page):
    expect(page.get_by_role("status", name="Loading")).to_have_count(0)
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE.read_text())
    page.mouse.move(0, 0)
    found = [f"{each['id']}: {each['nodes'][0]['html']}" for each in page.evaluate(VIOLATIONS)]
    wide = page.evaluate(
        "[...document.querySelectorAll('.le *')].filter(e => e.getBoundingClientRect().right > innerWidth)"
        ".map(e => e.outerHTML.slice(0, 80))"
    )
    return found + wide
