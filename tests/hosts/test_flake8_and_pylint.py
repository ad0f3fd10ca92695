"""The real flake8 and pylint, compared with `lintwell check`."""

import textwrap

import pytest

from support import CYCLE, lines_of, pylint_findings, text_findings

BRANCHY = "def é(a):\n" + "".join(f"    if a == {n}: return {n}\n" for n in range(21))


@pytest.fixture
def shop(project):
    latin = "# coding: latin-1\nimport typing\né: 'typing.List[int]'\n".encode("latin-1")
    quiet = (
        "import typing\n"
        "a: typing.List  # lintwell: ignore[deprecated-type]\n"
        "b: typing.List  # noqa: LW401\n"
        "c: typing.List  # pylint: disable=lw-deprecated-type\n"
    )
    project.requires(">=3.10").configure("rules.complexity-index.limit = 1\nexclude = ['vendor']")
    return project.write(
        {
            **CYCLE,
            "shop/big.py": BRANCHY + lines_of(500),
            "shop/latin.py": latin,
            "shop/quiet.py": quiet,
            "shop/vendor/__init__.py": BRANCHY,
        }
    )


@pytest.mark.parametrize("jobs", ["-j1", "-j2"])
@pytest.mark.slow
def test_three_hosts_give_one_answer(shop, catalogue, jobs):
    flake8 = text_findings(shop.flake8(jobs, "."))
    assert {code for *_, code, _ in flake8} >= {
        "LW102",
        "LW201",
        "LW202",
        "LW204",
        "LW301",
        "LW401",
    }
    assert flake8 == text_findings(shop.lintwell("check"))
    assert flake8 == pylint_findings(shop.pylint(jobs, "-f", "json", "shop"), catalogue)


@pytest.mark.slow
def test_given_one_file_each_sees_the_whole_project(shop, catalogue):
    expected = text_findings(shop.lintwell("check", "shop/tax.py"))
    assert len(expected) == 1
    assert text_findings(shop.flake8("shop/tax.py")) == expected
    assert pylint_findings(shop.pylint("-f", "json", "shop/tax.py"), catalogue) == expected
    assert shop.flake8("tax.py", cwd=shop.root / "shop").out.startswith("tax.py:1:1: LW102")


@pytest.mark.parametrize(
    ("name", "buffer", "lines"),
    [
        ("shop/tax.py", "a = 1", []),
        ("shop/tax.py", "# coding: ascii\n\nimport shop.cart", [3]),
        ("shop/new.py", "import typing\na: typing.List", [2]),
    ],
)
@pytest.mark.slow
def test_an_unsaved_buffer_is_laid_over_the_project(shop, catalogue, name, buffer, lines):
    flake8 = text_findings(shop.flake8("--stdin-display-name", name, "-", stdin=buffer))
    pylint = shop.pylint("-f", "json", "--from-stdin", name, stdin=buffer)
    assert [line for _, line, *_ in flake8] == lines
    assert pylint_findings(pylint, catalogue) == flake8
    assert len(shop.places("import-cycle")) == 2


@pytest.mark.parametrize(
    "lint",
    [
        "from flake8.main.cli import main; main(['--select=LW', 'shop/tax.py'])",
        "from pylint.lint import Run; Run(['--load-plugins=lintwell.pylint', '--disable=all',"
        " '--enable=lintwell', 'shop/tax.py'], exit=False)",
    ],
    ids=["flake8", "pylint"],
)
@pytest.mark.slow
def test_an_editors_long_lived_process_sees_changes_to_other_files(project, lint):
    script = f"""
        from pathlib import Path
        for text in ("import shop.tax", "a = 1", "import shop.tax"):
            Path("shop/cart.py").write_text(text)
            {lint}
            print("done", flush=True)
    """
    runs = project.write(CYCLE).python("-c", textwrap.dedent(script)).out.split("done")
    assert ["import cycle" in run for run in runs[:3]] == [True, False, True]


@pytest.mark.slow
def test_flake8_workers_may_be_spawned(shop):
    script = (
        "import multiprocessing, flake8.main.cli as cli; multiprocessing.set_start_method('spawn');"
        "cli.main(['--select=LW', '-j2', '.'])"
    )
    assert text_findings(shop.python("-c", script)) == text_findings(shop.lintwell("check"))


def test_a_broken_neighbour_is_not_blamed_on_this_file(project):
    run = project.write({**CYCLE, "shop/draft.py": "a = = 1"}).flake8(
        "--select=E9,LW", "shop/tax.py"
    )
    assert [line.split()[1] for line in run.lines] == ["LW102"]


@pytest.mark.slow
def test_pylint_does_not_call_a_pragma_useless_that_lintwell_honours(shop):
    run = shop.pylint("--enable=useless-suppression", "--score=n", "shop/quiet.py")
    assert run == (0, "", "")


@pytest.mark.slow
def test_neither_host_makes_lintwell_import_the_checked_code(project):
    project.write({**CYCLE, "grimp.py": "raise SystemExit('imported')"})
    assert "import cycle" in project.flake8("shop/tax.py").out
    assert "import cycle" in project.pylint("shop/tax.py").out
