import pytest

LOGIC = "def work(job):\n" + "    job()\n" * 20
TANGLE = "def back():\n    import shop.user0\n"
ONLY_TYPES = "import shop.user0\n" + "".join(f"class Price{n}:\n    net: int\n" for n in range(20))


def package_with_core(core, importers=3, idle=0, idle_lines=1):
    return {
        "lintwell.toml": "rules.god-module.min-lines = 20",
        "shop/__init__.py": "",
        "shop/tax.py": "RATE = 1",
        "shop/core/__init__.py": core,
        **{f"shop/user{n}.py": "from shop import core" for n in range(importers)},
        **{f"shop/idle{n}.py": "A = 1\n" * idle_lines for n in range(idle)},
    }


CASES = {
    "half": (package_with_core(TANGLE + LOGIC, idle=2), ["medium"]),
    "under half": (package_with_core(TANGLE + LOGIC, idle=3), []),
    "five": (package_with_core(TANGLE + LOGIC, importers=5, idle=2), ["high"]),
    "all": (package_with_core(TANGLE + LOGIC), ["high"]),
    "two": (package_with_core(TANGLE + LOGIC, importers=2), []),
    "leaf": (package_with_core(LOGIC), []),
    "a lower layer": (package_with_core(f"import shop.tax\n{LOGIC}"), []),
    "short": (package_with_core(TANGLE), []),
    "a small share": (package_with_core(TANGLE + LOGIC, idle=2, idle_lines=200), []),
    "only hints": (package_with_core(f"if TYPE_CHECKING:\n    import shop.user0\n{LOGIC}"), []),
    "kernel": (package_with_core(ONLY_TYPES), []),
}


@pytest.mark.parametrize(("files", "severities"), CASES.values(), ids=CASES)
def test_god_module(project, files, severities):
    findings = project.write(files).findings("--select", "god-module")
    expected = [("shop/core/__init__.py", severity) for severity in severities]
    assert [(finding["path"], finding["severity"]) for finding in findings] == expected


def test_the_graph_marks_a_lower_layer_all_the_same(project):
    project.write(package_with_core(f"import shop.tax\n{LOGIC}"))
    assert project.lintwell("graph", "--format=json").json["god_modules"] == ["shop.core"]
