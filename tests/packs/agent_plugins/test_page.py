from playwright.sync_api import expect

from chromium import IN_BROWSER, area
from packs.agent_plugins.builders import chain, gateway, skill, workflow

pytestmark = IN_BROWSER


def test_a_plugin_is_on_the_map(project, visit):
    project.write({**skill("a"), **skill("b"), **workflow("a", chain()), **gateway("a")})
    page = visit()
    expect(area(page, "b").locator(".unconnected")).to_have_count(1)
    area(page, "a").click()
    for text in ("Reached from (1)", "workflow.yaml"):
        expect(page.locator("#panel")).to_contain_text(text)
    expect(page.locator("#packs")).to_contain_text("1 of 2 routed")


def test_a_plugin_with_a_broken_workflow(project, visit):
    broken = chain(2).replace("on_success: done", "on_success: dnoe")
    project.write({**skill("a"), **skill("b"), **gateway("a", "b"), "tool.py": "a = 1"})
    project.write({**workflow("a", chain(3, forks=2)), **workflow("b", broken)})
    page = visit()
    expect(page.locator(".advice .gain").first).to_have_text("+54.0")
    expect(page.locator("#parts")).to_contain_text("Parts: 3 healthy, 0 need attention, 1 critical")
    rows = page.get_by_role("group", name="Workflow").locator("tbody tr")
    expect(rows.first.locator("td")).to_have_text(["b", "2", "1", "2", "broken", "100%", "0"])
    rows.first.get_by_role("link").click()
    expect(page.locator(".finding")).to_contain_text("dnoe")
    page.go_back()
    rows.last.get_by_role("link").click()
    expect(page.locator("#panel h2")).to_have_text("skills/a/workflow.yaml")
