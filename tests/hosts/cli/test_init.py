import pytest
import yaml

HOOKS = ".pre-commit-config.yaml"
SOURCE = ["--source", "https://example.invalid/lintwell.git@v0.1.0"]
THEIRS = "# Ours.\nrepos:\n-   repo: local\n    hooks: []"


def tree(project):
    files = (path for path in project.root.rglob("*") if ".lintwell_cache" not in path.parts)
    return {
        path.relative_to(project.root).as_posix(): path.read_bytes()
        for path in files
        if path.is_file()
    }


def test_it_shows_and_adds_three_files_once(project):
    before = tree(project.write({"a.py": "a = 1"}))
    shown = project.lintwell("init", "--dry-run").out
    assert (tree(project), "id: lintwell-new" in shown) == (before, True)
    assert project.lintwell("init").out == shown.replace("Would add", "Adding")
    added = tree(project)
    assert added.keys() - before.keys() == {
        "lintwell.toml",
        HOOKS,
        ".github/workflows/lintwell.yml",
    }
    assert project.lintwell("check") == (0, "", "")
    assert project.python("-m", "pre_commit", "validate-config", HOOKS).status == 0
    assert (project.lintwell("init").out.count("Leaving"), tree(project)) == (3, added)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_hook_goes_at_the_end_of_an_existing_list(project, newline):
    theirs = THEIRS.replace("\n", newline).encode()
    project.requires(">=3.13").write({HOOKS: theirs, "a.py": "a = 1"}).lintwell("init", *SOURCE)
    assert tree(project)[HOOKS].startswith(theirs)
    assert yaml.safe_load(tree(project)[HOOKS])["repos"][1] == {
        "repo": "https://example.invalid/lintwell.git",
        "rev": "v0.1.0",
        "hooks": [{"id": "lintwell-new", "language_version": "python3"}],
    }


@pytest.mark.parametrize("theirs", [f"{THEIRS}\nfail_fast: true\n", "repos: []", "repos: [", ""])
def test_where_it_cannot_go_it_is_only_shown(project, theirs):
    before = tree(project.write({HOOKS: theirs, "pyproject.toml": "[tool.lintwell]"}))
    assert "Put it under `repos`" in project.lintwell("init").out
    assert before.items() <= tree(project).items()
    assert "lintwell.toml" not in tree(project)


def test_it_points_out_what_ruff_and_pylint_cover(project):
    ruff = "[tool.ruff.lint]\nselect = ['UP', 'C90', 'PL']\nignore = ['PLR0915']"
    project.write({"pyproject.toml": ruff, ".pylintrc": "[MAIN]\ndisable = C, W,\n  R0801, R0915"})
    covered = [
        line.split(" with ")[0] for line in project.lintwell("init").lines if " covers " in line
    ]
    assert covered == [
        "pylint already covers import-cycle",
        "ruff already covers cyclomatic-complexity",
        "ruff already covers class-size",
        "pylint already covers class-size",
        "ruff already covers deprecated-type",
    ]


def test_a_copy_of_unknown_origin_asks_for_the_source(project, installed_from):
    installed_from(None)
    run = project.lintwell("init")
    assert (run.status, "--source URL@REV" in run.err, tree(project)) == (2, True, {})
    assert project.lintwell("init", *SOURCE).status == 0
