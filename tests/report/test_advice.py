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
    assert sorted(step.split()[0] for step in advice["steps"]) == ["`cart_0`", "`tax_0`"]
    assert advice["title"] == "Split shop.py into `tax_0` and `cart_0`"
    (project.root / "shop.py").unlink()
    after = padded_report(project.write({"tax.py": chain("tax"), "cart.py": chain("cart")}))
    assert after["score"] - before["score"] == pytest.approx(advice["gain"])


def branchy(name, count):
    branches = "".join(f"    if a == {n}:\n        return {n}\n" for n in range(count))
    return f"def {name}(a):\n{branches}"


def test_defects_come_first_then_hotspots_and_then_the_worst_of_the_rest(project):
    defects = {"a.py": "import b\nA = b.B", "b.py": "C = 1", **CYCLE}
    old = {"shop/old.py": "from typing import List\nnames: List[str]"}
    counts = {"calm": 90, "busy": 40, "mild": 17}
    sources = {f"shop/{name}.py": branchy(name, count) for name, count in counts.items()}
    project.requires(">=3.10").write({**defects, **old, **sources}).commit()
    for number in range(4):
        edited = ("shop/busy.py", "shop/mild.py")
        project.write({path: f"{sources[path]}# {number}\n" for path in edited}).commit()
    advice = project.report("--ignore", "duplicate-code")["recommendations"]
    assert [(item["path"], item["reason"]) for item in advice if item["path"] != "shop/old.py"] == [
        ("a.py", "fails on import"),
        ("shop/tax.py", "a defect (import-cycle)"),
        ("shop/busy.py", "changed in 4 commits this year"),
        ("shop/calm.py", "high severity"),
        ("shop/mild.py", "medium severity, changed in 4 commits this year"),
    ]
    assert advice[2]["title"] == "Simplify `busy` in shop/busy.py"
    assert all(item["path"] in item["title"] for item in advice)


def test_the_short_list_is_not_all_about_one_file(project):
    busy = "".join(branchy(f"step{n}", 60 + n) for n in range(5))
    project.write({"busy.py": busy, "other.py": branchy("total", 50)})
    text = project.lintwell("report", "--ignore", "duplicate-code").out
    assert "Simplify `total` in other.py:1" in text


def test_chores_and_mere_length_come_after_tangled_code(project):
    files = {f"shop/m{n}.py": branchy("total", 90) for n in range(5)}
    files["shop/old.py"] = "from typing import List\nnames: List[str]"
    files["shop/flags.py"] = "def parser(add):\n" + "    add()\n" * 400
    text = project.requires(">=3.10").write(files).lintwell("report", "--ignore=LW308").out
    assert text.count("Simplify `total`") == 5


def test_edits_stay_with_a_file_whose_name_another_had_before(project):
    project.write({"api.py": branchy("old", 40)}).commit().git("mv", "api.py", "legacy.py")
    project.commit()
    for number in range(4):
        project.write({"api.py": f"{branchy('new', 40)}# {number}"}).commit()
    advice = project.report("--select", "cognitive-complexity")["recommendations"]
    assert [(item["path"], item["reason"]) for item in advice] == [
        ("api.py", "changed in 3 commits this year"),
        ("legacy.py", "high severity"),
    ]


def test_edits_count_for_a_year_and_through_a_rename(project, monkeypatch):
    for number, year in enumerate((2020, 2021, 2022, 2024, 2024)):
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"{year}-06-01T12:00:0{number}Z")
        project.write({"cart.py": f"{branchy('total', 40)}# {number}"}).commit()
    project.git("mv", "cart.py", "basket.py")
    (advice,) = project.commit().report()["recommendations"]
    assert advice["reason"].endswith("changed in 2 commits this year")


def test_two_crashes_with_one_remedy_are_one_item(project):
    user = "from shop.cart import LIMIT\nMOST = LIMIT"
    files = {"shop/__init__.py": "", "shop/tax.py": user, "shop/gift.py": user}
    cart = "import shop.tax\nimport shop.gift\nLIMIT = 1"
    report = project.write({**files, "shop/cart.py": cart}).report("--select", "import-crash")
    assert len(report["crashes"]) == 2
    (advice,) = report["recommendations"]
    assert "move line 3 above line 1" in advice["title"]


def test_the_same_line_to_write_in_two_files_is_one_item(project):
    base = "from json import loads\nfrom shop.tax import TAX\nfrom shop.till import TILL"
    files = {"shop/__init__.py": "", "shop/base.py": base}
    for name in ("tax", "till"):
        files[f"shop/{name}.py"] = f"from shop.base import loads\n{name.upper()} = loads('1')"
    (advice,) = project.write(files).report("--select", "import-crash")["recommendations"]
    where, remedy = "shop/tax.py and shop/till.py", "write `from json import loads` instead"
    assert advice["title"] == f"Fix the import crash in {where}: {remedy}"


def test_the_libraries_that_one_list_lacks_are_one_item(project):
    manifest = '[project]\nname = "shop"\ndependencies = []'
    files = {"shop/__init__.py": "import httpx", "shop/cart.py": "import arrow"}
    (advice,) = project.write({"pyproject.toml": manifest, **files}).report()["recommendations"]
    assert advice["title"] == "Declare `httpx` and `arrow` in pyproject.toml"


def test_a_wide_cycle_costs_as_much_as_a_narrow_one_with_the_same_cut(project):
    def score_with_users(count):
        files = {f"shop/user{n}.py": "A = 1" for n in range(40)}
        files |= {f"shop/user{n}.py": "import shop.base" for n in range(count)}
        files["shop/api.py"] = "\n".join(f"import shop.user{n}" for n in range(40))
        files |= {"shop/__init__.py": "", "shop/base.py": "import shop.api"}
        return project.write(files).report("--select", "import-cycle")["score"]

    assert score_with_users(40) == score_with_users(1) < 100


def test_a_deprecated_name_is_charged_once_in_a_file(project):
    def score_with_uses(count):
        lines = [f"a{n}: {'List' if n < count else 'list'}[int] = []" for n in range(59)]
        project.requires(">=3.10").write(
            {"shop.py": "\n".join(["from typing import List", *lines])}
        )
        return project.report()["score"]

    assert score_with_uses(59) == pytest.approx(score_with_uses(1))
    assert score_with_uses(1) < 100


def test_one_file_gets_one_piece_of_advice_for_all_its_imports_of_tests(project):
    tests = {f"tests/test_{name}.py": "def test(): ..." for name in "ab"}
    project.write({**tests, "shop.py": "import tests.test_a\nimport tests.test_b"})
    (advice,) = project.report()["recommendations"]
    assert [item["line"] for item in advice["evidence"]] == [1, 2]
