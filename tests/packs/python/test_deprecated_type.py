import collections.abc
import contextlib
import re
import typing

import pytest

RULE = "deprecated-type"

SOURCES = {
    "aliases": """
        import typing as t
        import typing_extensions
        from typing import Any, Dict as Map, Sequence, Text, Union
        a: t.List[int] = []  # hit
        b: Map[str, int] = {}  # hit
        c: Union[int, str] = 0  # hit
        d: Sequence = ()  # hit
        e: Text = ""  # hit
        f: typing_extensions.Deque[int]  # hit
        g: Any = None
    """,
    "star": """
        from typing import *
        a: List[int] = []  # hit
        b: Optional[int] = None  # hit
    """,
    "import in a function": """
        def first():
            from typing import List
            a: List[int] = []  # hit
        def second(List):
            return List[0]
    """,
    "quoted": '''
        from typing import Annotated, List, Literal as Is, TypeAlias, TypeVar, cast
        a: "List[int] | None" = None  # hit
        b: list["List[int]"] = []  # hit
        c: """dict[
            str, List[int]  # hit
        ]""" = {}
        d = cast("List[int]", a)  # hit
        E: TypeAlias = "List[int]"  # hit
        F = TypeVar("List", bound="List[int]")  # hit
        g: Is["List[int]"] = "List[int]"
        h: Annotated[int, "List[int]"] = 0
        i: "not an expression (" = {}["List[int]"]
    ''',
    "own names": """
        from typing import Set
        from collections.abc import Sequence
        early: Set[int]  # hit
        class Set(list): ...
        late: Set[int]
        other: Sequence[int]
    """,
    "types at run time": """
        from typing import Dict, List, Mapping, Optional, cast
        Table = Dict[str, int]  # hit
        Maybe = Optional[Table]  # hit
        class Rows(List[int]): ...  # hit
        isinstance(Table, (int, Mapping))  # hit
        cast(List, [])  # hit
    """,
    "the objects themselves": """
        from typing import List, Optional, Union, get_origin
        def inspect(hint, hints):
            if get_origin(hint) is Union or hint in (List, List[int]) or hint == Optional[int]:
                return {List: 1, List[int]: 2}, List[int].__origin__
            return Optional[hint], Union[tuple(hints)], Union[*hints], Optional[hints["a"]]
    """,
    "what the operator does not take": """
        import threading
        from typing import List, Optional, Union
        try:
            from numpy import ndarray
        except ImportError:
            ndarray = None
        Json = "dict[str, Json]"
        def factory(): ...
        a: Optional["Node"]
        b: Union[int, "Node"]
        c: Optional[None]
        d: Union[None, None, int]
        e: Optional[Json]
        f: Optional[ndarray]
        g: Optional[callable]
        h: Optional[factory]
        i: Optional[threading.Lock]
        j: Union[None, int]  # hit
        k: Optional[list["Node"]]  # hit
        m: "Optional[Node]"  # hit
    """,
    "names that are no classes": """
        import csv, datetime, decimal
        from typing import List, Optional
        from datetime import date
        class Row:
            Alias = "int"
            class Kind: ...
            date: Optional[date] = None
        a: Optional[datetime]
        b: Optional[csv.writer]
        c: Optional[Row.Alias]
        d: Optional[Row.Kind]  # hit
        e: Optional[datetime.date]  # hit
        f: Optional[decimal.Decimal]  # hit
        g = type(List[int])
    """,
    "fallback on the backport": """
        try:
            from typing import Deque
        except ImportError:
            from typing_extensions import Deque
        a: Deque[int]  # hit
    """,
    "postponed annotations": """
        from __future__ import annotations
        import fastapi, threading
        from datetime import date
        from typing import Optional
        from xml.etree.ElementTree import Element, SubElement
        Make = SubElement
        def wait(lock: Optional[threading.Lock]):
            never_evaluated: Optional[threading.Lock] = lock  # hit
        def link(other: Optional["Node"]): ...
        def a(hook: Optional[callable], token: Optional[fastapi.Header]): ...
        def b(make: Optional[SubElement], alias: Optional[Make]): ...
        def c(node: Optional[Element]): ...  # hit
        class Bill:
            paid: Optional[date] = None
            date: Optional[date] = None
        class Declared:
            date: Optional[date]  # hit
    """,
    "beside the operator": """
        from typing import List, Optional, Union
        a: List[int] | "Node"
        b: "Node" | List[int] | None
        c: Optional[int] | callable
        d: None | Union[None, int]
        e: Union[None, None | int]
        f: List[int] | None  # hit
        h: Optional[None] | int
        g: Union[
            None,
            Union[None, float],  # hit
        ]
    """,
    "a metaclass with an operator of its own": """
        from typing import Optional
        class Combining(type):
            def __or__(cls, other): ...
        class Permission(metaclass=Combining): ...
        a: Optional[Permission]
    """,
    "shadowed built-ins": """
        from typing import Dict, List, Type
        class Store:
            def list(self) -> List[int]: ...
            def all(self) -> List[int]:
                rows: List[int] = []  # hit
            def by_name(self) -> Dict[str, int]: ...  # hit
        def make(type):
            kind: Type[int] = int
    """,
    "version guards": """
        import sys
        import typing
        from compat import PY38
        if sys.version_info >= (3, 9):
            A = typing.List[int]  # hit
        else:
            A = typing.List[int]
        if sys.version_info[:2] < (3, 12):
            B = typing.List[int]  # hit
        if sys.version_info.minor <= 8:
            C = typing.List[int]
        if PY38:
            D = typing.List[int]
        if typing.TYPE_CHECKING:
            E = typing.List[int]  # hit
        try:
            from collections.abc import Sequence
        except ImportError:
            from typing import Sequence
        f: Sequence[int]
    """,
}


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_the_marked_uses_are_reported(project, source):
    project.requires(">=3.10").write({"shop.py": source})
    assert project.places(RULE) == project.marked()


def test_names_are_followed_through_the_project(project):
    project.requires(">=3.10").write(
        {
            "shop/__init__.py": "",
            "shop/compat.py": """
                import threading
                from typing import List, Optional
                Json = "Any"
                Lock = threading.RLock
                class Set: ...
            """,
            "shop/short.py": "from typing import Dict as D\nfrom .compat import *",
            "shop/cart.py": """
                from . import compat
                from .compat import Json, List, Optional, Set
                a: List[int]  # hit
                b: compat.List[int]  # hit
                c: Optional[Set]  # hit
                d: Optional[Json]
                from . import short
                e: short.D[int, int]  # hit
                f: short.List[int]  # hit
                g: Optional[short]
                h: Optional[compat.Lock]
            """,
            "shop/commands.py": "def list(): ...",
            "shop/main.py": "from typing import List\nfrom .commands import *\na: List[int]",
        }
    )
    assert project.places(RULE) == project.marked()


@pytest.mark.parametrize(
    ("python", "reported"),
    [
        (">=3.8", ""),
        (">=3.9", "List"),
        (">=3.10", "List Optional Callable ByteString"),
        (">=3.12", "List Optional Callable ByteString AnyStr"),
    ],
)
def test_the_oldest_declared_python_decides(project, python, reported):
    source = """
        from __future__ import annotations
        from typing import *
        a: List[int]
        b: Optional[Callable[[int], int]]
        c: ByteString
        d: AnyStr
    """
    findings = project.requires(python).write({"shop.py": source}).findings()
    assert [f["symbol"].removeprefix("typing.") for f in findings] == reported.split()


def test_with_no_declared_python_it_is_not_measured(project):
    report = project.write({"shop.py": "import typing\na: typing.List[int]"}).report()
    scores = {c["name"]: c["score"] for c in report["scorecards"][0]["categories"]}
    assert (report["findings"], scores["modernity"]) == ([], None)
    assert "Not measured: deprecated-type" in project.lintwell("report").out


def test_columns_count_characters_also_inside_quotes(project):
    project.requires(">=3.9").write({"shop.py": "from typing import *\né: Dict['é', 'é | List']"})
    assert project.lintwell("check").lines == [
        "shop.py:2:4: LW401 `typing.Dict` is superseded: use `dict` (Python 3.9+)",
        "shop.py:2:19: LW401 `typing.List` is superseded: use `list` (Python 3.9+)",
    ]


def test_a_project_names_its_own_deprecated_types(project):
    project.configure('rules.deprecated-type.types = { "shop.old.Price" = "shop.Money" }').write(
        {
            "shop/__init__.py": "from .old import Price",
            "shop/old.py": "class Price: ...",
            "shop/cart.py": "from shop import Price as Cost\ndef total() -> 'Cost': ...",
        }
    )
    assert project.lintwell("check").lines == [
        "shop/cart.py:2:17: LW401 `shop.old.Price` is deprecated in this project: use `shop.Money`"
    ]


def test_each_alias_in_the_table_stands_for_its_replacement(catalogue):
    modules = {"collections": collections, "contextlib": contextlib, "re": re}
    for name, entry in catalogue.table("data/deprecated-types")["types"].items():
        if entry["since"] == "3.9" and name.count(".") == 1:
            alias = getattr(typing, name.removeprefix("typing."))
            assert typing.get_origin(alias) is eval(entry["use"], modules), name
