import sys

import pytest

from lintwell.core.project import extraction
from lintwell.core.project.revision import GitObjects, Index, Revision
from support import CYCLE, lines_of

NO_CYCLE = {**CYCLE, "shop/tax.py": "RATE = 1"}
LONG_MODULE = lines_of(600)


@pytest.fixture
def shop(project):
    return project.write(NO_CYCLE).commit()


def finding_paths(project, *flags):
    return [finding["path"] for finding in project.findings(*flags)]


def with_hook(project):
    script = f'#!/bin/sh\nexec "{sys.executable}" -m lintwell check --staged\n'
    project.write({".git/hooks/pre-commit": script})
    (project.root / ".git/hooks/pre-commit").chmod(0o755)
    return project


def test_since_compares_with_the_merge_base_and_leaves_the_tree_alone(shop):
    shop.write({"old.py": LONG_MODULE}).commit().git("branch", "trunk")
    shop.git("checkout", "-b", "work")
    shop.write({"new.py": lines_of(600, "y")}).commit().git("checkout", "trunk")
    shop.write({"old.py": "a = 1"}).commit().git("checkout", "work")
    before = shop.write({"draft.py": lines_of(600, "z")}).git("status", "--porcelain")
    assert finding_paths(shop, "--since", "trunk") == ["draft.py", "new.py"]
    assert shop.git("status", "--porcelain") == before


@pytest.mark.parametrize("flags", [[], ["--no-cache"]])
def test_an_unchanged_file_is_parsed_once(shop, monkeypatch, flags):
    read, extract = [], extraction.extract
    monkeypatch.setattr(
        extraction, "extract", lambda r, text: read.append(text) or extract(r, text)
    )
    shop.write({"shop/tax.py": "RATE = 2"}).findings("--since", "HEAD", *flags)
    assert sorted(read) == [b"", b"RATE = 1", b"RATE = 2", b"import shop.tax\n"]


def test_both_sides_use_the_current_configuration(shop):
    shop.write(
        {"a.py": "import typing\n" + lines_of(20) + "b: typing.List", "lintwell.toml": "odd = 1"}
    )
    shop.commit().requires(">=3.10").write({"shop/web.py": "a = 1"}).configure(
        "rules.module-size.limit = 10\n"
        "rules.layer-violation.layers = ['shop.web', 'shop.tax', 'shop.cart']\n"
        "rules.import-side-effect.pure = ['shop.web']"
    )
    assert (len(shop.findings()), shop.findings("--since", "HEAD")) == (3, [])


def test_the_report_has_both_scores_and_what_was_fixed(shop):
    earlier = shop.write({"big.py": LONG_MODULE}).commit().report()["score"]
    report = shop.write({**CYCLE, "big.py": "a = 1"}).report("--since", "HEAD")
    assert (report["before"]["score"], report["score"]) == (earlier, shop.report()["score"])
    assert [f["path"] for f in report["before"]["fixed"]] == ["big.py"]
    assert "2 new, 1 fixed" in shop.lintwell("report", "--since", "HEAD").out


def test_a_base_that_is_not_there_names_the_remedy(shop, tmp_path):
    assert "there is no commit 'trunk'" in shop.lintwell("check", "--since", "trunk").err
    shop.write(CYCLE).commit().git("clone", "--depth=1", shop.root.as_uri(), tmp_path / "shallow")
    run = shop.lintwell("check", "--since", "HEAD~1", "--root", tmp_path / "shallow")
    assert (run.status, "git fetch --unshallow" in run.err) == (2, True)
    assert "need git" in shop.lintwell("check", "--staged", "--root", tmp_path).err


def test_staged_sees_only_the_index(shop):
    shop.write(
        {"staged.py": LONG_MODULE, "intended.py": LONG_MODULE, "untracked.py": LONG_MODULE}
    ).git("add", "staged.py")
    shop.write({**CYCLE, "staged.py": "a = 1"}).git("add", "--intent-to-add", "intended.py")
    assert finding_paths(shop, "--staged") == ["staged.py"]


def test_on_a_first_commit_everything_is_new(project):
    project.write(CYCLE).git("init")
    project.git("add", "--all")
    assert finding_paths(project, "--staged") == ["shop/cart.py", "shop/tax.py"]


def test_a_commit_that_only_deletes(shop):
    cart, tax = "NET = 1\nfrom shop.tax import RATE", "from shop.cart import NET\nRATE = 2"
    shop.write({"shop/__init__.py": "import shop.cart", "shop/cart.py": cart, "shop/tax.py": tax})
    with_hook(shop.commit()).git("rm", "shop/__init__.py")
    run = shop.git("commit", "--message", "Tidy")
    assert (run.status, run.err.count("LW101")) == (1, 2)


def test_commit_all_in_a_linked_worktree(shop, tmp_path):
    linked = tmp_path / "linked"
    with_hook(shop).git("worktree", "add", linked)
    for text, status in (("import shop.cart", 1), ("RATE = 2", 0)):
        (linked / "shop/tax.py").write_text(text)
        run = shop.git("commit", "--all", "--message", "Work", cwd=linked / "shop")
        assert (run.status, run.err.count("LW102")) == (status, 2 * status)


def test_in_a_merge_what_either_parent_had_is_old(shop):
    shop.git("checkout", "-b", "theirs")
    shop.write({"theirs.py": LONG_MODULE}).commit().git("checkout", "-")
    shop.write({"ours.py": lines_of(600, "y")}).commit().git("merge", "--no-commit", "theirs")
    assert finding_paths(shop, "--staged") == []
    shop.write(CYCLE).git("add", "--all")
    assert finding_paths(shop, "--staged") == ["shop/cart.py", "shop/tax.py"]


def test_suppressions_survive_ruff(project):
    names = ", ".join(f"a_rather_long_name_{n}" for n in range(6))
    source = f"""
        from shop.cart import {names}  # lintwell: ignore[import-cycle]
        def total({names.replace("a_", "the_")}):  # lintwell: ignore[cyclomatic-complexity]
            return {names}
    """
    project.configure("select = ['LW102', 'LW201']\nrules.LW201.limit = 0")
    before = project.write({**CYCLE, "shop/tax.py": source}).findings("shop/tax.py")
    project.python("-m", "ruff", "check", "--isolated", "--fix", "--select=I,RUF100,RUF102", "shop")
    assert "reformatted" in project.python("-m", "ruff", "format", "--isolated", "shop").out
    assert project.findings("shop/tax.py") == before == []


@pytest.mark.parametrize("folder", ["", "sub"])
def test_the_index_rewound_is_the_commit(project, folder):
    names = ("kept", "edited", "gone", "moved", "intended", "é :x")
    project.write({f"sub/{name}.py": f"{len(name)}\n" for name in names} | {"top.py": ""}).commit()
    project.write({"sub/edited.py": "", "sub/new.py": "", "sub/later.py": "1\n", "top.py": "1\n"})
    for step in (
        ["rm", "sub/gone.py", "sub/é :x.py"],
        ["mv", "sub/moved.py", "there.py"],
        ["rm", "--cached", "sub/intended.py"],
        ["add", "-N", "sub/intended.py", "sub/later.py"],
        ["add", "--chmod=+x", "sub/edited.py", "sub/new.py", "top.py"],
    ):
        assert project.git(*step).status == 0
    objects = GitObjects(project.root / folder)
    rewound, listed = (
        [(path, past.digest(path), past.is_executable(path)) for path in past.paths()]
        for past in (Index(objects).rewound_to("HEAD"), Revision.of_commit(objects, "HEAD"))
    )
    assert rewound == listed


def test_a_change_to_a_file_that_cannot_be_read_fails(shop):
    shop.write({"a.py": "x = = 1\n", "b.py": "x = = 2\n", "c.py": "x = = 3\n"}).commit()
    shop.write({"a.py": "x = = 1\nimport shop.gone\n"}).git("mv", "b.py", "d.py")
    shop.git("add", "--all")
    (finding,) = shop.findings("--staged")
    assert finding["path"] == "a.py"
    assert finding["message"].endswith("so the change to it was not checked")
