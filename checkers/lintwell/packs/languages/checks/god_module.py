from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.packs.languages.files import SourceFile
from lintwell.packs.languages.stages import Stages
from lintwell.packs.python.checks.god_module import god_module_hits


def check(file: SourceFile, context: Context) -> Iterator[Hit]:
    graph = context.project.view(Stages).graph(file.family)
    for stage in (graph.parts[name] for name in graph.god_modules):
        if stage.main_module is file and stage.source_lines >= context.options["min-lines"]:
            yield from god_module_hits(stage, graph)
