from playwright.sync_api import expect

from chromium import IN_BROWSER, SHOP_FILES, area

pytestmark = IN_BROWSER


def test_typescript_stands_beside_python_and_opens_into_its_stages(project, visit):
    project.write(
        {**SHOP_FILES, "web/src/cart.ts": "import './tax';", "web/src/tax.ts": "import './cart';"}
    )
    project.more(SHOP_FILES["lintwell.toml"])
    page = visit()
    expect(area(page, "shop.core")).to_be_visible()
    area(page, "TypeScript").click()
    page.locator("#panel").get_by_role("button", name="Go down").click()
    expect(page.locator(".area .label")).to_contain_text(["cart", "tax"])
    area(page, "web/src/cart (TypeScript)").click()
    expect(page.locator("#panel")).to_contain_text("import cycle")
