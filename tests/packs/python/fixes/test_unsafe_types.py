"""Which replacements of deprecated types are unsafe, and why."""

import json

import pytest

from fixing import allowing

HEAD = "import typing\nfrom typing import *\n"
ROW = HEAD + "def f(tags: List[str], size: Optional[int], rest: Dict): ...\n"


def preview(project, files, python=">=3.11"):
    allowing(project.requires(python).write(files), "deprecated-type")
    return project.lintwell("fix")


def safely_added(run):
    return "".join(line for line in run.lines if line.startswith("+") and line[1] != "+")


@pytest.mark.parametrize(
    ("inspection", "kept"),
    [
        ("hint == List[str]", "List"),
        ("{List[str]: 1}[hint]", "List"),
        ("hint in LISTS\nLISTS = (List[str], List[int])", "List"),
        ("hint == 'List[str]'", "List"),
        ("get_origin(hint) is Union", "List Optional Dict"),
        ("hint.__origin__", "List Optional Dict"),
        ("hint is Dict", "Dict"),
        ("str(hint).startswith('typing.Optional')", "Optional"),
        ("str(hint).startswith('typing.')", "List Optional Dict"),
        ("isinstance(hint, typing._GenericAlias)", "List Optional Dict"),
        ("hint == Optional[int]", "Optional"),
        ("hint.annotation.__name__", "List Optional Dict"),
        ("[f.type('a') for f in dataclasses.fields(hint)]", "List Optional Dict"),
        ("get_type_hints(hint)['tags']", "List Optional Dict"),
        ("get_args(hint)[0]", "List Optional Dict"),
        ("getattr(hint, '__args__', ())", "List Optional Dict"),
        ("get_args(SIZES)\nSIZES = Literal['S', 'M']", ""),
        ("'tags' in hint.__annotations__, list(get_type_hints(hint))", ""),
        ("[f.name for f in dataclasses.fields(hint)], hint._name", ""),
        ("hint.type\ndef names(cls): dataclasses.fields(cls)", ""),
        ("hint.field.type\ndef names(cls): dataclasses.fields(cls)", "List Optional Dict"),
        ("isinstance(hint, Number.__args__)\nNumber = Union[int, float]", ""),
        ("hint == 'List'", ""),
    ],
)
def test_a_spelling_that_the_project_inspects_stays(project, inspection, kept):
    files = {
        "row.py": ROW,
        "load.py": f"{HEAD}import dataclasses\ndef look(hint):\n    {inspection}\n",
    }
    allowing(project.requires(">=3.11").write(files), "deprecated-type")
    run = project.lintwell("fix", "row.py")
    written = safely_added(run) or ROW
    assert [name for name in ("List", "Optional", "Dict") if name in written] == kept.split()
    assert ("`look` in load.py inspects types" in run.out) == bool(kept)


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("from lib import Client\nx: Optional[Client]", "`lib.Client` is not known to be a type"),
        ("import lib\n@lib.wrap\nclass A: ...\nx: Optional[A]", "`m.A` is not known to be a type"),
        ("T = TypeVar('T')\nclass Rows(List[T]): ...", "`Rows` would no longer derive from"),
        ("Rows = List[int]\nx: Rows | 'Node'", "m.py uses it as `Rows`, and it is in a union"),
        ("A = Dict[str, int]\nB = A\nclass C(B): ...", "`C` would no longer derive from"),
        ("class A:\n    x: Type = int", "would now find the class `type`"),
        ("Rows = List\nclass A:\n    x: Rows", "would now find the class `list`"),
        ("class A:\n    x: List['A']", "would now find `'A'`"),
        ("import lib\n@lib.route\ndef f(x: Dict[str, None]): ...", "would now find `None`"),
        ("import lib\nclass Page(lib.Model): ...\nx: Page[List[int]]", "`Page[...]` may depend"),
        ("import lib\nRows = List[int]\nx: lib.Page[Rows]", "`lib.Page[...]` may depend"),
        ("x: Union[List[int], callable]", "in a union with something that is not a type"),
    ],
)
def test_what_is_not_proven_is_unsafe(project, code, reason):
    run = preview(project, {"m.py": f"{HEAD}{code}\n"})
    assert (safely_added(run), reason in run.out) == ("", True)
    assert safely_added(project.lintwell("fix", "--unsafe"))


@pytest.mark.parametrize(
    "code",
    [
        "from lib import Client\ndef f():\n    x: Optional[Client] = None",
        "from lib import Client\nclass Mine(Client): ...\nx: Optional[Client]",
        "from decimal import Decimal\nx: Optional[Decimal]",
        "T = TypeVar('T')\nclass Rows(List[T], Generic[T]): ...",
        "x: Union[List[int], 'Node']",
        "import pydantic\nx: Optional[pydantic.PositiveInt]",
        "def f(x: List, y: Dict[str, None], z: List['A']): ...",
        "T = TypeVar('T')\nclass Box(Generic[T]): ...\nx: Box[List[int]]",
        "from sqlalchemy.orm import Mapped\nclass A:\n    x: Mapped[Optional[int]]",
    ],
)
def test_what_is_proven_is_safe(project, code):
    run = preview(project, {"m.py": f"{HEAD}{code}\n"})
    assert safely_added(run)
    assert "Unsafe" not in run.out


@pytest.mark.parametrize(("python", "is_safe"), [(">=3.9", False), (">=3.11", True)])
@pytest.mark.parametrize("item", ["'Node'", "Name"])
def test_a_quoted_item_is_resolved_only_from_3_11(project, python, is_safe, item):
    run = preview(project, {"m.py": f"{HEAD}Name = 'Node'\nx: List[{item}]\n"}, python)
    assert bool(safely_added(run)) == is_safe
    assert ("before Python 3.11" in run.out) != is_safe


def test_an_alias_that_another_module_gives_a_quoted_item(project):
    files = {
        "m.py": f"{HEAD}T = TypeVar('T')\nRows = List[T]\n",
        "user.py": "import m\ndef f(x: m.Rows['Node']): ...\n",
    }
    run = preview(project, files, ">=3.9")
    assert "user.py uses it as `m.Rows`, and before Python 3.11" in run.lines[0]


@pytest.mark.parametrize(
    ("base", "operand"),
    [
        ("class M(type):\n    def __or__(a, b): ...\nclass Base(metaclass=M): ...", "A"),
        ("class Base:\n    def __class_getitem__(cls, size): ...", "A[3]"),
    ],
)
def test_an_operand_that_inherits_an_operator(project, base, operand):
    code = f"{HEAD}from base import Base\nclass A(Base): ...\nx: Optional[{operand}]\n"
    run = preview(project, {"m.py": code, "base.py": base})
    assert (safely_added(run), "has its own meaning for `|`" in run.out) == ("", True)


def test_an_alias_that_a_notebook_uses(project):
    cell = {"cell_type": "code", "source": "import m\nx: m.Rows = []\n"}
    notebook = json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4})
    run = preview(project, {"m.py": f"{HEAD}Rows = List[int]\n", "n.ipynb": notebook})
    assert "+Rows = list[int]" in run.lines


def test_a_lazy_import_stays_lazy(project):
    run = preview(project, {"m.py": "lazy from typing import Sequence\nx: Sequence\n"}, ">=3.15")
    assert "+lazy from collections.abc import Sequence" in run.lines


@pytest.mark.parametrize("string", ['t"{cast(List[int], x)}"', 'f"{cast(List[int], x)=}"'])
def test_code_whose_text_a_string_keeps_is_not_rewritten(project, string):
    run = preview(project, {"m.py": f"{HEAD}x = []\ny = {string}\n"}, ">=3.14")
    assert run.out == ""
    assert "m.py:4: it is inside an f-string or a t-string" in run.err
