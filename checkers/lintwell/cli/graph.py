"""`lintwell graph`, which draws the imports between parts: sibling packages and modules."""

import os
import sys
from argparse import Namespace

from lintwell.core.command.opening import open_project, print_note
from lintwell.core.engine.extras import unchecked_files
from lintwell.core.model.errors import LintwellError, unknown_name
from lintwell.core.model.wording import join_words, printable
from lintwell.core.project.files import CodeFile
from lintwell.core.project.parts import PartGraph
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.package_graph import all_languages_graph, package_graph
from lintwell.packs.python.imports.packages import CodePart, Packages
from lintwell.packs.python.modules import Modules
from lintwell.report.render import diagrams

_RENDERERS = {"json": diagrams.graph_json, "mermaid": diagrams.mermaid, "dot": diagrams.dot}


def run(arguments: Namespace) -> int:
    package = arguments.package
    is_path = package is not None and (os.path.exists(package) or "/" in package)
    with open_project(arguments, [package] if is_path else []) as context:
        project = context.analysis.project
        if package and not is_path:
            graph: PartGraph[CodeFile] = package_graph(_parts_in_package(package, project), project)
        elif context.scope in project.files:
            raise LintwellError(f"{context.scope} is a file; name a package")
        else:
            graph = all_languages_graph(project, context.scope)
        for unchecked in unchecked_files(
            project, [context.scope], [p for p in project.packs if p.codebase]
        ):
            print_note(f"not shown: {unchecked}")
        parts = graph.parts.values()
        unreadable = [m.path for part in parts for m in part.modules if not m.is_read]
    if unreadable:
        print_note(f"the imports of {printable(join_words(unreadable))} cannot be read")
    sys.stdout.write(_RENDERERS[arguments.format](graph))
    return 0


def _parts_in_package(name: str, project: Project) -> list[CodePart]:
    modules = project.view(Modules)
    layout = modules.layout
    folders = {m.folder[:end] for m in modules.sources for end in range(len(m.folder) + 1)}
    packages = {layout.name(f): f for f in sorted(folders) if layout.is_importable_folder(f)}
    if name not in packages:
        raise LintwellError(unknown_name("package", name, packages))
    return project.view(Packages).children_of(packages[name])
