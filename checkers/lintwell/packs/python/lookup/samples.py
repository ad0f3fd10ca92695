"""Recognizes the modules that tests work on, which may be broken on purpose."""

from lintwell.core.graph.cycles import reachable
from lintwell.core.project.paths import folder_of, name_of
from lintwell.core.project.project import Project
from lintwell.core.project.roles import SAMPLE_FOLDERS
from lintwell.packs.python.imports.edges import ModuleImports
from lintwell.packs.python.imports.exports import named_modules
from lintwell.packs.python.modules import Module


def is_sample(module: Module | None, project: Project) -> bool:
    """Whether it lies in a folder below the tests, and no test imports or names it."""
    if not module or not may_be_sample(module):
        return False
    imports = project.view(ModuleImports)
    users = reachable([module], lambda m: [edge.importer for edge in imports.edges_into(m)])
    return all(may_be_sample(m) and m.name not in project.view(named_modules) for m in users)


def may_be_sample(module: Module) -> bool:
    folder = folder_of(module.path)
    is_below_tests = not SAMPLE_FOLDERS.isdisjoint(folder_of(folder).split("/"))
    is_run = module.summary.defines_tests or name_of(module.path) == "conftest.py"
    return (is_below_tests or name_of(folder) in ("fixtures", "testdata")) and not is_run
