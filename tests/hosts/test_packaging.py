"""An installed lintwell, far from its checkout, has its catalogue with it."""

import pytest

from editor import Editor
from support import CYCLE, copy_of_lintwell

REPORT_SCRIPT = "import lintwell.cli.main as m; print(m.__file__); m.main(['report'])"
HTML_REPORT_SCRIPT = "import lintwell.cli.main as m; m.main(['report', '--format=html'])"


def test_an_install_of_the_wheel_runs_the_report_and_the_server(
    project, tmp_path, wheel, monkeypatch
):
    install_and_report(project, tmp_path / "site", wheel, monkeypatch)


@pytest.mark.slow
def test_an_install_from_git_runs_the_report_and_the_server(project, tmp_path, monkeypatch):
    checkout = copy_of_lintwell(project, tmp_path / "lintwell")
    install_and_report(project, tmp_path / "site", f"git+{checkout.as_uri()}", monkeypatch)


def install_and_report(project, site, requirement, monkeypatch):
    assert project.python("-m", "pip", "install", "--no-deps", "-t", site, requirement).status == 0

    run = project.write(CYCLE).python("-c", REPORT_SCRIPT, env={"PYTHONPATH": str(site)})
    assert run.lines[0].startswith(str(site))
    assert run.lines[1:] == project.lintwell("report").lines
    assert (
        "Chris Pettitt"
        in project.python("-c", HTML_REPORT_SCRIPT, env={"PYTHONPATH": str(site)}).out
    )
    monkeypatch.setenv("PYTHONPATH", str(site))
    editor = Editor(project.root)
    assert (editor.type("shop/cart.py"), editor.quit()) == ([("LW102", 1)], 0)
    assert {path.name for path in site.iterdir() if "-" not in path.name} == {"bin", "lintwell"}
