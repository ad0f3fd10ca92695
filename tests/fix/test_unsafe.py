"""How `fix` shows unsafe edits and what it leaves, and when it makes the unsafe ones."""

import pytest

from fixing import allowing
from lintwell.core.model.edit import ProposedFix
from lintwell.packs.python.fixes import deprecations

OLD = """\
from typing import ByteString, Optional
from typing import List
from lib import Client
a: List[int]
b: Optional[Client]
c: ByteString
"""
REASON = "`lib.Client` is not known to be a type, and `|` takes nothing else"


@pytest.fixture
def shop(project):
    return allowing(project.requires(">=3.11").write({"m.py": OLD}), "deprecated-type").commit()


def text(project):
    return (project.root / "m.py").read_text()


def test_the_diff_shows_an_unsafe_edit_as_a_comment(shop):
    run = shop.lintwell("fix")
    assert f"# Unsafe: m.py:5: {REASON}" in run.lines
    assert "# +b: Client | None" in run.lines
    assert "Unsafe, and made only with --unsafe: 1 deprecated-type." in run.err
    assert "  m.py:6: its replacement is more than a new name" in run.err
    assert shop.git("apply", stdin=run.out).status == 0
    assert "a: list[int]\nb: Optional[Client]\n" in text(shop)


def test_the_flag_makes_it_part_of_the_patch(shop):
    run = shop.lintwell("fix", "--unsafe")
    assert run.lines[0] == f"# Unsafe: m.py:5: {REASON}"
    assert shop.git("apply", stdin=run.out).status == 0
    assert "a: list[int]\nb: Client | None\n" in text(shop)


@pytest.mark.parametrize(
    ("flags", "written"), [([], "Optional[Client]"), (["--unsafe"], "Client | None")]
)
def test_it_is_applied_only_with_the_flag(shop, flags, written):
    run = shop.lintwell("fix", "--apply", *flags)
    assert text(shop).splitlines()[3] == f"b: {written}"
    assert f"  m.py:4: {REASON}" in run.lines


def test_a_result_that_parses_but_does_not_compile_is_refused(shop, monkeypatch):
    def late_future_import(module, findings, project):
        return ProposedFix({"m.py": b"a = 1\nfrom __future__ import annotations\n"}, findings)

    monkeypatch.setattr(deprecations, "replace_deprecated", late_future_import)
    assert "would not compile: from __future__" in shop.lintwell("fix", "--apply", "--unsafe").out
    assert text(shop) == OLD


def test_a_rule_that_is_not_allowed_is_named_with_the_line_to_write(shop):
    lines = allowing(shop, "legacy-idiom").lintwell("fix").err.splitlines()
    assert lines[0] == "Nothing to fix among the allowed rules."
    assert lines[1].endswith('write the line `allow = ["deprecated-type", "legacy-idiom"]`.')
