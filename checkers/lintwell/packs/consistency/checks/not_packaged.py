from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.patterns import Patterns
from lintwell.packs.consistency.dependencies.distributions import Distribution, Distributions
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.modules import Module
from lintwell.packs.python.packaging import Contents

_patterns = cache(Patterns)


def check(module: Module, context: Context) -> Iterator[Hit]:
    distributions, told = context.project.view(Distributions), set()
    home = distributions.for_module(module)
    if not home.contents or not _is_in_wheel(module, home, home.contents[1], context):
        return
    manifest, contents = home.contents
    for _, imported, statement in context.project.view(ModuleImports).at_run_time(module):
        is_needed = statement.readiness == "none" and statement.line not in told
        is_ours = is_needed and distributions.for_module(imported) is home
        if is_ours and not _is_in_wheel(imported, home, contents, context):
            told.add(statement.line)
            yield Hit(
                f"`{imported.name}` is imported, but {manifest.path} leaves it out of the wheel",
                *statement.position,
                symbol=imported.name,
                data={"group": f"unpackaged:{imported.folder}", "other": {"path": manifest.path}},
            )


def _is_in_wheel(module: Module, home: Distribution, contents: Contents, context: Context) -> bool:
    path = home.relative(module)
    if contents.selects == "paths":
        include, exclude = _patterns(tuple(contents.include)), _patterns(tuple(contents.exclude))
        return path in include and path not in exclude
    prefixes = (f"{root}/".removeprefix("./").lstrip("/") for root in contents.roots or [""])
    inner_paths = (path.removeprefix(prefix) for prefix in prefixes if path.startswith(prefix))
    return any(_is_found(module, inner, contents, context) for inner in inner_paths)


def _is_found(module: Module, path: str, contents: Contents, context: Context) -> bool:
    """Whether setuptools takes the module, whose path from one of its roots is given."""
    *folders, name = path.removesuffix(".py").split("/")
    if ".".join([*folders, name]) in contents.modules:
        return True
    package, base = ".".join(folders), module.path.removesuffix(path)
    inits = (f"{base}{'/'.join(folders[: end + 1])}/__init__.py" for end in range(len(folders)))
    is_package = contents.selects == "names" or all(map(context.project.tree.has, inits))
    is_included = any(fnmatchcase(package, pattern) for pattern in contents.include)
    is_excluded = any(fnmatchcase(package, pattern) for pattern in contents.exclude)
    return bool(folders) and is_package and is_included and not is_excluded
