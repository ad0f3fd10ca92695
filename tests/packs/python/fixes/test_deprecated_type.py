"""What each fix writes, and what it leaves."""

import textwrap

import pytest


def fixed(project, rule, files):
    project.write(files).configure(f'extend-select = ["{rule}"]\n[fix]\nallow = ["{rule}"]\n')
    run = project.commit().lintwell("fix", "--apply")
    assert run.status == 0, run
    assert project.lintwell("fix").out == ""
    return {path: (project.root / path).read_text() for path in files}


def one(project, rule, code):
    return fixed(project.requires(">=3.11"), rule, {"m.py": code})["m.py"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "from typing import Any, Dict, Optional, Union\n"
            "x: Optional[Dict[Union[int, str], Any]]\n",
            "from typing import Any\nx: dict[int | str, Any] | None\n",
        ),
        (
            "import typing as t\nx: t.Iterable[t.Any]\n",
            "from collections.abc import Iterable\nimport typing as t\nx: Iterable[t.Any]\n",
        ),
        (
            "from typing import Union\nx: Union[\n    int,  # one\n    str,\n]\n",
            "x: (\n    int  # one\n    | str\n)\n",
        ),
        (
            "from typing import List\n__all__ = ['List']\nx: List[int]\n",
            "from typing import List\n__all__ = ['List']\nx: list[int]\n",
        ),
        (
            "from typing import List\nx: List[int]  # lintwell: ignore[LW401]\ny: List[int]\n",
            "from typing import List\nx: List[int]  # lintwell: ignore[LW401]\ny: list[int]\n",
        ),
    ],
)
def test_deprecated_types(project, old, new):
    assert one(project, "deprecated-type", old) == new
    assert project.python("m.py").status == 0


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"list[Optional[int]]"', '"list[int | None]"'),
        ('"Optional[int]"', '"int | None"'),
        ("'Dict[str, typing.List[int]]'", "'dict[str, list[int]]'"),
        ('"""\n  Dict[\n  str, Optional[int]]"""', '"""\n  dict[\n  str, int | None]"""'),
        ('"Dict[str," " int]"', '"Dict[str," " int]"'),
        ("Optional[InitVar[int]]", "Optional[InitVar[int]]"),
    ],
)
def test_types_in_quotes_and_odd_operands(project, old, new):
    head = "import typing\nfrom dataclasses import InitVar\nfrom typing import Dict, Optional\n"
    written = one(project, "deprecated-type", f"{head}def f(é: {old}): ...\n")
    assert written.endswith(f"def f(é: {new}): ...\n")
    assert project.python("m.py").status == 0


@pytest.mark.parametrize(
    "code",
    [
        "import typing\nPattern = 1\nx: typing.Pattern[str]\nimport re\n",
        "import typing, re as r\nPattern = 1\nx: typing.Pattern[str]\n",
        "from typing import Callable\nx: Callable[[], int]\nCallable.__origin__\n",
        "from typing import List\nx: List[int]\neval('List[int]')\n",
        "from typing import List as List\nx: List[int]\nglobals()['LIST'.title()]\n",
        "from typing import List  # noqa: F401\nx: List[int]\nglobals()['LIST'.title()]\n",
    ],
)
def test_the_imports_that_are_needed_are_there(project, code):
    assert one(project, "deprecated-type", code) != code
    assert project.python("m.py") == (0, "", "")


def test_an_ignored_rule_is_not_fixed(project):
    project.requires(">=3.11").write({"m.py": "a = 1\nb = '{}'.format(a)\n"})
    allow = '[fix]\nallow = ["legacy-idiom"]\n'
    assert "f'{a}'" in project.configure(allow).lintwell("fix").out
    assert project.configure('ignore = ["legacy-idiom"]\n' + allow).lintwell("fix").out == ""


def test_a_shadowed_builtin_is_not_written(project):
    code = "from typing import List\nclass A:\n    def list(self): ...\n    x: List[int]\n"
    assert one(project, "deprecated-type", code) == code


def test_a_name_that_another_module_takes_stays(project):
    files = {"a.py": "from typing import List\nx: List[int]\n", "b.py": "from a import List\n"}
    assert "x: list[int]" in fixed(project.requires(">=3.11"), "deprecated-type", files)["a.py"]
    assert project.python("b.py").status == 0


def test_only_an_equivalent_api_is_replaced(project):
    code = "import datetime, logging\nlogging.warn('x')\ndatetime.datetime.utcnow()\n"
    assert one(project, "deprecated-api", code) == code.replace("warn", "warning")


def test_only_an_equivalent_f_string_is_made(project):
    code = "a = b = (1,)\nprint('{} {!r}'.format(a, b))\nprint('%s' % a)\nprint('%d' % (1.5,))\n"
    before = project.write({"m.py": code}).python("m.py").out
    assert one(project, "legacy-idiom", code) == code.replace(
        "'{} {!r}'.format(a, b)", "f'{a} {b!r}'"
    )
    assert project.python("m.py").out == before


def test_versions_follow_the_authority(project):
    files = {
        "pyproject.toml": '[project]\nname = "shop"\nversion = "1.2.0"\n',
        "shop/__init__.py": "__version__ = '1.1.0'  # was 1.1.0\n",
    }
    new = fixed(project, "version-mismatch", files)
    assert new == files | {"shop/__init__.py": "__version__ = '1.2.0'  # was 1.1.0\n"}


def test_workflow_types_change_and_nothing_else(project):
    old = textwrap.dedent("""\
        start_node: a   # first
        nodes:
          a:
            type: action
            actions:
              - type: "read_file"   # why
                path: 'x'
              - {value: {type: read_file},
                 type: set_state
                }
            on_success: done
        endings: {done: {type: success}}
        """)
    path = "skills/one/workflow.yaml"
    skill = {"skills/one/SKILL.md": "---\nname: one\ndescription: Does a job.\n---\n"}
    new = fixed(project, "deprecated-workflow-type", {path: old, **skill})[path]
    replacement = '"local_file_ops"   # why\n        operation: read'
    old = old.replace("set_state", "mutate_state, operation: set")
    assert new == old.replace('"read_file"   # why', replacement)


CART = "from shop.tax import rate\n\n\nclass Cart:\n    due = rate\n"


@pytest.mark.parametrize(
    ("use", "written"),
    [
        (
            "def rate(cart: Cart):\n    return 1\n",
            "if TYPE_CHECKING:\n    from shop.cart import Cart",
        ),
        ('def rate():\n    """Doc."""\n    return Cart()\n', '"""\n    from shop.cart import Cart'),
    ],
)
def test_a_crash_is_mended_and_stays_so_when_formatted(project, use, written):
    tax = f"from shop.cart import Cart\n\n\n{use}"
    files = {"shop/__init__.py": "", "shop/cart.py": CART, "shop/tax.py": tax}
    assert project.write(files).python("-c", "import shop.tax").status == 1
    assert written in fixed(project, "import-crash", files)["shop/tax.py"]
    for command in (["format"], ["check", "--select=I", "--fix"]):
        assert project.python("-m", "ruff", *command, "--no-cache", "shop").status == 0
    assert [project.python("-c", f"import shop.{m}").status for m in ("tax", "cart")] == [0, 0]
    assert project.places("import-crash") == []


def test_a_tangle_is_undone(project):
    files = {
        "shop/__init__.py": "",
        "shop/a.py": "from shop import b\n\n\ndef f():\n    return b.g\n",
        "shop/b.py": "from shop import a\n\n\ndef g():\n    return a.f\n",
    }
    new = fixed(project, "import-cycle", files)
    assert sum(new[path] != files[path] for path in files) == 1
    assert project.places("import-cycle") == []
    assert project.python("-c", "import shop.a; shop.a.f()()").status == 0


def test_an_import_that_is_there_for_its_effect_stays(project):
    files = {"shop/__init__.py": "", "shop/a.py": "import shop.b\n", "shop/b.py": "import shop.a\n"}
    assert fixed(project, "import-cycle", files) == files


@pytest.mark.parametrize(
    "more",
    [
        {"shop/b.py": "import shop.a\nprint()\ng = 1\n"},
        {"shop/b.py": "import shop.a\n@shop.register\ndef g(): ...\n"},
        {"shop/b.py": "import shop.a, shop.c\ng = 1\n", "shop/c.py": "import os\nos.x = 1\n"},
        {"shop/b.py": "import shop.a\ng = 1\ndef h():\n    global g\n    g = 2\n"},
        {"main.py": "import shop.a\nshop.b.g\n"},
    ],
)
def test_an_import_stays_if_others_could_tell_that_it_moved(project, more):
    files = {"shop/__init__.py": "register = print\n", "shop/b.py": "g = 1\nimport shop.a\n"} | more
    files["shop/a.py"] = "from shop.b import g\ndef f():\n    return g\n"
    assert fixed(project, "import-cycle", files) == files
