import difflib
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.documents import Malformed
from lintwell.core.model.errors import unknown
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.facts import Workflow
from lintwell.packs.agent_plugins.plugin import Plugins
from lintwell.packs.agent_plugins.workflows import NODE_TYPES, Flow, is_dynamic


def check(file: File, context: Context) -> Iterator[Hit]:
    for cause, line, column in file.facts(Malformed):
        yield Hit(f"this is not valid YAML: {cause}", line, column, "yaml")
    plugins = context.project.view(Plugins)
    if (flow := plugins.flow(file)) and flow.head:
        yield from _graph(flow, flow.head)
    plugin = plugins.of(file)
    for gateway in plugin.gateways if plugin and file.is_read and not file.has(Malformed) else ():
        if gateway.file is file and not gateway.rules:
            yield Hit("there is no list of `rules` or `intent_rules`", symbol="rules")


def _graph(flow: Flow, head: Workflow) -> Iterator[Hit]:
    if not flow.nodes:
        yield Hit("there is no mapping of `nodes`", symbol="nodes")
        return
    if not head.start:
        yield Hit("there is no `start_node`", head.start_line, symbol="start_node")
    elif head.start not in flow.by_name and not is_dynamic(head.start):
        fault = unknown("start node", head.start, flow.by_name)
        yield Hit(fault, head.start_line, symbol="start_node")
    elif flow.can_start and not flow.can_end and not flow.dangling:
        yield Hit("no path from the start leads to an ending", symbol="endings")
    for node in flow.nodes:
        meant = difflib.get_close_matches(node.kind, NODE_TYPES, n=1, cutoff=0.85)
        if meant and meant != [node.kind]:
            yield Hit(unknown("type", node.kind, meant), node.line, node.column, node.kind)
    for target, line, column in flow.dangling:
        yield Hit(unknown("target", target, flow.by_name), line, column, target)
