"""`lintwell report --compare`, which says what has changed since a saved report."""

import json
from pathlib import Path

import pytest

from support import CYCLE, lines_of

NO_STAMP_JSON = Path(__file__).parent / "saved/report-without-stamp.json"


@pytest.fixture
def shop(project):
    project.configure("").write({**CYCLE, "shop/big.py": lines_of(600), "README.md": ""})
    project.lintwell("report", "--format=json", "-o", "old.json")
    return project


def progress_of(project, *arguments):
    return project.report("--compare", "old.json", *arguments)["compare"]


@pytest.mark.parametrize(
    ("edit", "verdict", "new", "fixed"),
    [
        ({"shop/tax.py": "# A comment.\nimport shop.cart"}, "unchanged", 0, 0),
        ({"shop/tax.py": "import os"}, "improved", 0, 2),
        ({"shop/more.py": lines_of(3000, "y")}, "regressed", 1, 0),
        ({"shop/big.py": "broken = = 1", "shop/tax.py": "import os"}, "regressed", 1, 2),
    ],
)
def test_the_verdict(shop, edit, verdict, new, fixed):
    progress = progress_of(shop.write(edit))
    assert (progress["verdict"], len(progress["new"]), len(progress["fixed"])) == (
        verdict,
        new,
        fixed,
    )
    assert progress["warnings"] == []
    for kind in ("text", "markdown", "html"):
        run = shop.lintwell("report", "--compare", "old.json", "--format", kind)
        assert (run.status, f"{verdict.capitalize()} since" in run.out) == (0, True)


@pytest.mark.parametrize(
    ("configuration", "warning"),
    [
        ("rules.module-size.limit = 700", "limits"),
        ("weights.size = 1", "weights"),
        ("exclude = ['shop/big.py']", "exclusions"),
        ("ignore = ['import-cycle']", "import-cycle is now off"),
        ("fail-on = 'high'\nrules.module-size.limit = 500", None),
    ],
)
def test_a_configuration_that_affects_the_score_is_warned_of(shop, configuration, warning):
    warnings = progress_of(shop.configure(configuration))["warnings"]
    assert [warning in text for text in warnings] == ([True] if warning else [])


def test_another_model_or_part_is_warned_of(shop):
    saved = json.loads((shop.root / "old.json").read_text())
    saved["stamp"]["model"] = 0
    model, part = progress_of(shop.write({"old.json": json.dumps(saved)}), "shop")["warnings"]
    assert ("model differs" in model, "covers shop" in part) == (True, True)


def test_a_report_can_replace_the_one_it_is_compared_with(shop):
    assert shop.lintwell("report", "--compare=old.json", "--format=json", "-o", "old.json")[0] == 0
    assert progress_of(shop)["verdict"] == "unchanged"


def test_a_report_of_the_first_release_can_be_read(project):
    project.write({**CYCLE, "old.json": NO_STAMP_JSON.read_bytes(), "shop/tax.py": "import os"})
    progress = progress_of(project)
    assert (progress["verdict"], progress["score"], len(progress["fixed"])) == ("improved", 60, 2)
    assert any("does not record its configuration" in text for text in progress["warnings"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_report_that_powershell_saved(shop, encoding):
    text = (shop.root / "old.json").read_text().replace("\n", "\r\n")
    assert progress_of(shop.write({"old.json": text.encode(encoding)}))["verdict"] == "unchanged"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "it is empty"),
        ("demo: 60/100", "not JSON"),
        ("[" * 100_000, "not a report"),
        ('{"format": 1, "complete": true, "findings": []}', "not a report"),
        ('{"format": 2}', "needs a newer lintwell"),
        ('{"format": 1, "scorecards": []}', "has no 'score'"),
        ('{"format": 1, "scorecards": [], "score": "high"}', "wrong kind"),
    ],
    ids=range(7),
)
def test_what_is_not_a_report_is_refused(shop, text, complaint):
    run = shop.write({"old.json": text}).lintwell("report", "--compare", "old.json")
    assert (run.status, run.out, complaint in run.err) == (2, "", True)
