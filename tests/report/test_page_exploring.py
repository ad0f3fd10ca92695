"""How one part of the HTML report leads to another, on a desktop and on a phone."""

from playwright.sync_api import expect

from chromium import IN_BROWSER, PHONE, SHOP_FILES, area
from support import lines_of

pytestmark = IN_BROWSER


def test_a_package_and_its_init_file_each_have_their_own_imports(project, visit):
    project.write({**SHOP_FILES, "shop/api.py": "import shop.core.rates.eu\n"})
    rates = {"__init__.py": "import shop.utils\n", "eu.py": lines_of(600), "us.py": "a = 1"}
    project.write({f"shop/core/rates/{name}": text for name, text in rates.items()})
    page = visit()
    panel, search = page.locator("#panel"), page.get_by_label("Find by name or path")
    search.fill("eu.py")
    expect(panel.locator("li button")).to_have_text(["shop.core.rates.eu"])
    search.fill("shop/core/rates/")
    panel.locator("li button").first.click()
    expect(panel.locator("h3")).to_have_text(
        ["Imports (1)", "Imported by (1)", "Files (3)", "Findings (1)"]
    )
    expect(panel.get_by_role("button", name="shop.api")).to_be_visible()
    panel.get_by_role("button", name="__init__.py").click()
    expect(panel.locator("h2")).to_have_text("shop/core/rates/__init__.py")
    expect(panel.locator("h3")).to_have_text(["Imports (1)", "Imported by (0)"])

    project.git("init")
    scoped = visit("report", "shop/core", address="#map?select=shop.core.rates")
    expect(scoped.locator("#panel")).to_contain_text("Imported by (1)shop.api")


def test_positions_hotspots_and_long_lists_lead_somewhere(project, visit):
    old_types = "import typing\n" + "".join(f"a{n}: typing.List[int]\n" for n in range(20))
    project.write({"pyproject.toml": "[project]\nname = 'demo'\nrequires-python = '>=3.10'"})
    project.write({"old.py": old_types}).commit()
    for size in (600, 700, 1200):
        project.write({"big.py": lines_of(size)}).commit()
    page = visit("report", "--trend")
    page.locator("#trend").get_by_role("link", name="big.py").first.click()
    size_finding = page.locator(".finding", has_text="module-size")
    expect(size_finding).to_contain_text("(1,200 lines; the limit is 500)")
    expect(size_finding).to_be_in_viewport()
    expect(page.locator("main")).not_to_contain_text("> 500")

    advice = page.locator(".advice", has_text="old.py")
    advice.evaluate("details => details.open = true")
    advice.get_by_text("and 8 more").click()
    advice.get_by_role("link", name="old.py:21").click()
    expect(page.locator(".excerpt .here")).to_have_text("21a19: typing.List[int]")
    expect(page.locator(".excerpt .here")).to_be_in_viewport()


def test_every_crash_is_in_its_section_with_a_remedy(project, visit):
    project.write(
        {
            "a.py": "from b import B\nclass A(B): ...\n",
            "b.py": "from a import A\nclass B(A): ...\n",
            "c.py": "x = pickle.dumps\ny = json.dumps\n",
        }
    )
    page = visit()
    expect(page.locator(".headline")).to_contain_text("2 import crashes")
    expect(page.locator(".crash .remedy")).to_contain_text(
        ["Import or define the name first", "to a module outside the cycle"]
    )
    finding = page.locator(".finding", has_text="LW101").first
    finding.locator("summary").click()
    finding.get_by_role("link", name="Show the crash").click()
    expect(page.locator(".crash .remedy").last).to_be_in_viewport()


def test_on_a_phone_the_map_and_the_details_stay_in_sight(project, visit):
    project.write({f"shop/m{n}.py": f"import shop.m{n + 1}\n" for n in range(14)})
    project.write({f"shop/m14/{name}.py": "a = 1" for name in ("__init__", "first", "second")})
    page = visit(**PHONE)
    panel = page.locator("#panel")
    assert page.locator("#map").bounding_box()["height"] > PHONE["viewport"]["height"]
    for name in ("shop.m3", "shop.m14"):
        area(page, name).tap()
        expect(panel.locator("h2")).to_have_text(name)
        expect(panel.locator("h2")).to_be_in_viewport(ratio=1)
        shape = area(page, name).bounding_box()
        assert 0 < shape["y"] < panel.bounding_box()["y"] - shape["height"]
    panel.get_by_role("button", name="Go down").tap()
    for name in ("shop.m14.first", "shop.m14.second"):
        expect(area(page, name)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_portfolio_row_leads_to_a_summary_or_to_the_saved_page(project, visit):
    project.write(SHOP_FILES)
    folder = project.root.parent
    for name in ("a shop.json", "a shop.html", "alone é.json"):
        project.lintwell("report", "--format", name.partition(".")[2], "-o", folder / name)
    (folder / "alone é.html").write_text("Another tool's page.")
    page = visit("portfolio", folder / "a shop.json", folder / "alone é.json")
    expect(page.locator("tbody a").first).to_have_attribute("href", "a%20shop.html")
    page.locator("tbody").get_by_role("link", name="alone é").click()
    expect(page.locator(":target")).to_contain_text("Fix the import crash")
    page.get_by_role("link", name="module-size").click()
    expect(page.locator(".finding .position")).to_have_text(["shop/core/tax.py:1"])
