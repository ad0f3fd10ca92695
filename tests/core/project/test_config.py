"""Settings are read from the project's files and the command line, and mistakes are named."""

import pytest

from support import CYCLE, lines_of

OLD_TYPING = "import typing\na: typing.Optional[int]\n"


@pytest.fixture
def mixed(project):
    """A project with a medium, a high and a low finding."""
    files = {**CYCLE, "big.py": lines_of(1001), "old.py": OLD_TYPING}
    return project.requires(">=3.10").write(files)


def found_codes(project, *arguments):
    return " ".join(sorted({finding["code"] for finding in project.findings(*arguments)}))


@pytest.mark.parametrize(
    ("config", "arguments", "expected"),
    [
        ("", "", "LW102 LW301 LW401"),
        ("select = ['LW1', 'module-size']", "", "LW102 LW301"),
        ("select = ['LW1']\nextend-select = ['LW401']", "", "LW102 LW401"),
        ("ignore = ['import-cycle']", "", "LW301 LW401"),
        ("ignore = ['import-cycle']", "--select LW102,LW4", "LW102 LW401"),
        ("", "--ignore LW3 --ignore deprecated-type", "LW102"),
        ("per-file-ignores = { 'shop/*' = ['LW1'], 'old.py' = 'LW3' }", "", "LW301 LW401"),
        ("target_python = '3.9'", "", "LW102 LW301"),
        ("[rules.LW301]\nlimit = 2000", "", "LW102 LW401"),
        ("[tool.lintwell]\nignore = ['LW1']", "", "LW301 LW401"),
        (b"\xef\xbb\xbfignore = [\r\n'LW1']\r\n", "", "LW301 LW401"),
    ],
)
def test_selection(mixed, config, arguments, expected):
    assert found_codes(mixed.configure(config), *arguments.split()) == expected


def test_lintwell_toml_wins_over_pyproject(project):
    project.write({**CYCLE, "pyproject.toml": "[tool.lintwell]\nignore = ['LW102']"})
    assert found_codes(project) == ""
    assert found_codes(project.configure("")) == "LW102"


@pytest.mark.parametrize(
    ("config", "status"),
    [
        ("fail-on = 'high'", 1),
        ("fail-on = 'high'\nwarn = ['module-size']", 0),
        ("fail-on = 'medium'\nwarn = ['LW1', 'LW3']", 0),
        ("warn = ['LW1', 'LW3']", 1),
    ],
)
def test_some_findings_are_shown_without_failing(mixed, config, status):
    run = mixed.configure(config).lintwell("check")
    assert (run.status, len(run.lines)) == (status, 4)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("exlude = []", "unknown key 'exlude'; did you mean 'exclude'?"),
        ("ignore = ['import-cycles']", "did you mean 'import-cycle'?"),
        ("[rules.module-sise]", "did you mean 'module-size'?"),
        ("rules.module-size.limt = 1", "module-size: unknown option 'limt'; did you mean 'limit'?"),
        ("rules.module-size.limit = '1'", "limit: expected a number from 0 up, not '1'"),
        ("rules.module-size = 1", "expected a table"),
        ("select = [102]", "expected a list of strings"),
        ("fail-on = 'error'", "choose from defect, low, medium, high"),
        ("weights = { architekture = 1 }", "did you mean 'architecture'?"),
        ("target-python = 3.10", "in quotes"),
        ("target-python = 'new'", "not a Python version"),
        ("source-roots = ['shops']", "did you mean 'shop'?"),
        ("required-version = '>=99'\nnew-key = 1", "the project asks for >=99"),
        ("select = [", "not valid TOML"),
    ],
)
def test_a_mistake_is_an_error_that_names_it(project, config, message):
    run = project.write(CYCLE).configure(config).lintwell("check")
    assert (run.status, run.out) == (2, "")
    assert message in run.err


@pytest.mark.parametrize(
    ("name", "text", "target"),
    [
        ("pyproject.toml", "project.requires-python = '>=3.9.2, <4'", "3.9"),
        ("pyproject.toml", "project.requires-python = '>3.9'", "3.9"),
        ("pyproject.toml", "project.requires-python = '~=3.11'", "3.11"),
        ("pyproject.toml", "project.requires-python = '==3.12.4'", "3.12"),
        ("pyproject.toml", "project.requires-python = '>=3.6.*,!=3.6.*'", "3.7"),
        ("pyproject.toml", "tool.poetry.dependencies.python = '^3.10'", "3.10"),
        ("pyproject.toml", "tool.poetry.dependencies.python = { version = '^3.10' }", "3.10"),
        ("pyproject.toml", "project.requires-python = '<3.13'", None),
        ("pyproject.toml", "tool.poetry.dependencies.python = '3.12.* || ~3.9'", "3.9"),
        ("setup.cfg", "[options]\npython_requires = >= 3.10  # for match", "3.10"),
        ("setup.py", "import setuptools\nsetuptools.setup(python_requires='>=3.8')", "3.8"),
        ("setup.py", "OLDEST = '>=3.9'\nsetup(python_requires=OLDEST)", "3.9"),
        ("setup.py", "setup(python_requires=compute())", None),
        ("lintwell.toml", "target-python = 'py313'", "3.13"),
    ],
)
def test_the_oldest_python_comes_from_the_manifests(project, name, text, target):
    assert project.write({name: text}).report()["target_python"] == target


def test_a_requirement_that_makes_no_sense_is_a_finding(project):
    (finding,) = project.requires("recent").findings()
    assert (finding["code"], finding["path"]) == ("LW001", "pyproject.toml")


def test_a_member_keeps_its_own_python_and_overrides_settings(project):
    project.requires(">=3.10").configure("rules.module-size.limit = 1").write(
        {
            "old/pyproject.toml": "project.requires-python = '>=3.8'",
            "old/a.py": OLD_TYPING,
            "lax/pyproject.toml": "[tool.lintwell]\nrules.LW301.limit = 9\nexclude = ['/b.py']",
            "lax/a.py": OLD_TYPING,
            "lax/b.py": OLD_TYPING,
        }
    )
    assert [(f["path"], f["code"]) for f in project.findings()] == [
        ("lax/a.py", "LW401"),
        ("old/a.py", "LW301"),
    ]
