"""The report's table of stages (a project's main packages) and modules."""

import pytest

from support import lines_of

TWO_CLASSES = "class A:\n    x = 1\n    def f(self): ...\nclass B:\n    y = z = 1\n    w = v = 2\n"


@pytest.fixture
def shop(project):
    return project.configure("").write(
        {
            "shop/__init__.py": "",
            "shop/api.py": "import shop.core.money\nimport shop.store\n",
            "shop/store.py": "import shop.core.money\n" + lines_of(1200),
            "shop/core/__init__.py": "",
            "shop/core/money.py": "from shop.core.tax import RATE\n" + TWO_CLASSES,
            "shop/core/tax.py": "from shop.core.money import A\nRATE = A\n",
        }
    )


def by_name(rows):
    return {row["name"]: row for row in rows}


def test_each_stage_has_its_figures(shop):
    report = shop.report()
    keys = ("status", "band", "classes", "members_per_class", "fan_in", "fan_out")
    assert {
        name: [row[key] for key in keys] for name, row in by_name(report["stages"]).items()
    } == {
        "shop.store": ["attention", "high", 0, None, 1, 1],
        "shop.core": ["critical", "healthy", 2, 3, 2, 0],
        "shop.api": ["healthy", "healthy", 0, None, 0, 2],
    }
    assert report["statuses"]["stages"] == {
        "healthy": 1,
        "attention": 1,
        "critical": 1,
        "unmeasured": 0,
    }


def test_a_row_has_the_score_of_a_report_on_its_path(shop):
    report = shop.report()
    for row in report["stages"] + report["modules"]:
        assert shop.report(row["path"])["score"] == row["score"]


def test_the_points_lost_add_up(shop):
    report = shop.report()
    lost = sum(row["points_lost"] for row in report["modules"])
    assert lost == pytest.approx(100 - report["score"])


def test_a_report_on_a_package_shows_its_parts_and_neighbours(shop):
    assert set(by_name(shop.report("shop/core")["parts"])) == {"shop.core.money", "shop.core.tax"}
    assert "Imported by: shop.api and shop.store" in shop.lintwell("report", "shop/core").lines


def test_a_report_on_a_module_lists_its_findings(shop):
    assert "    1 LW301 module shop.store" in shop.lintwell("report", "shop/store.py").out


def test_a_member_of_a_monorepo_is_divided_as_it_would_be_alone(project):
    for name in ("one", "two"):
        files = (f"src/{name}/__init__.py", f"src/{name}/a.py", f"src/{name}/b.py")
        project.write({f"libs/{name}/{path}": "x = 1" for path in files})
        project.write({f"libs/{name}/pyproject.toml": f"[project]\nname = '{name}'"})
    assert list(by_name(project.commit().report("libs/one")["parts"])) == ["one.a", "one.b"]


def test_markdown_has_the_table(shop):
    assert "| `shop.core` | " in shop.lintwell("report", "--format", "markdown").out


@pytest.mark.parametrize("kind", ["text", "markdown", "html"])
def test_the_table_explains_its_terms(shop, kind):
    flags = "--full", "--format", kind
    whole, part = (shop.lintwell("report", *flags, path).out for path in (".", "shop/core"))
    assert "Stage: a top-level package" in whole
    assert "Stage: a top-level package" not in part
    assert "Complexity index: an estimate of effort" in whole
    assert "Complexity index: an estimate of effort" in part
