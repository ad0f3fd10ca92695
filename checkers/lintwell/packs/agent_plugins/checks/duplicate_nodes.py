from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import count, join_words
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.plugin import Plugins
from lintwell.packs.agent_plugins.similar_nodes import SimilarNodes

_MAX_COPIES_LISTED = 50


def check(file: File, context: Context) -> Iterator[Hit]:
    if plugin := context.project.view(Plugins).containing(file):
        for group in plugin.similar_nodes:
            first_path, _ = group.members[0]
            if first_path == file.path:
                yield _hit_at_first_node(group)


def _hit_at_first_node(group: SimilarNodes) -> Hit:
    (path, first), *others = members = group.members
    files = count(len({path for path, _ in members}), "workflow")
    degree = "nearly identical" if group.is_near_identical else "alike"
    names = join_words(list(dict.fromkeys(f"`{node.name}`" for _, node in members)))
    copies = [{"path": p, "line": n.line, "node": n.name} for p, n in others[:_MAX_COPIES_LISTED]]
    message = f"{len(members)} {first.kind} nodes in {files} are {degree} in form: {names}"
    data = {"group": f"nodes:{path}:{first.name}", "copies": copies}
    return Hit(message, first.line, first.column, first.name, data=data)
