"""`lintwell portfolio`, which lists many repositories, the worst first."""

import re

import pytest
import yaml

from support import CYCLE, REPOSITORY, lines_of


def rows_of(project, *arguments):
    rows = project.lintwell("portfolio", "--format=json", *arguments).json["repositories"]
    return {row["name"]: row for row in rows}


def signals(rows):
    return [(name, row["signal"]) for name, row in rows.items()]


@pytest.mark.slow
def test_a_folder_of_repositories_of_which_one_is_broken(project):
    repositories = {
        "clean": {"a.py": "a = 1"},
        "crashing": {"shop/__init__.py": "a = b", "shop/plain.py": lines_of(400)},
        "severe": {f"m{n}.py": lines_of(400 if n else 1001) for n in range(9)},
        "broken": {"a.py": "a = 1", "lintwell.toml": "selct = []"},
        "site": {"index.js": ""},
    }
    for name, files in repositories.items():
        project.write({f"{name}/{path}": text for path, text in files.items()})
        project.git("init", name)
    rows = rows_of(project)
    assert signals(rows) == [
        ("crashing", "red"),
        ("broken", "grey"),
        ("site", "grey"),
        ("severe", "green"),
        ("clean", "green"),
    ]
    assert rows["severe"]["reason"] == "1 high finding"
    assert rows["crashing"]["reason"] == "shop cannot be imported, 1 import crash, 1 high finding"
    assert "unknown key 'selct'" in rows["broken"]["reason"]
    for name in ("crashing", "severe"):
        report = project.report(name)
        assert (rows[name]["score"], rows[name]["signal"]) == (report["score"], report["light"])


def test_saved_reports_as_ci_unpacks_them(project):
    saved = project.write(CYCLE).lintwell("report", "--format=json").out
    files = {
        "shop/report.json": saved,
        "failed/report.json": "",
        "lost/log.txt": "",
        "b.json": saved,
    }
    project.write({f"artifacts/{path}": text for path, text in files.items()})
    expected = [("b", "yellow"), ("shop", "yellow"), ("failed", "grey"), ("lost", "grey")]
    assert signals(rows_of(project, "artifacts")) == expected
    lines = project.lintwell("portfolio", "artifacts").lines
    assert lines[0] == "4 repositories: 2 yellow, 2 grey"
    assert max(map(len, lines)) <= 80
    assert signals(rows_of(project, "artifacts/b.json", "gone.json")) == [
        expected[0],
        ("gone", "grey"),
    ]


def test_a_baseline_hides_nothing_from_it(project):
    project.write(CYCLE).lintwell("baseline")
    project.lintwell("report", "--format=json", "-o", "shop.json")
    assert rows_of(project, "shop.json")["shop"]["findings"]["medium"] == 2


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [([], "inside a repository"), (["gone"], "no such file"), (["empty"], "holds no repository")],
)
def test_what_it_refuses(project, arguments, complaint):
    project.git("init")
    (project.root / "empty").mkdir()
    run = project.lintwell("portfolio", *arguments)
    assert (run.status, complaint in run.err) == (2, True)


@pytest.mark.slow
def test_the_documented_workflow_for_a_fleet_is_valid(project):
    page = (REPOSITORY / "docs/portfolio.md").read_text("utf-8")
    workflow = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]
    project.write({"fleet.yml": workflow})
    run = project.python("-m", "check_jsonschema", "--builtin-schema=github-workflows", "fleet.yml")
    assert run.status == 0, run.out
    assert yaml.safe_load(workflow)["jobs"]["report"]["strategy"]["fail-fast"] is False


@pytest.mark.slow
def test_a_repository_with_a_clone_inside_and_other_tools_files(project):
    project.write({"shop/a.py": "a = 1", "shop/vendored/b.py": "b = 1", "renovate.json": "{}"})
    project.write({"plain/src/acme/a.py": "a = 1", "pyproject.toml": ""})
    for name in ("shop", "shop/vendored"):
        project.git("init", name)
    assert (list(rows_of(project, ".")), list(rows_of(project, "shop"))) == (
        ["plain", "shop"],
        ["shop"],
    )
