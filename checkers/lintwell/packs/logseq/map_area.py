"""A template library on the map: its modules, and which uses which."""

from lintwell.packs.logseq.scorecard import TemplateHealth
from lintwell.report.project_map import Area, Map
from lintwell.report.table import status_of


def template_area(health: TemplateHealth) -> Area:
    library, areas = health.library, []
    for module, marks in zip(library.modules, health.modules, strict=True):
        paths = [file.path for file in module.files]
        row = health.row(module.name, module.folder, paths)._replace(
            score=marks.score,
            status=marks.status,
            classes=marks.classes,
            members_per_class=marks.ratio,
            fan_in=sum(used is module for _, used in library.wires),
            fan_out=len(marks.depends_on),
        )
        cycle = next((n for n, cycle in enumerate(library.cycles) if module in cycle), None)
        is_alone = module in health.notable["unconnected"]
        areas.append(Area(row, ["unconnected"] * is_alone, cycle, paths, None))
    number = library.modules.index
    wires = {(number(user), number(used)): n for (user, used), n in library.wires.items()}
    row = health.row(health.name, library.folder, health.files)._replace(
        score=health.score, status=status_of(health.score, health.findings)
    )
    return Area(row, ["templates"], None, (), Map(areas, wires))
