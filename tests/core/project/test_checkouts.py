"""Sparse checkouts, git's filters, dangling links and folders that cannot be listed."""

import os
import shutil
import sys

import pytest

from support import CYCLE

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and commands")

ROT13 = "tr a-zA-Z n-za-mN-ZA-M"


def rules_and_paths(findings):
    return [(finding["rule"], finding["path"]) for finding in findings]


@pytest.fixture
def sparse(project):
    files = {
        "pyproject.toml": '[project]\nname = "shop"\ndependencies = ["requests"]\n',
        "shop/__init__.py": "",
        "shop/core/__init__.py": "def total(): ...\n",
        "shop/web/__init__.py": "import requests\nfrom shop.core import total\n",
    }
    project.write(files)
    os.symlink("../web/__init__.py", "shop/core/link.py")
    assert project.commit().git("sparse-checkout", "set", "shop/core").status == 0
    assert not (project.root / "shop/web").exists()
    return project


def test_a_clean_sparse_checkout_has_nothing_new(sparse):
    assert sparse.findings("--since", "HEAD") == []
    assert sparse.places("unreadable-file") == []


def test_a_change_can_break_a_file_that_is_not_checked_out(sparse):
    findings = sparse.write({"shop/core/__init__.py": ""}).findings("--since", "HEAD")
    assert ("missing-import", "shop/web/__init__.py") in rules_and_paths(findings)


def unlock(project):
    project.git("config", "filter.crypt.clean", ROT13)
    project.git("config", "filter.crypt.smudge", ROT13)


@pytest.mark.parametrize("root", [".", "inner"])
def test_a_filtered_file_is_read_as_it_is_checked_out(project, root):
    project.write({".gitattributes": f"{root}/shop/tax.py filter=crypt\n".removeprefix("./")})
    unlock(project.commit())
    project.write({f"{root}/{path}": text for path, text in CYCLE.items()}).git("add", "--all")
    project.write({f"{root}/shop/tax.py": "unstaged = True\n"})
    cycle = [("import-cycle", "shop/cart.py"), ("import-cycle", "shop/tax.py")]
    assert rules_and_paths(project.findings("--staged", "--root", root)) == cycle
    project.git("checkout", "--", ".")
    assert project.commit().findings("--since", "HEAD", "--root", root) == []


def test_what_was_cached_of_a_locked_checkout_is_not_used_once_it_is_unlocked(project):
    project.write({".gitattributes": "key.py filter=crypt\n"}).commit()
    project.write({"key.py": "vzcbeg bf\n"}).git("add", "--all")
    assert project.places("unreadable-file") == ["key.py:1"]
    unlock(project)
    project.write({"key.py": "import os\n"})
    assert project.places("unreadable-file", "--staged") == []


@pytest.mark.parametrize("path", ["shop.py", "README.md"])
@pytest.mark.parametrize("how", ["without git", "in git", "staged"])
def test_a_dangling_link_is_reported(project, path, how):
    project.write({"a.py": "a = 1"})
    if how != "without git":
        project.commit()
    os.symlink("Gone", path)
    os.symlink("user@host.123", ".#a.py")
    flags = []
    if how == "staged":
        project.git("add", "--all")
        flags = ["--staged"]
    result = project.lintwell("check", "--format=json", *flags).json
    assert rules_and_paths(result["findings"]) == [("unreadable-file", path)]
    assert "it is a link to Gone, which does not exist" in result["findings"][0]["message"]
    assert result["complete"] is False
    if how != "without git":
        assert project.commit().findings("--since", "HEAD") == []


def test_a_staged_link_may_lead_to_an_ignored_file(project):
    project.write({".gitignore": "local.py\n", "local.py": "a = 1"}).commit()
    os.symlink("local.py", "settings.py")
    project.git("add", "--all")
    assert project.places("unreadable-file", "--staged") == []


@pytest.mark.parametrize(("in_git", "mode"), [(True, 0o000), (False, 0o111)])
def test_a_folder_that_cannot_be_listed_is_reported(project, in_git, mode):
    command = [sys.executable, "-m", "lintwell", "check", "--format=json"]
    if os.getuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root can list any folder")
        command[:0] = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
    project.write({"a.py": "a = 1"})
    if in_git:
        project.commit()
    project.write({"private/b.py": "b = 1"})
    os.chmod("private", mode)
    result = project.run(*command).json
    project.configure('exclude = ["private"]')
    is_complete_without_it = project.run(*command).json["complete"]
    os.chmod("private", 0o700)
    assert rules_and_paths(result["findings"]) == [("unreadable-file", "private/__init__.py")]
    assert (result["complete"], is_complete_without_it) == (False, True)
