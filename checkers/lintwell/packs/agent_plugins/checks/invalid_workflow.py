import difflib
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.documents import ParseFailure
from lintwell.core.model.errors import unknown_name
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.facts import WorkflowHeader
from lintwell.packs.agent_plugins.plugin import Plugins
from lintwell.packs.agent_plugins.workflows import NODE_TYPES, Workflow


def check(file: File, context: Context) -> Iterator[Hit]:
    for cause, line, column in file.facts(ParseFailure):
        yield Hit(f"this is not valid YAML: {cause}", line, column, "yaml")
    if header := file.first(WorkflowHeader):
        yield from _check_graph(Workflow(file), header)
    plugin = context.project.view(Plugins).containing(file)
    if plugin and file.is_read and not file.has(ParseFailure):
        for gateway in plugin.gateways:
            if gateway.file is file and not gateway.rules:
                yield Hit("there is no list of `rules` or `intent_rules`", symbol="rules")


def _check_graph(workflow: Workflow, header: WorkflowHeader) -> Iterator[Hit]:
    if not workflow.nodes:
        yield Hit("there is no mapping of `nodes`", symbol="nodes")
        return
    if not header.start_node:
        yield Hit("there is no `start_node`", header.start_line, symbol="start_node")
    elif not workflow.can_go_to(header.start_node):
        message = unknown_name("start node", header.start_node, workflow.nodes_by_name)
        yield Hit(message, header.start_line, symbol="start_node")
    elif workflow.can_start and not workflow.can_end and not workflow.dangling_edges:
        yield Hit("no path from the start leads to an ending", symbol="endings")
    for node in workflow.nodes:
        similar = difflib.get_close_matches(node.kind, NODE_TYPES, n=1, cutoff=0.85)
        if similar and similar != [node.kind]:
            yield Hit(unknown_name("type", node.kind, similar), node.line, node.column, node.kind)
    for target, line, column in workflow.dangling_edges:
        yield Hit(unknown_name("target", target, workflow.nodes_by_name), line, column, target)
