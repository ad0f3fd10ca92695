import re
from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.model.finding import Hit
from lintwell.project.files import Module

_TEST_HELPER = re.compile(r"(^|_)(py)?test(s|ing|utils?|lib|suite|case|tools)?(_|$)")
_ANYWHERE = {"benchmarks": "a benchmark", "examples": "an example"}
_AT_THE_TOP = {
    **_ANYWHERE,
    **dict.fromkeys(("bench", "benchmark"), "a benchmark"),
    **dict.fromkeys(("e2e", "fixtures", "mocks"), "test code"),
    "example": "an example",
}


def check(module: Module, context: Context) -> Iterator[Hit]:
    is_helper = any(map(_TEST_HELPER.search, module.name.split(".")))
    if is_helper or module.is_beside_product or _kind(module):
        return
    edges = {
        edge.statement.position: edge
        for edge in context.views.imports.run_at_all(module)
        if _kind(edge.imported)
    }
    for (line, column), (_, imported, _) in edges.items():
        message = f"production code imports {imported.name}, which is {_kind(imported)}"
        yield Hit(message, line, column, symbol=imported.name)


def _kind(module: Module) -> str | None:
    # A statistical `rank_test.py` is named like a test and defines none.
    if module.role == "test" and (module.is_in_test_folder or module.summary.defines_tests):
        return "test code"
    folders = module.name.split(".")[: None if module.is_package else -1]
    kinds = (*map(_AT_THE_TOP.get, folders[:1]), *map(_ANYWHERE.get, folders))
    return next(filter(None, kinds), None)
