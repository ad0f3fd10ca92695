"""lintwell finds the project's root, and checks only the project's own files."""

import os

import pytest

from support import CYCLE

BAD_CODE = "a = = 1"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and file modes")


def reported_paths(project, *arguments):
    return [finding["path"] for finding in project.findings(*arguments)]


@pytest.mark.parametrize("in_git", [False, True])
def test_what_is_not_the_projects_own_is_skipped(project, in_git):
    skipped = """ignored.py deep/ignored.py local/secret.py env/lib/a.py .venv/a.py .tox/a.py
        node_modules/a.py build/lib/a.py dist/a.py vendor/a.py"""
    kept = [".github/a.py", "local/kept.py", "shop/build/a.py", "venv/__init__.py"]
    project.write(dict.fromkeys([*skipped.split(), *kept], BAD_CODE))
    project.write({"env/pyvenv.cfg": "", "shop/__init__.py": "", ".gitignore": "ignored.py"})
    project.write({"local/.gitignore": "*.py\n!kept.py"}).configure('exclude = ["vendor"]')
    if in_git:
        project.commit()
    assert reported_paths(project) == kept


def test_naming_a_skipped_file_says_so(project):
    project.write({"vendor/a.py": BAD_CODE}).configure('exclude = ["vendor"]')
    run = project.lintwell("check", "vendor/a.py")
    assert (run.status, run.out) == (0, "")
    assert "nothing to check in vendor/a.py" in run.err


def test_git_counts_untracked_files_and_not_deleted_ones(project):
    project.write({"gone.py": BAD_CODE}).commit().write({"new.py": BAD_CODE})
    (project.root / "gone.py").unlink()
    assert reported_paths(project) == ["new.py"]


@posix_only
@pytest.mark.parametrize("in_git", [False, True])
def test_links_to_folders_and_odd_entries_raise_no_finding(project, in_git):
    project.write({"shop/a.py": "a = 1", "folder.py/inner.py": "a = 1"})
    (project.root / "shop/loop").symlink_to("..")
    (project.root / "link.py").symlink_to("shop")
    os.mkfifo(project.root / "pipe.py")
    if in_git:
        project.commit()
    assert project.findings() == []


@posix_only
def test_a_script_without_a_suffix_is_python_if_it_says_so(project):
    project.write({"bin/tool": f"#!/usr/bin/env python3\n{BAD_CODE}", "bin/other": "#!/bin/sh\nif"})
    for script in (project.root / "bin").iterdir():
        script.chmod(0o755)
    assert reported_paths(project) == ["bin/tool"]


def test_the_git_root_is_the_root_and_text_paths_follow_the_working_directory(project, monkeypatch):
    project.write({**CYCLE, "shop/lintwell.toml": ""}).commit()
    monkeypatch.chdir("shop")
    assert reported_paths(project) == ["shop/cart.py", "shop/tax.py"]
    assert project.lintwell("check", "tax.py").out.startswith("tax.py:1:1: ")


@pytest.mark.parametrize(
    ("markers", "arguments", "path"),
    [
        ("a/lintwell.toml lintwell.toml", "a/b/c/x.py", "b/c/x.py"),
        ("a/b/pyproject.toml a/pyproject.toml", "a/b/c", "b/c/x.py"),
        ("", "a/b", "c/x.py"),
        ("", "a/b/c/x.py", "a/b/c/x.py"),
        ("lintwell.toml", "--root a/b", "c/x.py"),
    ],
)
def test_the_root_outside_git(project, markers, arguments, path):
    project.write({"a/b/c/x.py": BAD_CODE, **dict.fromkeys(markers.split(), "")})
    assert reported_paths(project, *arguments.split()) == [path]


def test_a_folder_that_git_ignores_is_a_project_of_its_own(project):
    project.requires(">=3.10").write({".gitignore": "scratch/"}).commit()
    project.write({"scratch/other/pyproject.toml": "", "scratch/other/lib/a.py": BAD_CODE})
    assert reported_paths(project, "scratch/other/lib") == ["lib/a.py"]


def test_a_package_can_be_the_root(project):
    messages = [finding["message"] for finding in project.write(CYCLE).findings("shop")]
    assert messages[0] == "import cycle: shop.cart -> shop.tax -> shop.cart"


@pytest.mark.slow
def test_an_ignored_file_stays_ignored_while_it_is_edited(project):
    project.write({**CYCLE, ".gitignore": "tax.py"})
    run = project.flake8("--stdin-display-name=shop/tax.py", "-", stdin="import shop.cart  # new")
    assert run == (0, "", "")


def test_a_helper_called_setup_py_makes_no_root(project):
    project.write(
        {
            "shop/__init__.py": "",
            "shop/jobs/setup.py": "import shop.jobs.run\ndef setup(): ...",
            "shop/jobs/run.py": "import shop.jobs.setup",
        }
    )
    assert project.findings()[0]["symbol"] == "shop.jobs.setup"


def test_a_project_template_is_counted_and_not_read(project):
    report = project.write({"a.py": "a = 1", "{{ name }}/setup.py": "import {{ name }}"}).report()
    assert report["complete"]
    assert "1 Python template" in report["not_measured"]
