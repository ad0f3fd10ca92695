import re
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module

_TEST_HELPER = re.compile(r"_*(py)?test(s|ing)?_?(utils?|lib|suite|case|tools|helpers?|plugin)?")
_KIND_BY_PACKAGE = {"benchmarks": "a benchmark", "examples": "an example"}
_KIND_BY_TOP_PACKAGE = {
    **_KIND_BY_PACKAGE,
    **dict.fromkeys(("bench", "benchmark"), "a benchmark"),
    **dict.fromkeys(("e2e", "fixtures", "mocks", "spec", "testing"), "test code"),
    "example": "an example",
}


def check(module: Module, context: Context) -> Iterator[Hit]:
    imports = context.project.view(ModuleImports)
    if _non_production_kind(module) or any(map(_TEST_HELPER.fullmatch, module.name.split("."))):
        return
    targets = {}
    for edge in imports.edges_with_unresolved(module):
        if edge.statement.timing in ("import", "call") and _non_production_kind(edge.imported):
            targets[edge.statement.position] = edge.imported
    may_be_script = module.is_script or module.is_support_code
    if targets and not (may_be_script and imports.is_standalone_script(module)):
        for position, imported in targets.items():
            kind = _non_production_kind(imported)
            message = f"production code imports {imported.name}, which is {kind}"
            yield Hit(message, *position, symbol=imported.name)


def _non_production_kind(module: Module) -> str | None:
    # A statistical `rank_test.py` is named like a test and defines none.
    is_real_test = module.is_in_test_folder or module.summary.defines_tests
    if module.role == "test" and (is_real_test or module.location[-1] == "conftest"):
        return "test code"
    *packages, name = module.name.split(".")
    if module.is_package:
        packages.append(name)
    if packages and packages[0] in _KIND_BY_TOP_PACKAGE:
        return _KIND_BY_TOP_PACKAGE[packages[0]]
    return next((_KIND_BY_PACKAGE[name] for name in packages if name in _KIND_BY_PACKAGE), None)
