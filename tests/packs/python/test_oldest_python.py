"""Which Pythons a file must run on, and where that is taken from."""

import pytest

NEW = {"m.py": "from itertools import batched"}
WORKFLOW = """
    on: push
    jobs:
      test:
        strategy:
          matrix:
            python-version: ["3.13", "3.9"]
        steps:
          - run: pytest
"""
SOURCES = [
    ({"setup.cfg": "[options]\npython_requires = >=3.8"}, "setup.cfg allows 3.8"),
    ({"ruff.toml": "target-version = 'py310'"}, "ruff.toml tells ruff to target 3.10"),
    (
        {"pyproject.toml": "[tool.black]\ntarget-version = ['py312', 'py39']"},
        "pyproject.toml tells black to target 3.9",
    ),
    ({"mypy.ini": "[mypy]\npython_version = 3.10"}, "mypy.ini tells mypy to target 3.10"),
    ({".github/workflows/ci.yml": WORKFLOW}, ".github/workflows/ci.yml tests 3.9"),
    ({".python-version": "# 3.8\n3.13\n3.11.4\n"}, ".python-version names 3.11"),
]


@pytest.mark.parametrize("first", range(len(SOURCES)))
def test_the_first_source_counts_and_is_named(project, first):
    for files, _ in SOURCES[first:]:
        project.write({**NEW, **files})
    (finding,) = project.findings("--select", "too-new")
    assert SOURCES[first][1] in finding["message"]
    assert SOURCES[first][1] in " ".join(project.lintwell("doctor").out.split())


def test_a_script_has_its_own(project):
    script = """
        # /// script
        # requires-python = ">=3.8"
        # ///
        from typing import List
        a: List[int] = []
        b: list[int] = []
    """
    sample = "TEXT = '''\n# /// script\n# requires-python = '>=3.8'\n# ///\n'''\nb: list[int] = []"
    project.requires(">=3.12").write({"run.py": script, "sample.py": sample})
    assert project.places("too-new,deprecated-type") == ["run.py:6"]
    assert project.lintwell("fix").out == ""


def test_a_wrong_script_comment_is_named(project):
    project.write({"run.py": "# /// script\n# requires-python = 'soon'\n# ///\n"})
    (finding,) = project.findings()
    assert "`/// script` comment is wrong" in finding["message"]


@pytest.mark.parametrize(
    ("manifest", "is_bounded"),
    [
        ("[project]\nrequires-python = '~=3.11.0'", True),
        ("[project]\nrequires-python = '~=3.11'", False),
        ("[tool.poetry.dependencies]\npython = '~3.11'", True),
        ("[tool.poetry.dependencies]\npython = '^3.11'", False),
    ],
)
def test_a_tilde_can_set_an_upper_bound(project, manifest, is_bounded):
    source = "import datetime\ndatetime.datetime.utcnow()"
    project.write({"pyproject.toml": manifest, "m.py": source})
    assert project.places("deprecated-api") == ([] if is_bounded else ["m.py:2"])


def test_a_nested_project_has_its_own_hints(project):
    project.write({"ruff.toml": "target-version = 'py39'", **NEW, "svc/m.py": NEW["m.py"]})
    project.write({"svc/pyproject.toml": "[tool.ruff]\ntarget-version = 'py312'"})
    assert project.places("too-new") == ["m.py:1"]
