"""The HTML report's address: shared links, reloading, Back and Forward."""

import re

from playwright.sync_api import expect

from chromium import IN_BROWSER, SHOP_FILES, area
from support import lines_of

pytestmark = IN_BROWSER


def expect_address(page, address):
    expect(page).to_have_url(re.compile(re.escape(f"page.html{address}") + "$"))


def test_a_shared_link_opens_on_its_findings(project, visit):
    project.write({**SHOP_FILES, "shop/core_extra.py": lines_of(600), "shop/a b&c.py": "= 1"})
    page = visit(address="#findings?rule=module-size&path=shop/core")
    positions = page.locator(".finding .position")
    expect(positions).to_have_text(["shop/core/tax.py:1"])
    expect(positions).to_be_in_viewport()
    expect(page.get_by_label("Rule", exact=True)).to_have_value("module-size")
    expect(page.locator("#findings-scope")).to_contain_text("In shop/core")
    paths_by_query = {
        "rule=LW301&path=shop/co": ["shop/core/tax.py:1", "shop/core_extra.py:1"],
        "path=shop%2Fa%20b%26c.py": ["shop/a b&c.py:1"],
        "rule=no-such-rule": [],
        "rule=module-size&path=shop/core/&severity=odd&rows=x": ["shop/core/tax.py:1"],
        "part=gone": [],
    }
    start = page.url.partition("#")[0]
    for query, paths in paths_by_query.items():
        page.goto(f"{start}#findings?{query}")
        expect(positions).to_have_text(paths)
    page.goto(f"{start}#map?select=shop.gone")
    expect(page.locator("#panel")).to_contain_text("shop.gone is not in this report")
    page.goto(f"{start}#map?select=shop.core.tax")
    expect(area(page, "shop.core.tax")).to_have_attribute("aria-pressed", "true")
    expect(area(page, "shop.core.tax")).to_be_in_viewport()


def test_a_reload_keeps_every_view_and_the_place(project, visit):
    project.write({**SHOP_FILES, **{f"shop/core/m{n}.py": "= 1" for n in range(20)}})
    page = visit()
    area(page, "shop.core").dblclick()
    page.locator("#treemap").get_by_role("button", name="core:").click()
    page.locator("#table-kind").select_option("modules")
    page.locator("#table").get_by_role("button", name="Name").click()
    page.get_by_label("Filter by path or message").fill("core/m")
    page.locator("#findings-more").get_by_role("button").click()
    page.locator(".finding summary").last.click()
    offset = page.evaluate("scrollY")
    page.reload()
    expect_address(page, "#findings?find=core/m&rows=20")
    expect(page.locator("#map-path [aria-current]")).to_have_text("core")
    expect(page.locator("#treemap-path [aria-current]")).to_have_text("core")
    expect(page.locator("#table td").first).to_have_text("shop.__init__")
    expect(page.locator(".finding")).to_have_count(20)
    expect(page.locator(".finding").last).to_have_attribute("open", "")
    expect(page.locator(".finding").last).to_be_in_viewport()
    assert page.evaluate("scrollY") == offset


def test_back_and_forward_retrace_the_steps(project, visit):
    project.write(SHOP_FILES)
    page = visit()
    findings, search = page.locator(".finding"), page.get_by_label("Filter by path or message")
    total = findings.count()
    area(page, "shop.queue").click()
    page.get_by_role("button", name="Findings with source").click()
    search.press_sequentially("LW101")
    expect_address(page, "#findings?path=shop/queue.py&find=LW101")
    expect(findings).to_have_count(1)

    page.go_back()
    expect(search).to_have_value("")
    page.go_back()
    expect(area(page, "shop.queue")).to_be_in_viewport()
    expect(page.locator("#panel h2")).to_have_text("shop.queue")
    expect(findings).to_have_count(total)
    page.go_back()
    expect_address(page, "")
    expect(page.locator("#panel h2")).to_have_text("6 stages")

    for _ in range(3):
        page.go_forward()
    page.goto("about:blank")
    page.go_back()
    expect(search).to_have_value("LW101")
    expect(findings).to_have_count(1)
