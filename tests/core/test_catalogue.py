import re
import runpy
import shutil

import pytest

from lintwell.core.catalogue import Catalogue
from lintwell.core.model.finding import SEVERITIES
from lintwell.core.pack import file_kinds
from lintwell.core.project.validation import option_reader
from support import REPOSITORY, pylint_findings, text_findings

RULES = list(Catalogue().rules.values())
WITH_EXAMPLES = [rule for rule in RULES if rule.bad]


def test_codes_and_pylint_ids_are_distinct_and_well_formed():
    ids = [rule.pylint for rule in RULES if rule.always_on or "python" in rule.files]
    assert len({rule.code for rule in RULES}) == len(RULES)
    assert len({name[1:] for name in ids}) == len(ids) == sum(bool(rule.pylint) for rule in RULES)
    assert all(re.fullmatch(r"LW\d{3}", rule.code) for rule in RULES)
    assert all(re.fullmatch(r"[CRWE]77\d\d", name) for name in ids)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_page_uses_only_known_words(rule):
    assert rule.severity in SEVERITIES
    assert set(rule.files) <= {"manifest", *file_kinds()}
    assert all(option_reader(option["type"]) for option in rule.options.values())


def test_every_scored_rule_has_a_weight_and_a_known_category(catalogue):
    model = catalogue.table("scores/python")
    required = [r for r in RULES if r.pack in ("python", "consistency") and not r.inferred]
    scored = [rule for rule in RULES if rule.category or rule in required]
    assert {rule.name for rule in scored} == set(model["weights"])
    assert {rule.category for rule in scored} <= set(model["categories"])


def test_every_check_has_a_page():
    modules = (REPOSITORY / "checkers/lintwell/packs").glob("*/checks/[a-z]*.py")
    checks = {module.stem.replace("_", "-") for module in modules} - {"third-party"}
    assert checks == {name for name, rule in Catalogue().rules.items() if not rule.always_on}


def test_generated_files_are_current(catalogue):
    for name, render in runpy.run_path(str(REPOSITORY / "scripts/generate.py"))[
        "GENERATED"
    ].items():
        assert (REPOSITORY / name).read_text("utf-8") == render(catalogue), (
            "run scripts/generate.py"
        )


def write_examples(project, kind):
    """Each in a project of its own, so that one run of a host can check them all."""
    for rule in WITH_EXAMPLES:
        files = dict(getattr(rule, kind))
        selection = f"extend-select = ['{rule.name}']\n"
        files["lintwell.toml"] = selection + files.get("lintwell.toml", "")
        project.write({f"{rule.name}/{path}": text for path, text in files.items()})
    return sorted(str(path.relative_to(project.root)) for path in project.root.rglob("*.py"))


def of(rule, findings):
    return [finding for finding in findings if finding[0].startswith(f"{rule.name}/")]


def test_each_bad_example_fires_under_the_command(project):
    """The quick form of the test below, so that a quick run tries every rule."""
    write_examples(project, "bad")
    found = {}
    for rule in WITH_EXAMPLES:
        if rule.name != "invalid-config" and not rule.inferred:
            found[rule.code] = {f["code"] for f in project.findings(rule.name)}
    assert [code for code, codes in found.items() if code not in codes] == []


@pytest.mark.slow
def test_each_bad_example_fires_under_every_host(project, catalogue):
    paths = write_examples(project, "bad")
    flake8 = text_findings(project.flake8(*paths))
    pylint = pylint_findings(project.pylint("-f", "json", *paths), catalogue)
    for rule in WITH_EXAMPLES:
        command = project.lintwell("check", rule.name)
        ours, theirs = text_findings(command), of(rule, pylint)
        if rule.name == "invalid-config":
            assert of(rule, flake8) == theirs
            assert (command.status, command.err) == (2, f"lintwell: error: {theirs[0][4]}\n")
        elif rule.name == "unreadable-file":  # The other hosts stop at their own syntax error.
            assert ours[0][3] == rule.code
        elif ours and not any(path.endswith(".py") for path, *_ in ours):
            assert rule.code in {code for *_, code, _ in ours}, rule.name
        else:
            assert ours == of(rule, flake8) == ([] if rule.inferred else theirs), rule.name
            assert rule.code in {code for *_, code, _ in theirs}, rule.name


@pytest.mark.slow
def test_each_good_example_is_clean_under_every_host(project):
    paths = write_examples(project, "good")
    for rule in WITH_EXAMPLES:
        assert project.lintwell("check", rule.name) == (0, "", ""), rule.name
    assert project.flake8(*paths) == (0, "", "")
    assert project.pylint("--score=n", *paths) == (0, "", "")


def test_the_advice_for_each_bad_example_can_be_worded(project):
    write_examples(project, "bad")
    shutil.rmtree(project.root / "invalid-config")
    titles = [item["title"] for item in project.report()["recommendations"]]
    assert titles
    assert [title for title in titles if "{" in title] == []


def test_no_page_has_a_link_that_explain_would_print_raw():
    for rule in RULES:
        prose = [rule.summary, rule.what, rule.why, rule.remedy, rule.fix, rule.limits]
        assert not any("](" in text for text in prose if text), rule.name
