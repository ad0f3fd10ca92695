"""What `fix` may write, and that it otherwise writes nothing."""

import os
import re
import stat

import pytest

OLD_TYPING = "from typing import List\n\nx: List[int] = []\n"
NEW_TYPING = "\nx: list[int] = []\n"
ALLOW_FIX = '[fix]\nallow = ["deprecated-type"]\n'


def snapshot(project):
    paths = (p for p in project.root.rglob("*") if not {".git", ".lintwell_cache"} & set(p.parts))
    return {path: path.read_bytes() for path in paths if path.is_file()}


def refusal_message(project, *arguments):
    before = snapshot(project)
    run = project.lintwell("fix", "--apply", *arguments)
    assert (run.status, snapshot(project)) == (2, before)
    return run.err


def file_text(project, path):
    return (project.root / path).read_text()


@pytest.fixture
def shop(project):
    files = {
        "shop/__init__.py": "",
        "shop/base.py": OLD_TYPING,
        "shop/cart.py": "import shop.base\n" + OLD_TYPING,
    }
    return project.requires(">=3.11").write(files)


def test_by_default_it_prints_a_diff_that_git_applies(shop):
    before = snapshot(shop.commit())
    run = shop.lintwell("fix")
    assert (run.status, snapshot(shop)) == (0, before)
    assert shop.git("apply", stdin=run.out).status == 0
    assert shop.places("deprecated-type") == []


def test_it_applies_shows_the_score_and_never_commits(shop):
    run = shop.configure(ALLOW_FIX).commit().lintwell("fix", "--apply")
    assert file_text(shop, "shop/base.py").strip() == NEW_TYPING.strip()
    assert run.lines[-1].startswith("Score: ")
    assert shop.git("rev-list", "--count", "HEAD").out == "1\n"
    done = snapshot(shop.commit())
    assert shop.lintwell("fix", "--apply").lines == ["Nothing to fix."]
    assert snapshot(shop) == done


def test_it_refuses_without_authorization(shop):
    assert 'allow = ["deprecated-type"]' in refusal_message(shop.commit())


def test_it_refuses_another_rule_than_the_one_allowed(shop):
    assert '"import-cycle"' in refusal_message(
        shop.configure(ALLOW_FIX).commit(), "--select", "import-cycle"
    )


def test_it_refuses_when_nothing_allowed_has_a_fix(shop):
    shop.configure('[fix]\nallow = ["god-module"]\n').commit()
    assert "no fix for god-module" in refusal_message(shop)


def test_it_refuses_outside_git(shop):
    assert "git init" in refusal_message(shop.configure(ALLOW_FIX))


@pytest.mark.parametrize("path", ["shop/base.py", "notes.txt"])
def test_it_refuses_a_dirty_tree(shop, path):
    shop.configure(ALLOW_FIX).commit().write({path: OLD_TYPING + "y = 1\n"})
    assert "require-clean-tree = false" in refusal_message(shop)
    shop.configure(ALLOW_FIX + "require-clean-tree = false\n")
    assert shop.lintwell("fix", "--apply").status == 0
    assert shop.places("deprecated-type") == []


def phase_of(project, stage):
    phases = project.lintwell("plan", "--format", "json").json["phases"]
    return next(phase for phase in phases if stage in phase["stages"])


def test_a_phase_is_authorized_by_its_id_and_only_its_files_change(shop):
    phase = phase_of(shop, "shop.cart")
    shop.configure(ALLOW_FIX + f"phases = [{phase['phase_number']}]\n").commit()
    assert '"shop.cart"' in refusal_message(shop, "--phase", phase["phase_number"])
    shop.configure(ALLOW_FIX + 'phases = ["shop.cart"]\n').commit()
    assert shop.lintwell("fix", "--apply", "--phase", phase["phase_number"]).status == 0
    assert shop.places("deprecated-type") == ["shop/base.py:3"]


def test_an_authorization_does_not_pass_to_the_phase_that_takes_its_number(shop):
    number = phase_of(shop, "shop.base")["phase_number"]
    shop.configure(ALLOW_FIX + 'phases = ["shop.base"]\n')
    shop.write(
        {
            "shop/a.py": OLD_TYPING,
            "shop/b.py": OLD_TYPING,
            "shop/base.py": "import shop.a\n" + OLD_TYPING,
        }
    )
    assert "not authorized" in refusal_message(shop.commit(), "--phase", number)


def test_a_phase_waits_for_its_answers(shop):
    shop.write({"shop/base.py": "import shop.cart\n" + OLD_TYPING})
    phase = phase_of(shop, "shop.cart")
    (question,) = phase["open_questions"]
    allowed = ALLOW_FIX + f'phases = ["{phase["id"]}"]\n'
    assert question["id"] in refusal_message(
        shop.configure(allowed).commit(), "--phase", phase["id"]
    )
    shop.configure(allowed + f'answers = {{"{question["id"]}" = "Break it."}}\n').commit()
    assert shop.lintwell("fix", "--apply", "--phase", phase["id"]).status == 0
    assert shop.places("deprecated-type") == []


def test_it_never_writes_through_a_link(shop, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "old.py"
    outside.write_text(OLD_TYPING)
    (shop.root / "shop/link.py").symlink_to(outside)
    (shop.root / "shop/folder").symlink_to(outside.parent)
    assert shop.configure(ALLOW_FIX).commit().lintwell("fix", "--apply").status == 0
    assert outside.read_text() == OLD_TYPING
    assert (shop.root / "shop/link.py").is_symlink()


@pytest.mark.parametrize(
    ("head", "encoding", "newline"),
    [("# coding: latin-1\n", "latin-1", "\n"), ("", "utf-8-sig", "\r\n"), ("\f\n", "utf-8", "\r")],
)
def test_every_other_byte_is_kept(shop, head, encoding, newline):
    def encoded(code):
        return (head + code).replace("\n", newline).encode(encoding)

    old = "from typing import Any, Sequence\ns = 'é';  x: Sequence[ Any ] = ()  # é"
    new = old.replace("from typing", "from collections.abc import Sequence\nfrom typing")
    path = shop.write({"shop/base.py": encoded(old)}).root / "shop/base.py"
    path.chmod(0o750)
    shop.configure(ALLOW_FIX).commit().lintwell("fix", "--apply")
    assert path.read_bytes() == encoded(new.replace("Any, Sequence", "Any"))
    assert stat.S_IMODE(path.stat().st_mode) == 0o750


def test_a_failure_part_way_puts_back_what_was_written(shop, monkeypatch):
    replace = os.replace

    def failing(source, target):
        if str(target).endswith("cart.py"):
            raise OSError(28, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    assert "No space left" in refusal_message(shop.configure(ALLOW_FIX).commit())


@pytest.mark.parametrize("path", ["pyproject.toml", "lintwell.toml"])
def test_the_line_in_the_refusal_is_all_that_it_takes(shop, path):
    (shop.root / path).touch()
    shop.write({"shop/old.py": "import logging\nlogging.warn('x')\n"}).commit()
    pattern = r"in (\S+), under a new header (\S+), write the line `(.*)`"
    named, header, line = re.search(pattern, refusal_message(shop)).groups()
    assert (named, line) == (path, 'allow = ["deprecated-api", "deprecated-type"]')
    shop.write({path: f"{file_text(shop, path)}{header}\n{line}\n"})
    assert shop.lintwell("fix", "--apply").out.startswith("Fixed, in 3 files")


def test_one_refusal_names_all_that_is_in_the_way(shop):
    message = refusal_message(shop.commit().write({"notes.txt": ""}))
    assert "not authorized" in message
    assert "not clean (notes.txt)" in message


def test_a_new_settings_file_is_not_dirt_but_other_changes_to_a_manifest_are(shop):
    shop.commit().configure(ALLOW_FIX).requires(">=3.12")
    assert "not clean (pyproject.toml)" in refusal_message(shop)
    assert shop.requires(">=3.11").lintwell("fix", "--apply").status == 0
