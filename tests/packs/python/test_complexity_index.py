import pytest

from support import lines_of


def test_the_index_counts_a_package_without_its_subpackages_and_tests(project):
    project.configure("rules.complexity-index.limit = 5").write(
        {
            "shop/__init__.py": "",
            "shop/core/__init__.py": "",
            "shop/core/a.py": lines_of(1000),
            "shop/core/b.py": lines_of(1000),
            "shop/core/test_a.py": lines_of(1000),
            "shop/web/__init__.py": lines_of(1000),
            "shop/bare/first.py": "",
            "shop/bare/second.py": lines_of(2000),
            "loose.py": lines_of(2000),
        }
    )
    findings = project.findings("--select", "complexity-index")
    assert [(f["path"], f["symbol"]) for f in findings] == [
        ("shop/bare/first.py", "shop.bare"),
        ("shop/core/__init__.py", "shop.core"),
    ]
    assert findings[1]["value"] == pytest.approx(6.302, abs=0.001)
    assert findings[1]["message"].endswith("(6.31 > 5)")
