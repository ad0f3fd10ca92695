import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module

_TEST_HELPER = re.compile(r"_*(py)?test(s|ing)?_?(utils?|lib|suite|case|tools|helpers?|plugin)?")
_ANYWHERE = {"benchmarks": "a benchmark", "examples": "an example"}
_AT_THE_TOP = {
    **_ANYWHERE,
    **dict.fromkeys(("bench", "benchmark"), "a benchmark"),
    **dict.fromkeys(("e2e", "fixtures", "mocks", "spec", "testing"), "test code"),
    "example": "an example",
}


def check(module: Module, context: Context) -> Iterator[Hit]:
    imports = context.project.view(ModuleImports)
    if _kind(module) or any(map(_TEST_HELPER.fullmatch, module.name.split("."))):
        return
    running = (e for e in imports.aimed_at(module) if e.statement.timing in ("import", "call"))
    edges = {edge.statement.position: edge.imported for edge in running if _kind(edge.imported)}
    may_be_script = module.is_script or module.is_support_code
    if edges and not (may_be_script and imports.is_standalone_script(module)):
        for (line, column), imported in edges.items():
            message = f"production code imports {imported.name}, which is {_kind(imported)}"
            yield Hit(message, line, column, symbol=imported.name)


def _kind(module: Module) -> str | None:
    # A statistical `rank_test.py` is named like a test and defines none.
    is_real = module.is_in_test_folder or module.summary.defines_tests
    if module.role == "test" and (is_real or module.location[-1] == "conftest"):
        return "test code"
    *packages, name = module.name.split(".")
    packages += [name] if module.is_package else []
    kinds = (*map(_AT_THE_TOP.get, packages[:1]), *map(_ANYWHERE.get, packages))
    return next(filter(None, kinds), None)
