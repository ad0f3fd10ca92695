import re
import runpy

import pytest

from lintwell.catalogue import Catalogue
from support import REPOSITORY, pylint_findings, text_findings

RULES = list(Catalogue().rules.values())
WITH_EXAMPLES = [rule for rule in RULES if rule.bad]


def test_codes_and_pylint_ids_are_distinct_and_well_formed():
    assert (
        len({rule.code for rule in RULES}) == len({rule.pylint[1:] for rule in RULES}) == len(RULES)
    )
    assert all(re.fullmatch(r"LW\d{3} [CRWE]77\d\d", f"{r.code} {r.pylint}") for r in RULES)


def test_every_scored_rule_has_a_weight_and_a_known_category(catalogue):
    model = catalogue.table("scores/python")
    scored = [rule for rule in RULES if not rule.always_on]
    assert {rule.name for rule in scored} == set(model["weights"])
    assert {rule.category for rule in scored} <= set(model["categories"])


def test_every_check_has_a_page():
    checks = (REPOSITORY / "checkers/lintwell/checks").glob("*/[a-z]*.py")
    found = {(path.parent.name, path.stem.replace("_", "-")) for path in checks}
    assert found == {(rule.family, rule.name) for rule in RULES if rule.files}


def test_generated_files_are_current(catalogue):
    for name, render in runpy.run_path(str(REPOSITORY / "scripts/generate.py"))[
        "GENERATED"
    ].items():
        assert (REPOSITORY / name).read_text("utf-8") == render(catalogue), (
            "run scripts/generate.py"
        )


def write_example(project, rule, files):
    project.write(files)
    if not rule.default:
        project.configure(f"extend-select = ['{rule.name}']\n{files.get('lintwell.toml', '')}")


@pytest.mark.parametrize("rule", WITH_EXAMPLES, ids=lambda rule: rule.name)
def test_the_bad_example_fires_under_every_host(project, catalogue, rule):
    write_example(project, rule, rule.bad)
    command = project.lintwell("check")
    flake8 = text_findings(project.flake8("."))
    pylint = pylint_findings(project.pylint("--recursive=y", "-f", "json", "."), catalogue)
    assert flake8 == pylint
    if rule.name == "invalid-config":
        assert (command.status, f"lintwell: error: {flake8[0][4]}\n") == (2, command.err)
    elif rule.name == "unreadable-file":  # The other hosts stop at their own syntax error.
        assert text_findings(command)[0][3] == rule.code
    else:
        assert flake8 == text_findings(command)
        assert rule.code in {code for *_, code, _ in flake8}


@pytest.mark.parametrize("rule", WITH_EXAMPLES, ids=lambda rule: rule.name)
def test_the_good_example_is_clean_under_every_host(project, rule):
    write_example(project, rule, rule.good)
    assert project.lintwell("check") == (0, "", "")
    assert project.flake8(".") == (0, "", "")
    assert project.pylint("--recursive=y", "--score=n", ".") == (0, "", "")
