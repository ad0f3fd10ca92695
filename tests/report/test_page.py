"""The HTML report in headless Chromium."""

import os

import pytest
from playwright.sync_api import expect

from chromium import IN_BROWSER, SHOP_FILES, area
from support import lines_of

pytestmark = IN_BROWSER


def test_the_first_screen_has_the_score_and_the_map(project, visit):
    project.write(SHOP_FILES)
    page = visit()
    expect(page.locator("#score")).to_have_text(project.lintwell("report").out[6:].split("/")[0])
    for part in (page.locator("#legend"), *page.locator(".area").all()):
        expect(part).to_be_in_viewport(ratio=1)
    shapes = {"core": ".god", "queue": ".ring", "utils": ".dead-end", "sandbox": ".unconnected"}
    for name, shape in shapes.items():
        expect(area(page, f"shop.{name}").locator(shape)).to_have_count(1)
        expect(area(page, "shop.api").locator(shape)).to_have_count(0)
    core, utils = (
        area(page, f"shop.{n}").locator(".shape").bounding_box() for n in ("core", "utils")
    )
    assert core["width"] > 3 * utils["width"]


def test_the_map_by_mouse(project, visit):
    project.write(SHOP_FILES)
    page = visit()
    area(page, "shop.core").click()
    panel = page.locator("#panel")
    for text in ("god module", "Imported by (3)", "Files (3)", "too many source lines"):
        expect(panel).to_contain_text(text)
    panel.get_by_role("button", name="Go down").click()
    expect(page.locator(".area .label")).to_have_count(2)
    area(page, "shop.core.tax").click()
    panel.get_by_role("button", name="Findings with source").click()
    expect(page.locator(".finding")).to_have_count(1)
    page.locator("#map-path").get_by_role("button", name="demo").click()
    expect(page.locator(".area")).to_have_count(6)


def test_the_map_by_keyboard(project, visit):
    project.write(SHOP_FILES)
    page = visit()
    focused = page.locator(":focus")

    def press_until(name, keys):
        for key in keys:
            page.keyboard.press(key)
            if (focused.get_attribute("aria-label") or "").startswith(f"{name},"):
                return
        pytest.fail(f"{name} cannot be reached")

    press_until("shop.api", ["Tab"] * 20)
    press_until("shop.core", ["ArrowRight", "ArrowDown"] * 3)
    page.keyboard.press("Enter")
    expect(page.locator("#panel h2")).to_have_text("shop.core")
    page.keyboard.press("Enter")
    expect(page.locator("#map-path")).to_contain_text("core")
    assert focused.get_attribute("aria-label").startswith("shop.core.")
    page.keyboard.press("Escape")
    expect(area(page, "shop.core")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#panel h2")).to_have_text("6 stages")


def test_findings_table_treemap_and_crashes(project, visit):
    project.write(SHOP_FILES)
    page = visit()
    page.get_by_label("Rule", exact=True).select_option("import-cycle")
    page.get_by_label("Filter by path or message").fill("worker.py")
    page.locator(".finding summary").press("Enter")
    expect(page.locator(".excerpt .here")).to_have_text("2from shop.queue import Q")
    page.locator("#table-kind").select_option("modules")
    page.locator("#table").get_by_role("button", name="Lines").click()
    expect(page.locator("#table td").first).to_have_text("shop.core.tax")
    page.locator("#treemap").get_by_role("button", name="core:").press("Enter")
    page.locator("#treemap").get_by_role("button", name="tax.py:").click()
    expect(page.locator(".finding")).to_contain_text("module-size")
    expect(page.locator(".chain li")).to_have_count(2)
    expect(page.locator(".advice").first).to_contain_text("Fix the import crash")


def test_light_dark_and_a_narrow_screen(project, visit):
    project.write(SHOP_FILES).commit().write({"shop/api.py": lines_of(900)}).commit()
    narrow = {"viewport": {"width": 360, "height": 700}, "color_scheme": "dark"}
    page = visit("report", "--trend", **narrow)
    expect(page.locator("#trend .sample")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 20, 24)")
    page.get_by_role("button", name="Dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")


def test_any_of_hundreds_of_stages_can_be_found(project, visit):
    project.write({f"m{n}.py": f"import m{n // 3}\n" + lines_of(n // 50 + 1) for n in range(300)})
    page = visit()
    expect(page.locator("#map-note")).to_contain_text("largest or most imported of 300")
    page.get_by_label("Find by name").fill("m149")
    page.locator("#panel").get_by_role("button", name="m149").click()
    expect(area(page, "m149")).to_have_attribute("aria-pressed", "true")


@pytest.mark.skipif(os.name != "posix", reason="needs unusual file names")
def test_names_and_source_stay_text(project, visit):
    name = "<img src=x onerror=alert(1)>--><b id=injected>"
    comment = "# </script><b id=injected><!-- `<i>`"
    project.write({f"{name}/{name}.py": f"{comment}\n{lines_of(600)}", "__proto__.py": "= 1"})
    project.write(
        {
            "pyproject.toml": f"[project]\nname = '{name}'",
            b"\xff.py".decode(errors="surrogateescape"): "= 1",
        }
    )
    for command in (["report"], ["report", name]):
        page = visit(*command)
        expect(page.locator("h1")).to_contain_text(name)
        page.locator(".area").first.click()
        expect(page.locator("#findings-list")).to_contain_text(comment)
        expect(page.locator("#injected, img")).to_have_count(0)
    project.git("init", name)
    page = visit("portfolio", name)
    expect(page.locator("tbody th")).to_contain_text(name)


def test_a_project_with_nothing_to_score(project, visit):
    project.write({"app.js": ""})
    expect(visit().locator("h1")).to_contain_text("no score")
