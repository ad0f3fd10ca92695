"""An installed lintwell, far from its checkout, has its catalogue with it."""

import pytest

from support import CYCLE, copy_of_lintwell

REPORT = "import lintwell.cli.main as m; print(m.__file__); m.main(['report'])"
PAGE = "import lintwell.cli.main as m; m.main(['report', '--format=html'])"


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_install_runs_the_report(project, tmp_path, route):
    checkout = copy_of_lintwell(project, tmp_path / "lintwell")
    requirement = f"git+{checkout.as_uri()}"
    if route == "wheel":
        assert project.python("-m", "build", checkout).status == 0  # By way of the sdist.
        (requirement,) = (checkout / "dist").glob("*.whl")
    site = tmp_path / "site"
    assert project.python("-m", "pip", "install", "--no-deps", "-t", site, requirement).status == 0

    run = project.write(CYCLE).python("-c", REPORT, env={"PYTHONPATH": str(site)})
    assert run.lines[0].startswith(str(site))
    assert run.lines[1:] == project.lintwell("report").lines
    assert "Chris Pettitt" in project.python("-c", PAGE, env={"PYTHONPATH": str(site)}).out
    assert {path.name for path in site.iterdir() if "-" not in path.name} == {"bin", "lintwell"}
