"""What users stored with a release opens whole in every later one.

Baseline format 1: 53cd812. Saved report format 1: 53cd812.
"""

import json

import pytest

from promises import sample, surface
from support import lines_of

BASELINE = ".lintwell-baseline.json"


@pytest.fixture(params=surface.releases())
def release(request):
    return request.param


@pytest.fixture
def baseline(project, release):
    content = surface.stored(release, "baseline.json")
    project.write({**sample.FILES, BASELINE: content})
    return json.loads(content)


@pytest.fixture
def report(project, release):
    content = surface.stored(release, "report.json")
    project.write({**sample.FILES, "../saved.json": content})
    return json.loads(content)


def places(findings):
    return sorted((finding["path"], finding["rule"]) for finding in findings)


NEW = [("shop/mail.py", "import-cycle"), ("shop/user.py", "import-cycle")]


def test_check_is_silent_with_the_baseline(project, baseline):
    run = project.lintwell("check")
    assert (run.status, run.out) == (0, "")
    assert set(places(baseline["findings"])) <= set(places(project.findings("--no-baseline")))


def test_check_reports_what_the_baseline_lacks(project, baseline):
    run = project.write(sample.NEW_CYCLE).lintwell("check", "--format=json")
    assert (run.status, places(run.json["findings"])) == (1, NEW)


def test_check_reports_what_has_outgrown_the_baseline(project, baseline):
    project.write({"shop/rates.py": lines_of(900)})
    assert places(project.findings()) == [("shop/rates.py", "module-size")]


def test_pruning_the_baseline_loses_no_entry(project, baseline):
    assert project.lintwell("baseline", "--prune").status == 0
    pruned = json.loads((project.root / BASELINE).read_text("utf-8"))
    assert places(pruned["findings"]) == places(baseline["findings"]) != []
    for entry in baseline["findings"]:
        assert any(entry.items() <= kept.items() for kept in pruned["findings"]), entry
    assert set(baseline["rules"]) <= set(pruned["rules"])
    assert project.findings() == []


def test_comparing_with_the_report_finds_nothing_new_or_fixed(project, report):
    compared = project.report("--compare", "../saved.json")["compare"]
    assert (compared["new"], compared["fixed"], compared["score"]) == ([], [], report["score"])


def test_comparing_with_the_report_finds_a_change(project, report):
    project.write({**sample.NEW_CYCLE, "shop/rates.py": lines_of(10)})
    compared = project.report("--compare", "../saved.json")["compare"]
    assert places(compared["new"]) == NEW
    assert places(compared["fixed"]) == [("shop/rates.py", "module-size")]


def test_portfolio_reads_the_report(project, report, release):
    [row] = project.lintwell("portfolio", "--format=json", "../saved.json").json["repositories"]
    assert (row["score"], row["light"]) == (report["score"], report["light"])
    assert sum(row["findings"].values()) == len(report["findings"])
    read_by_the_release = json.loads(surface.stored(release, "portfolio.json"))
    assert row["sloc"] == read_by_the_release["repositories"][0]["sloc"] > 0
