"""Rules that another package adds are loaded and run, and their mistakes are reported."""

import re
import subprocess
import sys

import pytest

from support import REPOSITORY, text_findings

GUIDE = (REPOSITORY / "docs/own-rules.md").read_text("utf-8")
EXAMPLE_FILES = dict(re.findall(r"(?s)```\w+\n# (\S+)\n(.*?)```", GUIDE))
RULE_PAGE = EXAMPLE_FILES["shop_rules/naive_datetime.yaml"]
SHOP_SOURCE = """
    from datetime import UTC, datetime as clock

    def times():
        yield "é", clock.now(), clock.now(UTC)
        yield clock.now()  # lintwell: ignore[naive-datetime]

    def shadowed(clock):
        return clock.now()
"""


@pytest.mark.slow
def test_the_guides_example_runs_under_every_host_and_counts(project, tmp_path_factory):
    source, site = map(tmp_path_factory.mktemp, ("source", "site"))
    for name, text in EXAMPLE_FILES.items():
        (source / name).parent.mkdir(exist_ok=True)
        (source / name).write_text(text, "utf-8")
    subprocess.run([sys.executable, "-m", "pip", "install", "--target", site, source], check=True)
    project.requires(">=3.11").write({"shop.py": SHOP_SOURCE, "tests/test_shop.py": SHOP_SOURCE})
    assert project.report()["score"] == 100
    env = {"PYTHONPATH": str(site)}

    def lintwell(*arguments):
        return project.python("-m", "lintwell", *arguments, env=env)

    message = "`datetime.datetime.now()` gives a time with no zone"
    expected = [("shop.py", 4, 16, "LW901", message)]
    assert text_findings(lintwell("check")) == expected
    assert text_findings(project.flake8("shop.py", env=env)) == expected
    [item] = project.pylint("-f", "json", "shop.py", env=env).json
    assert (item["message-id"], item["symbol"]) == ("W7801", "lw-naive-datetime")
    assert (item["line"], item["column"], item["message"]) == (4, 15, message)
    assert lintwell("report", "--format", "json").json["score"] < 100


@pytest.fixture
def install(project, tmp_path_factory, monkeypatch):
    """A function that lays out an add-on as pip would, and puts it on `sys.path`."""
    site = tmp_path_factory.mktemp("site")

    def write(check, page=RULE_PAGE, entry="mine = mine:check"):
        info = site / "mine-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: my-rules\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[lintwell.rules]\n{entry}\n")
        (site / "mine.py").write_text(f"def check(module, options):\n    {check}\n")
        (site / "mine.yaml").write_text(page)
        monkeypatch.syspath_prepend(site)
        return site

    project.write({"shop.py": "x = 1\n"})
    yield write
    sys.modules.pop("mine", None)


def test_a_value_is_compared_with_the_configured_limit(project, install):
    page = RULE_PAGE + "  limit: {type: number, default: 9, help: The most.}\n"
    install("yield module.hit(1, module.name, value=len(module.text))", page)
    assert project.lintwell("check") == (0, "", "")
    project.configure("rules.mine.limit = 5")
    assert project.lintwell("check").lines == ["shop.py:1:1: LW901 shop (6 > 5)"]
    assert "a debt of 5 for each unit above the limit" in project.lintwell("explain", "mine").out


@pytest.mark.parametrize(
    ("check", "cause"),
    [
        ("print(1); 1 / 0", "mine:check, line 2, raised ZeroDivisionError"),
        ("yield 'text'", "gave 'text', not a result"),
        ("yield module.hit(99, 'text')", "`at` must be a line of the file"),
        ("raise SystemExit", "raised SystemExit"),
        ("return (", "raised SyntaxError"),
    ],
)
def test_a_failing_check_is_a_finding(project, install, check, cause):
    install(check)
    [finding] = project.findings()
    assert finding["code"] == "LW002"
    assert cause in finding["message"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"page": RULE_PAGE.replace("LW901", "LW101")}, "code: expected one from LW900 to LW999"),
        ({"page": RULE_PAGE.replace("weight", "wieght")}, "did you mean 'weight'?"),
        ({"page": RULE_PAGE.replace("category: modernity", "")}, "mine.yaml: it lacks category"),
        ({"page": RULE_PAGE + "kind: defects"}, "did you mean 'defect'?"),
        ({"page": "code: ["}, "it is not valid YAML"),
        ({"entry": "import-cycle = mine:check"}, "is that of import-cycle (LW102)"),
        ({"entry": "mine = mine:check\nyours = mine:check"}, "is that of mine (LW901)"),
        ({"entry": "mine = gone:check"}, "there is no module gone"),
    ],
)
def test_a_wrong_page_is_an_error_that_names_its_package(project, install, changes, cause):
    install("return []", **changes)
    status, _, error = project.lintwell("check")
    assert status == 2
    assert "of the package my-rules" in error
    assert cause in error


@pytest.mark.slow
def test_a_wrong_page_does_not_stop_pylint_loading(project, install):
    run = project.pylint("shop.py", env={"PYTHONPATH": str(install("return []", "[]"))})
    assert "lw-invalid-config" in run.out


def test_the_checked_project_brings_no_rules(project, install):
    site = install("raise SystemExit")
    assert project.python("-m", "lintwell", "check", cwd=site) == (0, "", "")


@pytest.mark.parametrize(
    ("line", "kind", "status"), [("", "advice", 0), ("kind: defect", "defect", 1)]
)
def test_a_page_can_say_that_its_findings_are_defects(project, install, line, kind, status):
    install("yield module.hit(1, 'Wrong')", RULE_PAGE + line)
    assert [finding["kind"] for finding in project.findings()] == [kind]
    assert project.lintwell("check", "--fail-on", "defect").status == status
