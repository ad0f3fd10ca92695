"""`lintwell doctor`, which says whether a project is ready to be checked."""

import os
import sys
import venv
from pathlib import Path

import pytest

from lintwell.cli import doctor
from lintwell.report.doctor.diagnosis import Diagnosis
from support import CYCLE, lines_of


@pytest.fixture
def shop(project, monkeypatch):
    """Running flake8 and pylint takes a second each time, and has a test of its own."""
    for host in ("flake8", "pylint"):
        monkeypatch.setattr(doctor, f"examine_{host}", lambda _, h=host: Diagnosis(h, "ready", ""))
    return project.requires(">=3.10").write(CYCLE).commit()


def run_doctor(project, *arguments):
    run = project.lintwell("doctor", "--format=json", *arguments)
    return run.status, run.json["status"], {check["name"]: check for check in run.json["checks"]}


def test_a_project_that_is_ready(shop):
    assert run_doctor(shop)[:2] == (0, "ready")
    lines = shop.lintwell("doctor").lines
    assert (lines[0], lines[2]) == ("demo: ready", "ready            source roots: . (3 modules)")


@pytest.mark.parametrize(
    ("files", "name", "status", "detail"),
    [
        ({"web/app.ts": ""}, "languages", "ready with gaps", "1 TypeScript file"),
        ({"ruff.toml": "target-version = py38"}, "ruff.toml", "ready with gaps", "not valid TOML"),
        ({"pyproject.toml": ""}, "python", "ready with gaps", "no oldest Python"),
        ({"a.py": "print 'a'"}, "files", "ready with gaps", "a.py"),
        ({"lintwell.toml": "exclude = ['shop']"}, "source roots", "not ready", "no Python"),
    ],
)
def test_each_gap_has_its_remedy(shop, files, name, status, detail):
    code, verdict, checks = run_doctor(shop.write(files))
    assert (code, verdict, checks[name]["status"]) == (int(status == "not ready"), status, status)
    assert detail in checks[name]["detail"]
    assert checks[name]["remedy"]


def test_invalid_configuration_is_diagnosed(shop):
    code, verdict, checks = run_doctor(shop.configure("selct = []"))
    assert (code, verdict) == (2, "not ready")
    assert "did you mean 'select'" in checks["configuration"]["detail"]


@pytest.mark.parametrize("name", ["saved.json", "saved.markdown.md", "docs/health.html"])
def test_a_saved_report_is_stale_by_content_and_not_by_date(shop, name):
    shop.write({name: ""}).lintwell("report", "--format", name.split(".")[1], "-o", name)
    shop.write({"notes.txt": "Later."}).commit()
    os.utime(shop.root / name, (0, 0))
    assert run_doctor(shop)[2][name]["stale"] is False
    shop.write({"shop/new.py": "a = 1"})
    os.utime(shop.root / name)
    assert run_doctor(shop)[2][name]["stale"] is run_doctor(shop, name)[2][name]["stale"] is True


def test_a_report_without_a_stamp_is_compared_by_its_findings(shop):
    shop.write(
        {"old.json": (Path(__file__).parent / "saved/report-without-stamp.json").read_bytes()}
    )
    assert run_doctor(shop)[2]["old.json"]["stale"] is False
    assert run_doctor(shop.write({"shop/tax.py": "a = 1"}))[2]["old.json"]["stale"] is True


def test_a_file_that_is_no_report_is_never_called_fresh(shop):
    assert run_doctor(shop.write({"notes.md": "Hello"}), "notes.md")[2]["notes.md"]["stale"] is None


def test_a_baseline_is_stale_once_something_in_it_is_fixed(shop):
    shop.lintwell("baseline")
    assert run_doctor(shop.write({"shop/big.py": lines_of(600)}))[2]["baseline"]["stale"] is False
    assert "--prune" in run_doctor(shop.write({"shop/tax.py": "a = 1"}))[2]["baseline"]["remedy"]


@pytest.mark.slow
def test_the_real_flake8_and_pylint_are_asked(project, tmp_path, monkeypatch):
    project.write({**CYCLE, ".flake8": "[flake8]\nselect = E,F"})
    project.write({".pylintrc": "[MAIN]\nload-plugins=lintwell.pylint\ninit-hook=open('ran', 'w')"})
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    _, verdict, checks = run_doctor(project)
    statuses = [checks[name]["status"] for name in ("flake8", "pylint", "git")]
    assert (verdict, statuses) == ("ready with gaps", ["ready with gaps", "ready", "not ready"])
    assert not (project.root / "ran").exists()


@pytest.mark.skipif(os.name != "posix", reason="needs a shebang")
@pytest.mark.slow
def test_a_flake8_of_another_environment_does_not_see_the_plugin(project, tmp_path, monkeypatch):
    other = tmp_path / "other"
    venv.create(other)
    (site,) = other.glob("lib/*/site-packages")
    for name in ("flake8", "pyflakes", "pycodestyle", "mccabe"):
        source = Path(__import__(name).__file__)
        for path in (source.parent.parent if source.stem == "__init__" else source.parent).glob(
            f"{name}*"
        ):
            (site / path.name).symlink_to(path)
    script = other / "bin/flake8"
    script.write_text(f"#!{other}/bin/python\nfrom flake8.main.cli import main\nmain()")
    script.chmod(0o755)
    assert "pyflakes" in project.run(script, "--version").out
    monkeypatch.setenv("PATH", f"{script.parent}{os.pathsep}{os.environ['PATH']}")
    assert run_doctor(project.write(CYCLE))[2]["flake8"]["status"] == "not ready"
