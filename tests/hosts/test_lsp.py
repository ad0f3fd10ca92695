import random
import shutil
import sys
from pathlib import Path
from urllib.request import url2pathname

import pytest

from editor import Editor
from support import CYCLE

pytestmark = pytest.mark.slow

SHOP = {
    "shop/__init__.py": "",
    "shop/tax.py": "def rate():\n    return 20\n",
    "shop/cart.py": "from shop.tax import rate\n\nRATE = rate()\n",
}
MISSING = [("LW112", 1)]


@pytest.fixture
def editor(project):
    editor = Editor(project.requires(">=3.11").write(SHOP).commit().root)
    yield editor
    try:
        assert editor.quit() == 0
    finally:
        editor.process.kill()


def test_deleting_a_function_marks_its_importers_until_the_buffer_is_closed(editor):
    assert editor.type("shop/cart.py") == []
    editor.type("shop/tax.py", "")
    editor.wait_for("shop/cart.py", MISSING)
    (shown,) = editor.diagnostics[(editor.root / "shop/cart.py").as_uri()]
    page = Path(url2pathname(shown["codeDescription"]["href"].removeprefix("file://")))
    assert page.read_text().startswith("# missing-import")
    assert (shown["severity"], shown["source"]) == (1, "lintwell")
    editor.close("shop/tax.py")
    editor.wait_for("shop/cart.py", [])


def test_a_half_typed_file_keeps_its_last_good_facts(editor):
    editor.type("shop/cart.py")
    editor.type("shop/tax.py", "import shop.gone\n")
    editor.wait_for("shop/cart.py", MISSING)
    assert editor.type("shop/tax.py", "def (\nimport shop.gone\n") == [("LW001", 1), ("LW112", 2)]
    editor.settle("shop/tax.py")
    assert editor.shown("shop/cart.py") == MISSING
    assert editor.actions("shop/tax.py", 2) == []


def test_saving_a_half_typed_file_changes_nothing(project, editor):
    editor.type("shop/cart.py")
    editor.type("shop/tax.py", "RATE = 1")
    editor.type("shop/tax.py", "x = (")
    project.write({"shop/tax.py": "x = ("})
    assert editor.type("shop/__init__.py") == []
    assert editor.type("shop/tax.py", "x = ((") == [("LW001", 1)]
    editor.settle("shop/tax.py")
    assert editor.shown("shop/cart.py") == MISSING


def test_an_unchanged_buffer_does_not_hide_that_its_file_has_gone(project, editor):
    assert editor.type("shop/tax.py") == editor.type("shop/cart.py") == []
    project.git("mv", "shop/tax.py", "shop/vat.py")
    editor.wait_for("shop/cart.py", MISSING)


def test_a_deleted_project_does_not_come_back(project, editor):
    assert editor.type("shop/cart.py", "import shop.gone") == MISSING
    shutil.rmtree(project.root)
    editor.wait_for("shop/cart.py", [])
    assert not project.root.exists()


def test_a_new_file_that_is_not_saved_counts(editor):
    assert editor.type("shop/cart.py", "import shop.new.till\n") == MISSING
    editor.type("shop/new/till.py", "")
    editor.wait_for("shop/cart.py", [])


def test_it_follows_a_switch_of_branch_the_baseline_and_the_settings(project, editor):
    project.git("switch", "-c", "broken")
    project.write({"shop/tax.py": ""}).commit()
    assert editor.type("shop/cart.py") == MISSING
    project.git("switch", "-")
    editor.wait_for("shop/cart.py", [])
    project.git("switch", "broken")
    editor.wait_for("shop/cart.py", MISSING)
    project.lintwell("baseline")
    editor.wait_for("shop/cart.py", [])


def test_bad_settings_are_shown_once_and_can_be_mended(project, editor):
    project.configure("selekt = []")
    assert editor.type("shop/cart.py") == editor.type("shop/tax.py") == [("LW003", 1)]
    (message,) = editor.messages
    assert "selekt" in message
    project.configure("rules.module-size.limit = 1")
    editor.wait_for("shop/cart.py", [("LW301", 1)])
    assert editor.type("lintwell.toml", "rules.module-size.limit =") == [("LW003", 1)]
    editor.settle("lintwell.toml")
    assert (editor.shown("shop/cart.py"), len(editor.messages)) == ([("LW301", 1)], 1)
    editor.type("lintwell.toml", "")
    editor.wait_for("shop/cart.py", [])


def test_a_safe_fix_keeps_the_ends_of_lines(editor):
    text = "from typing import List\r\n\r\n\r\ndef total(items: List[int]): ...\r\ntotal([])"
    assert ("LW401", 4) in editor.type("shop/cart.py", text)
    fix, _ = editor.actions("shop/cart.py", 4)
    fixed = editor.edited(fix, "shop/cart.py")
    assert fixed.endswith("def total(items: list[int]): ...\r\ntotal([])")
    assert editor.type("shop/cart.py", fixed) == []


def test_a_fix_may_edit_a_file_that_is_not_open(project, editor):
    tax = 'import shop.cart\n\n\ndef rate(cart: "shop.cart.Cart" = None):\n    return 20\n'
    cart = (
        "import shop.tax\n\n\nclass Cart:\n    def total(self):\n        return shop.tax.rate()\n"
    )
    project.write({"shop/tax.py": tax, "shop/cart.py": cart})
    assert ("LW102", 1) in editor.type("shop/cart.py")
    for header in ("", '"""Changed on disk."""\n\n'):
        project.write({"shop/tax.py": header + tax})
        fix = next(action for action in editor.actions("shop/cart.py", 1) if action["isPreferred"])
        fixed = editor.edited(fix, "shop/tax.py")
        assert fixed.startswith(header)
        assert "if TYPE_CHECKING:\n    import shop.cart" in fixed


def test_an_edit_names_the_version_of_its_buffer_if_the_editor_can_check_that(project):
    capabilities = {"workspace": {"workspaceEdit": {"documentChanges": True}}}
    editor = Editor(project.write(SHOP).root, capabilities=capabilities)
    editor.type("shop/cart.py")
    editor.type("shop/cart.py", "import shop.gone\n")
    (edit,) = editor.actions("shop/cart.py", 1)[-1]["edit"]["documentChanges"]
    assert edit["textDocument"] == {"uri": (project.root / "shop/cart.py").as_uri(), "version": 2}
    assert "lintwell: ignore" in edit["edits"][0]["newText"]
    assert editor.quit() == 0


def test_outside_git_a_new_settings_file_makes_its_folder_the_root(project):
    project.write({"outer.py": "", "inner/a.py": "from outer import gone\n"})
    editor = Editor(project.root)
    assert editor.type("inner/a.py") == MISSING
    project.write({"inner/lintwell.toml": ""})
    editor.wait_for("inner/a.py", [])
    (project.root / "inner/lintwell.toml").unlink()
    editor.wait_for("inner/a.py", MISSING)
    assert editor.quit() == 0


def test_a_repository_made_above_the_root_is_noticed_on_the_next_save(project):
    project.write({"outer.py": "", "inner/a.py": "from outer import gone\n"})
    editor = Editor(project.root / "inner")
    assert editor.type("a.py") == []
    project.commit()
    editor.save("a.py")
    editor.wait_for("a.py", MISSING)
    assert editor.quit() == 0


def test_no_fix_is_offered_that_would_overwrite_a_nested_project_s_unsaved_buffer(project):
    tax = "from shop.cart import Cart\n\n\ndef rate(cart: Cart = None): ...\n"
    cart = "from shop.sub.tax import rate\n\n\nclass Cart:\n    def f(self): rate()\n"
    project.write({"shop/__init__.py": "", "shop/sub/__init__.py": "", "shop/cart.py": cart})
    editor = Editor(project.write({"shop/sub/tax.py": tax, "shop/sub/lintwell.toml": ""}).root)
    editor.type("shop/cart.py")
    for text, has_fix in ((tax, True), (f"A = 1\n{tax}", False)):
        editor.type("shop/sub/tax.py", text)
        assert any(action["isPreferred"] for action in editor.actions("shop/cart.py", 1)) == has_fix
    assert editor.quit() == 0


def test_an_unsafe_fix_is_not_offered(project, editor):
    project.configure('rules.dead-code.project-type = "application"')
    assert editor.type("shop/tax.py", "def rate(): ...\ndef old(): ...\n") == [("LW309", 2)]
    titles = [action["title"] for action in editor.actions("shop/tax.py", 2)]
    assert titles == ["Accept this dead-code with a comment"]


@pytest.mark.parametrize(
    "text",
    [
        "import shop.gone",
        'import shop.gone; text = "# lintwell: ignore[x]"',
        "from shop.tax import \\\n    gone\n",
        "import shop.gone  # lintwell: ignore[import-cycle]\n",
        '"""One,\ntwo."""\na = b = 1\nc = 2\nd = 3\n',
        "#!/usr/bin/env python\n# coding: utf-8\na = b = 1\nc = 2\nd = 3\n",
    ],
)
def test_a_comment_accepts_a_finding(project, editor, text):
    project.configure("rules.module-size.limit = 2")
    assert len(editor.type("shop/cart.py", text)) == 1
    accepted = editor.edited(editor.actions("shop/cart.py", 1)[-1], "shop/cart.py")
    assert editor.type("shop/cart.py", accepted) == []
    assert accepted.startswith("#!") == text.startswith("#!")


def test_columns_count_as_the_protocol_does(editor):
    editor.type("shop/cart.py", "\f\nicon = '🛒'; import shop.gone\n")
    (shown,) = editor.diagnostics[(editor.root / "shop/cart.py").as_uri()]
    assert shown["range"]["start"] == {"line": 1, "character": 13}


def test_after_random_edits_it_agrees_with_a_cold_check(project, editor):
    chance, names = random.Random(1), ["tax", "cart", "till"]
    lines = [f"from shop.{name} import {name}_{n}" for name in names for n in range(2)]
    lines += [f"def {name}_{n}(): ..." for name in names for n in range(2)]
    lines += ["import typing; x: typing.List[int]", "import httpx", "def ("]
    for number in range(130):
        choices = lines if number < 120 else lines[:-1]
        path = f"shop/{names[number % 3]}.py"
        editor.type(path, "\n".join(chance.sample(choices, 5)))
    editor.settle(path)
    shown = {path: editor.shown(path) for path in editor.texts}
    findings = project.write(editor.texts).findings("--no-cache")
    assert shown == {p: [(f["code"], f["line"]) for f in findings if f["path"] == p] for p in shown}
    assert any(shown.values())


def test_a_large_project_is_read_on_several_cores(project):
    project.write({**CYCLE, **{f"shop/m{n}.py": f"A = {n}" for n in range(100)}})
    editor = Editor(project.root, "--jobs=2", "--stdio")
    assert editor.type("shop/cart.py") == [("LW102", 1)]
    editor.process.stdin.close()
    assert editor.process.wait(60) == 1


def test_without_the_extra_it_says_how_to_get_it(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygls", None)
    run = project.lintwell("lsp")
    assert (run.status, "[lsp]" in run.err) == (2, True)
