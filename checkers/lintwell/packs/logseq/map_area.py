"""A Logseq template library on the HTML map: its modules, and the references between them."""

from lintwell.core.model.project_map import Area, Map, status_of
from lintwell.packs.logseq.scorecard import TemplateScorecard


def template_area(card: TemplateScorecard) -> Area:
    library, areas = card.library, []
    for module, module_row in zip(library.modules, card.modules, strict=True):
        paths = [file.path for file in module.files]
        row = card.row(module.name, module.folder, paths)._replace(
            score=module_row.score,
            status=module_row.status,
            classes=module_row.classes,
            members_per_class=module_row.ratio,
            fan_in=sum(used is module for _, used in library.edges),
            fan_out=len(module_row.depends_on),
        )
        cycles = enumerate(library.inheritance_cycles)
        cycle_number = next((number for number, cycle in cycles if module in cycle), None)
        marks = ["unconnected"] if module in card.notable_modules["unconnected"] else []
        areas.append(Area(row, marks, cycle_number, paths, None))
    index = library.modules.index
    edges = {(index(user), index(used)): n for (user, used), n in library.edges.items()}
    row = card.row(card.name, library.folder, card.lines_by_path)._replace(
        score=card.score, status=status_of(card.score, card.findings)
    )
    return Area(row, ["templates"], None, (), Map(areas, edges))
