from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.python import splits
from lintwell.packs.python.facts import Definition
from lintwell.packs.python.imports.packages import CodePart, Packages
from lintwell.packs.python.modules import Module, Modules

_VAGUE_NAMES = {"common", "commons", "helper", "helpers", "misc", "util", "utilities", "utils"}


def check(module: Module, context: Context) -> Iterator[Hit]:
    packages = context.project.view(Packages)
    # A folder without __init__.py has its findings in its first module.
    for location in dict.fromkeys([module.location, module.folder]):
        if location and location[-1].strip("_") in _VAGUE_NAMES:
            catch_all = packages.with_subpackages(location)
            if "." in catch_all.name and catch_all.main_module is module:
                package = packages.across_roots(location[:-1])
                is_namespace = location[:-1] not in context.project.view(Modules).layout.packages
                # If a namespace holds nothing else, the rest of it is in other repositories.
                if not is_namespace or len(package.modules) > len(catch_all.modules):
                    yield from _check_size(catch_all, package, context)


def _check_size(catch_all: CodePart, package: CodePart, context: Context) -> Iterator[Hit]:
    percent = 100 * catch_all.source_lines / (package.source_lines or 1)
    if package.source_lines >= context.options["min-lines"] and percent > context.limit:
        definitions = catch_all.main_module.facts(Definition) if len(catch_all.modules) == 1 else []
        split = splits.propose(definitions, context.limit / 100 * package.source_lines)
        message = f"{catch_all.name}{split.clause} holds too high a percentage of {package.name}"
        yield Hit(message, symbol=catch_all.name, value=percent, data=split.finding_data)
