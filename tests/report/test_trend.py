"""`lintwell trend`, which scores commits from a project's history."""

import pytest

from support import CYCLE, lines_of


def scored_commit(project, day, files):
    date = f"2024-{day}T12:00:00Z"
    project.write(files).commit(env={"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date})
    return project.report()["score"]


@pytest.fixture
def scores(project):
    start = {"shop/__init__.py": "", "shop/big.py": lines_of(510), "shop/old.py": lines_of(90, "o")}
    values = [scored_commit(project, "01-01", {**start, "shop/name.py": lines_of(30, "n")})]
    values.append(scored_commit(project, "02-01", {"shop/big.py": lines_of(600), **CYCLE}))
    project.git("mv", "shop/big.py", "shop/huge.py")
    project.git("mv", "shop/name.py", "shop/renamed.py")
    values.append(scored_commit(project, "03-01", {"shop/old.py": lines_of(40, "o")}))
    values.append(scored_commit(project, "04-01", {"shop/huge.py": lines_of(700)}))
    return values


def trend_json(project, *arguments):
    return project.lintwell("trend", "--format", "json", *arguments).json


def paths(rows):
    return [row["path"] for row in rows]


def test_each_sample_has_the_score_that_its_checkout_had(project, scores):
    project.write({"shop/huge.py": "uncommitted = 1"})
    status = project.git("status", "--porcelain")
    result = trend_json(project)
    assert [sample["score"] for sample in result["samples"]] == scores
    assert (result["verdict"], result["samples"][0]["date"]) == ("regressed", "2024-01-01")
    assert project.git("status", "--porcelain") == status
    assert trend_json(project) == trend_json(project, "--no-cache") == result


def test_growth_and_hotspots_follow_a_rename(project, scores):
    result = trend_json(project)
    assert result["growing"] == [{"path": "shop/huge.py", "before": 510, "after": 700}]
    assert paths(result["shrinking"]) == ["shop/old.py"]
    assert (paths(result["new"]), result["removed"]) == (["shop/cart.py", "shop/tax.py"], [])
    assert [(spot["path"], spot["changes"]) for spot in result["hotspots"]] == [("shop/huge.py", 2)]


@pytest.mark.parametrize(
    ("flags", "months"),
    [("--samples=2", "14"), ("--from=HEAD~1", "34"), ("--days=40", "234"), ("--from=HEAD", "4")],
)
@pytest.mark.slow
def test_the_span_can_be_chosen(project, scores, flags, months):
    assert "".join(sample["date"][6] for sample in trend_json(project, flags)["samples"]) == months


def test_the_current_configuration_applies_to_every_commit(project, scores):
    trend_json(project)
    project.configure("ignore = ['LW1']\nrules.module-size.limit = 800")
    assert {sample["score"] for sample in trend_json(project)["samples"]} == {100}


def test_the_chart_fits_a_terminal_and_goes_into_the_report(project, scores):
    lines = project.lintwell("trend").lines
    chart = [line for line in lines if "●" in line]
    assert len(chart) == 4
    assert chart[0].index("●") > chart[-1].index("●")
    assert max(map(len, lines)) <= 80
    assert set(chart) < set(project.lintwell("report", "--trend").lines)
    assert project.report("--trend")["trend"]["samples"] == trend_json(project)["samples"]
    assert "| 2024-04-01 |" in project.lintwell("report", "--trend", "--format=markdown").out


def test_commits_without_python_or_with_broken_files_are_marked(project):
    scored_commit(project, "01-01", {"README": "Soon."})
    assert trend_json(project)["verdict"] == "first_run"
    scored_commit(project, "02-01", {"a.py": "a = 1", "b.py": "print 'b'"})
    result = trend_json(project)
    assert [(s["score"], s["complete"]) for s in result["samples"]] == [(None, True), (100, False)]
    assert "could not be read" in result["notes"][0]


@pytest.mark.slow
def test_a_shallow_clone_says_so(project, scores, tmp_path):
    project.git("clone", "--depth=2", project.root.as_uri(), tmp_path / "shallow")
    result = trend_json(project, tmp_path / "shallow")
    assert (len(result["samples"]), "--unshallow" in result["notes"][0]) == (2, True)


def test_without_history_there_is_a_clear_error(project):
    assert "in no repository" in project.write(CYCLE).lintwell("trend").err
    project.git("init")
    run = project.lintwell("trend")
    assert (run.status, "has none" in run.err) == (2, True)


@pytest.mark.slow
def test_a_file_that_stops_parsing_is_no_improvement(project, scores):
    files = {"shop/huge.py": "def (", "shop/tax.py": "a = 1"}
    assert scored_commit(project, "05-01", files) > scores[0]
    result = trend_json(project)
    assert (result["verdict"], "shop/huge.py" in paths(result["shrinking"])) == ("regressed", False)
