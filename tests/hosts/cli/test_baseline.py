import json

import pytest

from support import CYCLE, lines_of, pylint_findings, text_findings

NAME = ".lintwell-baseline.json"


@pytest.fixture
def shop(project):
    project.write({**CYCLE, "shop/big.py": lines_of(700)})
    assert project.lintwell("baseline").out == f"{NAME} has 3 findings.\n"
    return project


def saved(project):
    return json.loads((project.root / NAME).read_text("utf-8"))


def test_the_file_is_sorted_with_a_finding_on_each_line(shop):
    lines = [
        line for line in (shop.root / NAME).read_text("utf-8").splitlines() if '"path"' in line
    ]
    assert [json.loads(line.rstrip(",")) for line in sorted(lines)] == saved(shop)["findings"]
    assert (saved(shop)["format"], len(lines)) == (1, 3)
    assert [path.name for path in shop.root.glob("*.tmp")] == []


def test_format_1_is_read(project):
    document = """{
      "format": 1,
      "rules": ["module-size", "a-rule-of-another-release"],
      "findings": [
        {"path": "old.py", "rule": "module-size", "symbol": "old", "value": 700, "hint": "x0 x1"},
        {"path": "a.py", "rule": "a-rule-of-another-release"}
      ]
    }"""
    project.write(
        {NAME: document.replace("\n", "\r\n").encode("utf-8-sig"), "big.py": lines_of(700)}
    )
    assert (project.findings(), len(project.findings("--no-baseline"))) == ([], 1)


@pytest.mark.slow
def test_every_host_honours_it(shop, catalogue):
    shop.write({"shop/new.py": "import shop.cart", "shop/tax.py": "import shop.cart, shop.new"})
    ours = text_findings(shop.lintwell("check"))
    assert [(path, code) for path, _, _, code, _ in ours] == [("shop/new.py", "LW102")]
    assert text_findings(shop.flake8("shop")) == ours
    assert pylint_findings(shop.pylint("-f", "json", "shop"), catalogue) == ours


def test_its_findings_still_count_in_the_report_and_the_summary(shop):
    report = shop.report()
    assert (report["score"], report["findings"]) == (shop.report("--no-baseline")["score"], [])
    assert len(report["old"]) == 3
    assert "In the baseline: 3; new: 0" in shop.lintwell("report").out
    summary = shop.write({"saved.out": ""}).lintwell("summarize", "--format=json", "saved.out").json
    assert (summary["score"], summary["complete"]) == (report["score"], True)


@pytest.mark.parametrize(("lines", "kept"), [(600, 600), (900, 700)])
def test_prune_drops_and_lowers_and_never_adds(shop, lines, kept):
    (shop.root / "shop/big.py").unlink()
    shop.write({"shop/tax.py": lines_of(600, "y"), "shop/moved.py": lines_of(lines)})
    assert shop.lintwell("baseline", "--prune").status == 0
    assert [(f["path"], f["value"]) for f in saved(shop)["findings"]] == [("shop/moved.py", kept)]


def test_prune_loses_nothing_that_it_could_not_check(shop):
    before = saved(shop)
    assert shop.lintwell("baseline", "--prune", "--ignore", "import-cycle").status == 0
    run = shop.write({"shop/tax.py": "= 1"}).lintwell("baseline", "--prune")
    assert (run.status, "shop/tax.py cannot be read" in run.err, saved(shop)) == (2, True, before)


def test_a_rule_that_it_does_not_cover_waits_to_be_adopted(shop):
    shop.write({"shop/a.py": "def add(cart=[]): ..."})
    assert "is switched off" in shop.lintwell("baseline", "--add", "code-smell").err
    run = shop.configure("extend-select = ['code-smell']").lintwell("check")
    assert (run.status, "lintwell baseline --add code-smell" in run.err) == (0, True)
    shop.write({"shop/long.py": lines_of(600, "y")}).lintwell("baseline", "--add", "code-smell")
    run = shop.write({"shop/b.py": "def put(box={}): ..."}).lintwell("check")
    assert ([line.split()[1] for line in run.lines], run.err) == (["LW405", "LW301"], "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "rules": [', "is damaged"),
        ("", "is damaged"),
        ("{\n<<<<<<< HEAD\n", "merge conflict"),
        ('{"format": 1, "rules": [], "findings": [{"path": 1}]}', "is not a finding"),
        ('{"format": 2}', "needs a newer lintwell"),
    ],
)
def test_one_that_cannot_be_read_is_an_error_and_stays(shop, text, cause):
    shop.write({NAME: text.encode()})
    for command in ("check", "report", "baseline", "baseline --prune"):
        run = shop.lintwell(*command.split())
        assert (run.status, cause in run.err) == (2, True)
    assert (shop.root / NAME).read_text("utf-8") == text
