"""`lintwell graph`."""

import os
import sys
from argparse import Namespace

from lintwell.core.command.opening import note, open_project
from lintwell.core.model.errors import LintwellError, unknown
from lintwell.core.model.wording import listing, printable
from lintwell.core.project.project import Project
from lintwell.packs.python.imports.cached_graph import CachedImportGraph
from lintwell.packs.python.imports.package_graph import PackageGraph
from lintwell.packs.python.imports.packages import CodePart, Packages
from lintwell.packs.python.modules import Modules
from lintwell.report.render import diagrams
from lintwell.report.render.diagrams import graph_json

_FORMATS = {"json": graph_json, "mermaid": diagrams.mermaid, "dot": diagrams.dot}


def run(arguments: Namespace) -> int:
    given = arguments.place
    is_path = given is not None and (os.path.exists(given) or "/" in given)
    with open_project(arguments, [given] if is_path else []) as (analysis, places, *_):
        project = analysis.project
        parts = _named(given, project) if given and not is_path else _at("".join(places), project)
        wiring = PackageGraph(parts, project.view(CachedImportGraph))
        unread = [m.path for part in parts for m in part.modules if not m.is_read]
    if unread:
        note(f"the imports of {printable(listing(unread))} cannot be read")
    sys.stdout.write(_FORMATS[arguments.format](wiring))
    return 0


def _at(place: str, project: Project) -> list[CodePart]:
    if place in project.files:
        raise LintwellError(f"{place} is a file; name a package")
    return project.view(Packages).parts_at(place)


def _named(name: str, project: Project) -> list[CodePart]:
    layout = project.view(Modules).layout
    folders = {
        m.folder[:end] for m in project.view(Modules).sources for end in range(len(m.folder) + 1)
    }
    packages = {layout.name(f): f for f in sorted(folders) if layout.is_importable_folder(f)}
    if name not in packages:
        raise LintwellError(unknown("package", name, packages))
    return project.view(Packages).children_of(packages[name])
