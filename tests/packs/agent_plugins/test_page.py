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
