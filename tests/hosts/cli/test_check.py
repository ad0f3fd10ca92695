import pytest

from support import CYCLE


def test_a_clean_project_prints_nothing(project):
    assert project.write({"shop.py": "a = 1"}).lintwell("check") == (0, "", "")
    document = project.lintwell("check", "--format", "json").json
    assert document == {"format": 1, "complete": True, "findings": []}


def test_a_file_named_twice_is_checked_once(project):
    assert len(project.write(CYCLE).findings("shop/tax.py", "./shop", "shop/")) == 2


@pytest.mark.parametrize("name", ["shop/tax.py", "shop/unsaved.py"])
def test_standard_input_is_laid_over_the_project(project, name):
    project.write(
        {**CYCLE, "shop/cart.py": "from shop import tax, unsaved", "shop/tax.py": "a = 1"}
    )
    run = project.python(
        "-m", "lintwell", "check", "--stdin-filename", name, stdin="\nimport shop.cart"
    )
    assert run.out.startswith(f"{name}:2:1: LW102")
    assert project.places("import-cycle") == []


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("check gone.py", "gone.py: no such file or folder"),
        ("check --select import-cycel", "did you mean 'import-cycle'?"),
        ("check --root shop other.py", "outside the project's root"),
        ("check --root gone", "no such folder"),
        ("check -", "--stdin-filename"),
        ("report -o gone/report.txt", "cannot write gone/report.txt"),
        ("explain LW999", "unknown rule 'LW999'"),
    ],
)
def test_what_cannot_run_exits_with_2(project, arguments, complaint):
    run = project.write({**CYCLE, "other.py": ""}).lintwell(*arguments.split())
    assert (run.status, run.out) == (2, "")
    assert complaint in run.err


def test_the_checked_code_is_never_imported(project):
    traps = {f"{name}.py": "raise SystemExit('imported')" for name in ("yaml", "grimp", "rich")}
    run = project.write({**CYCLE, **traps}).python("-m", "lintwell", "report")
    assert (run.status, run.err) == (0, "")
