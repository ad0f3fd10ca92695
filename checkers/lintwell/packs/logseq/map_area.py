"""A template library on the map: its modules, and which uses which."""

from lintwell.core.model.project_map import Area, Map, status_of
from lintwell.packs.logseq.scorecard import TemplateScorecard


def template_area(card: TemplateScorecard) -> Area:
    library, areas = card.library, []
    for module, marks in zip(library.modules, card.modules, strict=True):
        paths = [file.path for file in module.files]
        row = card.row(module.name, module.folder, paths)._replace(
            score=marks.score,
            status=marks.status,
            classes=marks.classes,
            members_per_class=marks.ratio,
            fan_in=sum(used is module for _, used in library.wires),
            fan_out=len(marks.depends_on),
        )
        cycle = next((n for n, cycle in enumerate(library.cycles) if module in cycle), None)
        is_alone = module in card.notable["unconnected"]
        areas.append(Area(row, ["unconnected"] * is_alone, cycle, paths, None))
    number = library.modules.index
    wires = {(number(user), number(used)): n for (user, used), n in library.wires.items()}
    row = card.row(card.name, library.folder, card.lines_by_path)._replace(
        score=card.score, status=status_of(card.score, card.findings)
    )
    return Area(row, ["templates"], None, (), Map(areas, wires))
