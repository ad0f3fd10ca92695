"""No host runs the checked project's code, even if `PYTHONPATH` leads to it."""

import pytest

from support import CYCLE

SPAWNING_COMMAND = (
    "import multiprocessing, sys, lintwell.cli.main as main;"
    "multiprocessing.set_start_method('spawn'); sys.exit(main.command())"
)


@pytest.fixture
def shadow(project):
    """A function that writes modules which leave a mark when they run. The mark fails the test."""
    mark = project.root.parent / "ran"

    def write(*paths):
        project.write({**CYCLE, **dict.fromkeys(paths, f"open({str(mark)!r}, 'w').close()")})

    yield write
    assert not mark.exists()


@pytest.mark.parametrize("folder", [".", "src"])
def test_the_command(project, shadow, folder):
    shadow(*(f"{folder}/{name}.py" for name in ("yaml", "argparse", "json", "sqlite3")))
    assert "LW102" in project.python("-m", "lintwell", "check", env={"PYTHONPATH": folder}).out


@pytest.mark.parametrize("arguments", [["../demo/shop"], ["--root=../demo"]])
def test_the_command_from_another_folder(project, shadow, arguments):
    shadow("src/yaml.py")
    elsewhere = project.commit().root.parent / "elsewhere"
    elsewhere.mkdir()
    env = {"PYTHONPATH": str(project.root / "src")}
    assert (
        "LW102" in project.python("-m", "lintwell", "check", *arguments, cwd=elsewhere, env=env).out
    )


@pytest.mark.parametrize("host", ["flake8", "pylint"])
def test_the_plugins(project, shadow, host):
    shadow("src/yaml.py", "src/sqlite3.py")
    assert "import cycle" in getattr(project, host)("shop", env={"PYTHONPATH": "src"}).out


@pytest.mark.slow
def test_spawned_workers(project, shadow):
    shadow("socket.py", "src/yaml.py")
    project.write({f"shop/m{n}.py": f"a = {n}" for n in range(100)})
    command = "-P", "-c", SPAWNING_COMMAND, "check", "--jobs=2"
    assert "LW102" in project.python(*command, env={"PYTHONPATH": "src"}).out


def test_metadata_does_not_make_the_source_folder_a_library(project, shadow):
    shadow("src/json.py", "src/yaml.py")
    project.write({"src/shop-1.dist-info/METADATA": "Name: shop\n"})
    assert "LW102" in project.python("-m", "lintwell", "check", env={"PYTHONPATH": "src"}).out


def test_what_is_installed_inside_the_project_is_still_found(project):
    entry = "[lintwell.rules]\nmine = gone:check\n"
    info = ".tools/mine-1.dist-info"
    project.write({f"{info}/METADATA": "Name: mine\n", f"{info}/entry_points.txt": entry})
    run = project.python("-m", "lintwell", "check", env={"PYTHONPATH": ".tools"})
    assert "the rule mine of the package mine" in run.err
