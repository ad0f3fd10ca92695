"""The advice in a report: its order, and that following it raises the score as promised."""

import pytest

from lintwell.core.catalogue import Catalogue
from support import CYCLE, lines_of

SCORED_RULES = [rule for rule in Catalogue().rules.values() if rule.category and rule.bad]
PADDED_LINE_COUNT = 300


def padded_report(project, *arguments):
    """Return the report, after padding the project to `PADDED_LINE_COUNT` source lines."""
    filler = {"setup.py": "if __name__ == '__main__':\n    pass\n"}
    lines = sum(band["sloc"] for band in project.write(filler).report(*arguments)["size_bands"])
    project.write({"setup.py": filler["setup.py"] + lines_of(PADDED_LINE_COUNT - lines)})
    return project.report(*arguments)


@pytest.mark.parametrize("rule", SCORED_RULES, ids=lambda rule: rule.name)
@pytest.mark.slow
def test_making_the_fix_brings_the_promised_gain(project, rule):
    def report_of(example):
        for path in list(project.root.rglob("*.py")):
            path.unlink()
        accepted = f"per-file-ignores = {{ 'setup.py' = ['{rule.name}'] }}\n"
        project.write(example).configure(accepted + example.get("lintwell.toml", ""))
        return padded_report(project, "--select", rule.name)

    before, after = report_of(rule.bad), report_of(rule.good)
    (advice,) = before["recommendations"]
    assert advice["gain"] > 0
    assert after["score"] - before["score"] == pytest.approx(advice["gain"])
    assert after["recommendations"] == []
    assert advice["evidence"][0]["path"] == advice["path"] in rule.bad


def test_one_edit_is_promised_the_crash_and_the_cycles_that_it_undoes(project):
    cart = "from shop.tax.rates import RATE\nLIMIT = 1\ndef total():\n    return RATE\n"
    project.write(
        {
            "shop/__init__.py": "",
            "shop/cart/__init__.py": cart,
            "shop/tax/__init__.py": "",
            "shop/tax/rates.py": "from shop.cart import LIMIT\nRATE = LIMIT\n",
        }
    )
    before = padded_report(project)
    advice = before["recommendations"][0]
    assert (advice["path"], advice["line"]) == ("shop/cart/__init__.py", 1)
    assert {"import-crash", "import-cycle"} <= set(advice["rules"])
    fixed = "LIMIT = 1\ndef total():\n    from shop.tax.rates import RATE\n    return RATE\n"
    after = padded_report(project.write({"shop/cart/__init__.py": fixed}))
    assert after["score"] - before["score"] >= advice["gain"] - 1e-9
    assert not {"import-crash", "import-cycle"} & {f["rule"] for f in after["findings"]}


def test_splitting_along_the_proposed_groups_brings_the_gain(project):
    def chain(name):
        steps = (f"def {name}_{n}():\n    return {name}_{n - 1}()\n" for n in range(1, 20))
        return f"def {name}_0():\n    return 0\n" + "".join(steps)

    project.configure(
        "select = ['LW301']\nrules.LW301.limit = 50\nper-file-ignores.'setup.py' = 'LW3'"
    )
    before = padded_report(project.write({"shop.py": chain("tax") + chain("cart")}))
    (advice,) = before["recommendations"]
    assert sorted(step.split()[0] for step in advice["steps"]) == ["`cart`", "`tax`"]
    (project.root / "shop.py").unlink()
    after = padded_report(project.write({"tax.py": chain("tax"), "cart.py": chain("cart")}))
    assert after["score"] - before["score"] == pytest.approx(advice["gain"])


def test_crashes_come_first_and_then_gain_for_effort(project):
    crash = {"a.py": "from b import B\nA = 1", "b.py": "from a import A\nB = 1"}
    sizes = {f"shop/big{n}.py": lines_of(n) for n in (520, 900, 4000)}
    old = {"shop/old.py": "from typing import List\nnames: List[str]"}
    project.requires(">=3.10").write({**CYCLE, **crash, **sizes, **old})
    first, *rest = project.report()["recommendations"]
    assert "import-crash" in first["rules"]
    worth = [item["gain"] / item["minutes"] for item in rest]
    assert worth == sorted(worth, reverse=True)
    assert {item["effort"] for item in rest} == {"small", "medium"}


def test_one_file_gets_one_piece_of_advice_for_all_its_imports_of_tests(project):
    tests = {f"tests/test_{name}.py": "def test(): ..." for name in "ab"}
    project.write({**tests, "shop.py": "import tests.test_a\nimport tests.test_b"})
    (advice,) = project.report()["recommendations"]
    assert [item["line"] for item in advice["evidence"]] == [1, 2]
