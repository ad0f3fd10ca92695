from pathlib import Path

import pytest

RULE = "too-new"
SAMPLES = Path(__file__).with_name("syntax_samples.txt").read_text("utf-8").split("\n# ")[1:]


def check(project, source, python=">=3.10", **others):
    files = {f"shop/{name}.py": text for name, text in others.items()}
    project.requires(python).write({"shop/__init__.py": "", "shop/cart.py": source, **files})
    assert project.places(RULE) == project.marked()


def messages(project):
    return [finding["message"] for finding in project.findings("--select", RULE)]


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
def test_syntax_is_read_on_any_python_and_dated(project, sample):
    version, _, source = sample.partition("\n")
    project.requires(">=3.8").write({"m.py": source})
    needs = [finding["data"]["needs"] for finding in project.findings("--select", RULE)]
    assert max(needs, key=lambda text: int(text[2:]), default="3.8") == version
    assert project.requires(f">={version}").places(RULE) == []


def test_names_keywords_and_methods(project):
    source = """
        import ast, asyncio, datetime as dt, importlib.resources.abc  # hit
        from dataclasses import dataclass
        from itertools import pairwise, batched  # hit
        from pathlib import Path
        dt.UTC  # hit
        batched([], 1), zip([], strict=True), asyncio.sleep
        @dataclass(weakref_slot=True)  # hit
        class Cart:
            sentinel = 1
        def f(folder: Path, other, error, node: ast.ImportFrom):
            folder.walk()  # hit
            Path("a").relative_to("b", walk_up=True)  # hit
            other.walk(), node.level
            error.add_note("a")  # hit
            raise ExceptionGroup("a", [])  # hit
    """
    check(project, source)


def test_evaluated_types(project):
    source = """
        import queue
        from collections.abc import Sequence
        from typing import Callable, Generator, List, cast
        Prices = dict[str, int]  # hit
        Price = int | None  # hit
        flags = queue.A | queue.B
        def e(a: Callable[[int], int], b: Generator[int, None, None]): ...
        class Line(queue.Queue[int]): ...  # hit
        def f(a: Sequence[int]): ...  # hit
        def g(a: List[int] | Line): ...  # hit
        def h(a: "list[int] | None", list=()):
            b: dict[str, int] = list[0]
            isinstance(a, Line | str)  # hit
            return cast(set[int], a)  # hit
    """
    postponed = """
        from __future__ import annotations
        import typing
        def f(a: list[int] | typing.Self): ...
    """
    check(project, source, ">=3.8", postponed=postponed)


def test_guards(project):
    source = """
        import asyncio, sys, typing, pytest
        from shop.compat import PY311
        if sys.version_info >= (3, 11):
            from datetime import UTC
            from itertools import batched  # hit
        if typing.TYPE_CHECKING:
            from typing import Self
        try:
            from enum import StrEnum
        except ImportError:
            pass
        def f(error):
            if PY311:
                asyncio.timeout(1)
            if hasattr(asyncio, "Runner"):
                asyncio.Runner()
            return sys.version_info >= (3, 11) and isinstance(error, ExceptionGroup)
        def g():
            if sys.version_info < (3, 11):
                return
            asyncio.TaskGroup()
        @pytest.mark.skipif(sys.version_info < (3, 11), reason="New")
        def test_it():
            asyncio.TaskGroup()
        def h():
            try:
                asyncio.TaskGroup()  # hit
            except OSError:
                pass
    """
    check(project, source, compat="PY311 = 1")


def test_what_only_looks_like_a_guard(project):
    source = """
        import asyncio, datetime, traceback
        from importlib.metadata import entry_points
        from pathlib import Path
        from typing import List
        class A: ...
        Either = A | A  # hit
        Lists = List[int] | List[str]  # hit
        def f(o):
            if hasattr(o, "timeout"):
                return datetime.UTC  # hit
            asyncio.timeout(1)  # hit
            entry_points(group="a")  # hit
            traceback.format_exception(o)  # hit
            (Path(__file__).parent / "a").walk()  # hit
    """
    check(project, source, ">=3.9", error_314="from typing import Self  # hit")


def test_a_module_that_is_only_for_newer_pythons(project):
    source = "import sys\nif sys.version_info >= (3, 12):\n    import shop.new"
    check(
        project, source, new="type A = int", models_py312="type A = int", old="type A = int  # hit"
    )


def test_names_that_are_the_projects_own(project):
    source = "import graphlib\nclass A:\n    def removeprefix(self): ...\nA().removeprefix()"
    check(project.write({"graphlib.py": ""}), source, ">=3.8")


def test_the_message_has_the_version_its_source_and_the_backport(project):
    project.requires(">=3.10").write(
        {"m.py": "from typing import Self\nfrom itertools import batched"}
    )
    assert messages(project) == [
        "`typing.Self` needs Python 3.11, but pyproject.toml allows 3.10; "
        "use `typing_extensions.Self`",
        "`itertools.batched` needs Python 3.12, but pyproject.toml allows 3.10; "
        "use `more_itertools.batched`",
    ]


def test_a_whole_module_is_reported_once(project):
    manifest = '[project]\nname = "shop"\nrequires-python = ">=3.10"\ndependencies = []'
    files = {"shop/__init__.py": "import tomllib", "tests/test_a.py": "import tomllib"}
    findings = project.write({**files, "pyproject.toml": manifest}).findings()
    assert [(f["path"], f["rule"]) for f in findings if f["symbol"] == "tomllib"] == [
        ("shop/__init__.py", "undeclared-dependency"),
        ("tests/test_a.py", RULE),
    ]


def test_a_developers_tool_gets_only_advice(project):
    source = "from itertools import batched\nif __name__ == '__main__':\n    print(batched)"
    project.requires("3.10").write({"main.py": source, "tools/stubs.py": source})
    assert [f["kind"] for f in project.findings("--select", "too-new")] == ["defect", "advice"]


def test_methods_that_old_pythons_have_without_showing_them(project):
    source = """
        import sqlite3, threading
        lock = threading.Lock()
        lock.acquire()
        connection = sqlite3.Connection(":memory:")
        connection.enable_load_extension(True)
    """
    assert project.requires("3.8").write({"shop.py": source}).places("too-new") == []
