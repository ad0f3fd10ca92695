"""A Logseq template library on the HTML map: its modules, and the references between them."""

from lintwell.core.model.project_map import Area, Map, status_of
from lintwell.packs.logseq.scorecard import TemplateScorecard


def template_area(card: TemplateScorecard) -> Area:
    library, areas = card.library, []
    for module, scored in zip(library.modules, card.modules, strict=True):
        paths = [file.path for file in module.files]
        row = card.row(module.name, module.folder, paths)._replace(
            score=scored.score,
            status=scored.status,
            classes=scored.classes,
            members_per_class=scored.ratio,
            fan_in=sum(used is module for _, used in library.edges),
            fan_out=len(scored.depends_on),
        )
        cycle = next((n for n, cycle in enumerate(library.cycles) if module in cycle), None)
        marks = ["unconnected"] if module in card.notable["unconnected"] else []
        areas.append(Area(row, marks, cycle, paths, None))
    index = library.modules.index
    edges = {(index(user), index(used)): n for (user, used), n in library.edges.items()}
    row = card.row(card.name, library.folder, card.lines_by_path)._replace(
        score=card.score, status=status_of(card.score, card.findings)
    )
    return Area(row, ["templates"], None, (), Map(areas, edges))
