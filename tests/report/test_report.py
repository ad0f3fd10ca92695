"""`lintwell report`: its score, its exit status and its text in a terminal."""

import os
import subprocess
import sys

import pytest

from lintwell.core.model.score import shown_score
from support import CYCLE, lines_of


@pytest.fixture
def shop(project):
    return project.requires(">=3.10").write({**CYCLE, "shop/big.py": lines_of(998)})


def categories_by_name(report):
    return {category["name"]: category for category in report["scorecards"][0]["categories"]}


def test_the_score_follows_the_formula(shop, catalogue):
    model = catalogue.table("scores/python")
    report = shop.report("--select", "import-cycle,module-size,deprecated-type")
    debts = {
        "architecture": model["weights"]["import-cycle"],  # One import has to be cut.
        "size": 498 * model["weights"]["module-size"],
        "modernity": 0,
    }
    scores = {
        name: 100 * 2 ** (-debt / (model["categories"][name]["half-life"] * 1000))
        for name, debt in debts.items()
    }
    measured = {name: c["score"] for name, c in categories_by_name(report).items() if c["score"]}
    assert measured == pytest.approx(scores)
    mean = (30 * scores["architecture"] + 20 * scores["size"] + 10 * 100) / 60
    assert report["score"] == pytest.approx(mean)
    assert "cognitive-complexity" in report["switched_off"]


def test_weights_are_normalized(shop):
    weights = categories_by_name(shop.configure("weights = { architecture = 130 }").report())
    assert (weights["architecture"]["weight"], weights["size"]["weight"]) == (65, 10)


def test_tests_are_checked_but_not_scored(shop):
    before = shop.report()
    after = shop.write(
        {"tests/a.py": "import b\n" + lines_of(900), "tests/b.py": "import a"}
    ).report()
    assert len(after["findings"]) == len(before["findings"]) + 2
    assert (after["score"], after["unscored"]) == (before["score"], {"test": 2})


def test_comments_and_docstrings_do_not_move_the_score(shop):
    before = shop.report()["score"]
    shop.write({"shop/big.py": '"""Notes.\n\nMore.\n"""\n' + "# note\n" * 99 + lines_of(998)})
    assert shop.report()["score"] == before


def test_a_gain_is_what_the_score_rises_by(shop):
    before = shop.report()
    (cut,) = [item for item in before["recommendations"] if item["rules"] == ["import-cycle"]]
    after = shop.write({cut["path"]: "import os"}).report()
    assert after["score"] - before["score"] == pytest.approx(cut["gain"])


def test_an_incomplete_run_is_never_green_and_fails_any_gate(project):
    project.write({"shop.py": "a = 1"})
    assert (project.report()["score"], project.report()["light"]) == (100, "green")
    report = project.write({"draft.py": "a = = 1"}).report()
    assert (report["light"], report["recommendations"][0]["path"]) == ("yellow", "draft.py")
    assert project.lintwell("report").status == 0
    assert project.lintwell("report", "--fail-under", "0").status == 1


def test_fail_under(shop):
    score = shop.report()["score"]
    assert shop.lintwell("report", "--fail-under", int(score)).status == 0
    assert shop.lintwell("report", "--fail-under", int(score) + 1).status == 1


def test_with_no_python_there_is_no_score(project):
    report = project.write({"app.js": "", "notes.ipynb": ""}).report()
    assert (report["score"], report["light"], report["scorecards"]) == (None, None, [])
    assert report["not_measured"] == ["1 JavaScript file"]
    assert "no score" in project.lintwell("report").out


def test_a_part_of_the_project_is_scored_on_its_own(shop):
    report = shop.write({"clean/__init__.py": "a = 1"}).report("clean")
    assert (report["score"], [stage["name"] for stage in report["stages"]]) == (100, ["clean"])


@pytest.mark.slow
def test_the_text_fits_a_screen_in_a_pipe(shop):
    shop.write({f"shop/part{n}/{'long_' * 6}name.py": lines_of(600) for n in range(12)})
    lines = shop.lintwell("report").lines
    assert len(lines) <= 40
    assert [line for line in lines if len(line) > 80] == []
    assert not any("\x1b" in line for line in lines)
    assert [line[:2] for line in lines if line[1:2] == "."] == ["1.", "2.", "3.", "4.", "5."]
    assert lines[3].startswith("Fix first")
    assert any(line[3:].startswith("Split shop/big.py:1 into") for line in lines)
    assert len(shop.lintwell("report", "--full").lines) > len(lines)


def test_the_report_can_be_saved(shop):
    assert shop.lintwell("report", "-o", "saved.txt") == (0, "", "")
    assert (shop.root / "saved.txt").read_text("utf-8") == shop.lintwell("report").out


@pytest.mark.slow
def test_bars_fall_back_to_ascii(shop):
    run = shop.python("-m", "lintwell", "report", env={"PYTHONIOENCODING": "cp1252"})
    assert run.out.isascii()
    assert "#" * 20 in run.out


@pytest.mark.parametrize(("score", "shown"), [(55.5, "56"), (79.96, "79.9"), (80.0, "80")])
def test_rounding_never_changes_the_light(score, shown):
    assert shown_score(score) == shown


def run_on_a_terminal(project, **environment):
    pty = pytest.importorskip("pty")
    script = (
        "import lintwell.core.command.progress as p, lintwell.cli.main as m;"
        "p._PATIENCE_SECONDS = 0; m.main(['report', '--no-cache'])"
    )
    master, child = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", **environment}
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=child, stderr=child, env=environment
    ):
        os.close(child)
        seen = b""
        while b"Fix first" not in seen:
            seen += os.read(master, 4096)
    os.close(master)
    return seen.decode(errors="replace")


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar_and_colour_unless_it_declines(shop):
    shown = run_on_a_terminal(shop)
    assert "Reading files" in shown
    assert "\x1b[32m" in shown
    assert "\x1b[32m" not in run_on_a_terminal(shop, NO_COLOR="1")
