"""What `check --staged` prints, and what makes it fail."""

import pytest

from support import CYCLE, lines_of

CHAIN = {
    "shop/__init__.py": "",
    **{f"shop/m{n}.py": f"from shop.m{n + 1} import A" for n in range(5)},
    "shop/m5.py": "A = 1",
}


def stage(project, before, after):
    project.write(before).commit().write(after).git("add", "--all")
    return project


@pytest.mark.parametrize(
    ("setting", "flags", "status"),
    [
        ("", [], 1),
        ("fail-on = 'defect'", [], 0),
        ("", ["--fail-on=defect"], 0),
        ("fail-on = 'defect'", ["--fail-on=low"], 1),
    ],
)
def test_advice_is_shown_and_fails_only_without_the_setting(project, setting, flags, status):
    stage(project.configure(setting), {"a.py": "a = 1"}, {"a.py": lines_of(600)})
    run = project.lintwell("check", "--staged", *flags)
    assert run.status == status
    assert "LW301" in run.out
    assert run.out.endswith("[advice]\n") == (status == 0)


def test_a_crash_is_told_once_on_the_line_that_was_written(project):
    change = {"a.py": lines_of(600), "shop/m5.py": "# A note.\nfrom shop.m0 import A as B\nA = 1"}
    run = stage(project, CHAIN, change).lintwell("check", "--staged", "--fail-on=defect")
    crash, advice = run.lines
    assert run.status == 1
    assert crash.startswith("shop/m5.py:2:1: LW101 ")
    assert crash.endswith("(11 more findings in 5 files follow from this)")
    assert advice.startswith("a.py:1:1: LW301")
    assert "`lintwell explain LW101`" in run.err.splitlines()[-1]
    assert len(project.findings("--staged")) == 13


def test_the_users_of_a_deleted_name_are_one_entry(project):
    users = dict.fromkeys(["shop/a.py", "shop/b.py"], "from shop.m5 import A")
    stage(
        project, {"shop/__init__.py": "", "shop/m5.py": "A = 1", **users}, {"shop/m5.py": "B = 1"}
    )
    [line] = project.lintwell("check", "--staged").lines
    assert line.startswith("shop/a.py:1:1: LW112")
    assert line.endswith("(also at shop/b.py:1)")


def test_two_causes_are_two_entries(project):
    other = {"a.py": "import b", "b.py": "import a"}
    lines = (
        stage(project, {"c.py": "c = 1"}, {**CYCLE, **other}).lintwell("check", "--staged").lines
    )
    assert [line.partition(":")[0] for line in lines] == ["a.py", "shop/cart.py"]


def test_the_summary_starts_with_the_change_and_folds_the_rest(project):
    before = {**CYCLE, "shop/tax.py": "a = 1", "shop/old.py": lines_of(600)}
    stage(project, before, {**CYCLE, "shop/old.py": "a = 1"})
    summary = project.lintwell("report", "--staged", "--format=markdown").out
    shown = summary.partition("<details>")[0]
    assert [line for line in shown.splitlines() if line.startswith("#")] == [
        "## lintwell fails: 2 new findings",
        "### What it broke",
        "### What it fixed",
        "### New imports between stages",
    ]
    assert "- `shop.tax` now imports `shop.cart`" in shown


def test_two_crashes_between_the_same_packages_are_two_entries(project):
    before = dict.fromkeys([f"shop/{name}__init__.py" for name in ("", "api/", "core/")], "")
    before |= {f"shop/api/{n}.py": f"from shop.core.{n} import A\nB = 1" for n in "jk"}
    before |= {f"shop/core/{n}.py": "A = 1" for n in "jk"}
    after = {f"shop/core/{n}.py": f"from shop.api.{n} import B\nA = 1" for n in "jk"}
    lines = stage(project, before, after).lintwell("check", "--staged").lines
    crashes = [line.partition(":")[0] for line in lines if "LW101" in line]
    assert crashes == ["shop/core/j.py", "shop/core/k.py"]


@pytest.mark.parametrize(("before", "status"), [(CYCLE, 0), ({**CYCLE, "shop/tax.py": ""}, 1)])
def test_only_a_new_cycle_is_a_defect(project, before, status):
    after = {"shop/tax.py": "import shop.cart, shop.vat", "shop/vat.py": "import shop.cart"}
    run = stage(project, before, after).lintwell("check", "--staged", "--fail-on=defect")
    assert (run.status, "LW102" in run.out) == (status, True)


def test_the_copies_in_a_new_file_are_one_entry(project):
    def work(name, call):
        steps = f"    for a in b:\n        if a > 1:\n            a = {call}\n    print(a, b)\n"
        return f"def {name}(a, b):\n{steps * 3}"

    source = work("pay", "b.pay(a) + a") + "A = 1\n" + work("ship", "[a, b[a], -a]")
    change = {"b.py": source.replace("A = 1", "class B: ...")}
    run = stage(project, {"a.py": source}, change).lintwell("check", "--staged", "--select=LW308")
    (entry,) = run.lines
    assert entry.startswith("b.py:1:1: LW308")
    assert entry.endswith("(1 more copy in this file)")


LATENT_CRASH = {
    "shop/__init__.py": "",
    "shop/cart.py": "import shop.tax\nLIMIT = 1",
    "shop/tax.py": "from shop.cart import LIMIT",
    "shop/web.py": "import os",
}


@pytest.mark.parametrize("has_baseline", [False, True])
@pytest.mark.parametrize(("path", "status"), [("shop/web.py", 1), ("shop/new.py", 0)])
def test_an_old_crash_that_stops_a_module_which_worked(project, path, status, has_baseline):
    if has_baseline:
        project.write(LATENT_CRASH).lintwell("baseline")
    stage(project, LATENT_CRASH, {path: "import shop.cart"})
    run = project.lintwell("check", "--staged", "--fail-on=defect")
    assert (run.status, "that now stops shop.web too" in run.out) == (status, bool(status))
