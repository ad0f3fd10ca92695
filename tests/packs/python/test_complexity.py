import textwrap

import pytest

from lintwell.packs.python.facts import Function
from lintwell.packs.python.readers.reader import read_module

# A function's body, with its cyclomatic and cognitive values.
BODIES = [
    ("pass", 1, 0),
    ("if a: pass\nelif b: pass\nelif c: pass\nelse: pass", 4, 4),
    ("if a: pass\nelse:\n  if b: pass", 3, 4),
    ("if a: pass\nelif b:\n  if c: pass", 4, 4),
    ("for a in b:\n  if a: pass\n  elif b: pass", 4, 4),
    ("for row in grid:\n  for cell in row:\n    if cell: pass", 4, 6),
    ("return [cell for row in grid for cell in row if cell]", 4, 4),
    ("return {a: 1 if a else 2 for a in b}", 3, 3),
    ("return [a for a in (b if c else d)]", 3, 2),
    ("return sorted(rows, key=lambda r: r.low if r.sale else r.high)", 2, 2),
    ("while a: pass\nelse: pass", 2, 2),
    ("async for a in b:\n  async with c:\n    if d: pass", 3, 3),
    ("try:\n  if a: pass\nexcept A: pass\nexcept B: pass\nelse: pass\nfinally: pass", 4, 3),
    ("try: pass\nexcept* A:\n  if a: pass", 3, 3),
    ("try: pass\nfinally:\n  if a: pass", 2, 1),
    ("assert a, b", 1, 0),
    ("return a and b and c", 3, 1),
    ("return a and (b and c)", 3, 1),
    ("return a and b or c and d", 4, 3),
    ("return a and not (b and c)", 3, 2),
    ("return a if b else c if d else e", 3, 3),
    ("match a:\n  case 1: pass\n  case 2 | 3: pass\n  case _: pass", 3, 1),
    ("match a:\n  case [b]:\n    if b: pass\n  case other: pass", 3, 3),
    ("match a:\n  case _ if b: pass\n  case 1 | _: pass", 2, 1),
    ("return f(a) + f(b)", 1, 1),
    ("f = other\nreturn f()", 1, 0),
    ("return a.f()", 1, 0),
    ("def inner(a=b or c):\n  if a: pass", 2, 1),
    ("class Local:\n  a = b if c else d\n  def method(self):\n    if a: pass", 2, 1),
    ("return " + " + ".join(["a"] * 800), 1, 0),
    ("if a: pass\n" + "elif a: pass\n" * 400, 402, 401),
]


def complexities(source):
    functions = read_module(textwrap.dedent(source).encode())[Function]
    return {f.name: (f.cyclomatic, f.cognitive) for f in functions}


@pytest.mark.parametrize(("body", "cyclomatic", "cognitive"), BODIES, ids=lambda v: str(v)[:50])
def test_complexity_of_each_construct(body, cyclomatic, cognitive):
    source = f"async def f():\n{textwrap.indent(body, '  ')}"
    assert complexities(source)["f"] == (cyclomatic, cognitive)


def test_a_nested_function_is_measured_on_its_own():
    assert complexities("""
        def retry(times):
            if times:
                def wrapper():
                    for attempt in range(times):
                        if attempt: pass
    """) == {"retry": (2, 1), "retry.wrapper": (3, 3)}


def test_a_method_recurses_through_self_and_not_by_its_bare_name():
    assert complexities("""
        class File:
            def open(self): return open(self.path)
            def size(self): return self.size()
            def close(self): return super().close()
    """) == {"File.open": (1, 0), "File.size": (1, 1), "File.close": (1, 0)}


def test_the_finding_is_on_the_def_line_and_only_above_the_limit(project):
    project.configure("rules.cyclomatic-complexity.limit = 1").write(
        {
            "shop.py": """
                def fits(): pass
                if flag:
                    class Cart:
                        @property
                        def total(self): return a or b
                def worse(): return a or b or c
            """
        }
    )
    first, second = project.findings("--select=cyclomatic-complexity")
    assert first == {
        "code": "LW201",
        "rule": "cyclomatic-complexity",
        "severity": "medium",
        "kind": "advice",
        "path": "shop.py",
        "line": 5,
        "column": 9,
        "message": "`Cart.total` has too many paths: cyclomatic complexity (2 > 1)",
        "symbol": "Cart.total",
        "value": 2,
        "limit": 1,
        "data": {},
    }
    assert second["severity"] == "high"
