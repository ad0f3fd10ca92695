"""`lintwell graph`."""

import os
import sys
from argparse import Namespace

from lintwell.core.command.opening import note, open_project
from lintwell.core.model.errors import LintwellError, unknown
from lintwell.core.model.wording import listing, printable
from lintwell.packs.python.imports.package_graph import Wiring
from lintwell.packs.python.imports.packages import Part
from lintwell.packs.python.views import Views
from lintwell.report.render import diagrams
from lintwell.report.render.json_output import graph_json

_FORMATS = {"json": graph_json, "mermaid": diagrams.mermaid, "dot": diagrams.dot}


def run(arguments: Namespace) -> int:
    given = arguments.place
    is_path = given is not None and (os.path.exists(given) or "/" in given)
    with open_project(arguments, [given] if is_path else []) as (analysis, places, *_):
        views = analysis.views
        parts = _named(given, views) if given and not is_path else _at("".join(places), views)
        wiring = Wiring(parts, views.skeleton)
        unread = [m.path for part in parts for m in part.modules if not m.is_read]
    if unread:
        note(f"the imports of {printable(listing(unread))} cannot be read")
    sys.stdout.write(_FORMATS[arguments.format](wiring))
    return 0


def _at(place: str, views: Views) -> list[Part]:
    if place in views.project.files:
        raise LintwellError(f"{place} is a file; name a package")
    return views.packages.parts_at(place)


def _named(name: str, views: Views) -> list[Part]:
    layout = views.project.layout
    folders = {m.folder[:end] for m in views.project.sources for end in range(len(m.folder) + 1)}
    packages = {layout.name(f): f for f in sorted(folders) if layout.is_importable_folder(f)}
    if name not in packages:
        raise LintwellError(unknown("package", name, packages))
    return views.packages.children_of(packages[name])
