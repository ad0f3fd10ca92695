"""The import graph of a project's stages (its main packages), as Mermaid, Graphviz and JSON.

God modules, which much of the project imports, are hexagons. Edges on a cycle are thicker.
"""

import re
from collections.abc import Iterator

from lintwell.core.formats.json_output import FORMAT_VERSION, dump_json
from lintwell.core.model.wording import printable
from lintwell.core.project.files import CodeFile
from lintwell.core.project.parts import PartGraph


def mermaid(graph: PartGraph[CodeFile]) -> str:
    ids = {name: f"n{number}" for number, name in enumerate(graph.parts)}
    lines = ["flowchart TD"]
    for name, node_id in ids.items():
        label = mermaid_label(name)
        shape = '{{"' + label + '"}}' if name in graph.god_modules else f'["{label}"]'
        lines.append(f"    {node_id}{shape}")
    for importer, imported, is_on_cycle in _edges_with_cycle_flag(graph):
        arrow = "==>" if is_on_cycle else "-->"
        lines.append(f"    {ids[importer]} {arrow} {ids[imported]}")
    return "\n".join([*lines, ""])


def mermaid_label(text: str) -> str:
    return re.sub(r"[^\w./, ()-]", lambda match: f"#{ord(match[0])};", text)


def dot(graph: PartGraph[CodeFile]) -> str:
    lines = ["digraph stages {", "    node [shape=box];"]
    for name in graph.parts:
        style = " [shape=hexagon]" if name in graph.god_modules else ""
        lines.append(f"    {_quoted(name)}{style};")
    for importer, imported, is_on_cycle in _edges_with_cycle_flag(graph):
        style = " [color=red, penwidth=2]" if is_on_cycle else ""
        lines.append(f"    {_quoted(importer)} -> {_quoted(imported)}{style};")
    return "\n".join([*lines, "}", ""])


def _edges_with_cycle_flag(graph: PartGraph[CodeFile]) -> Iterator[tuple[str, str, bool]]:
    cycle_of = {name: cycle[0] for cycle in graph.cycles for name in cycle}
    return ((a, b, cycle_of.get(a, a) == cycle_of.get(b, b)) for a, b in graph.edges)


def _quoted(name: str) -> str:
    return '"{}"'.format(printable(name).replace("\\", "\\\\").replace('"', '\\"'))


def graph_json(graph: PartGraph[CodeFile]) -> str:
    document = {
        "format": FORMAT_VERSION,
        "stages": list(graph.parts),
        "wires": graph.edges,
        "cycles": graph.cycles,
        "god_modules": graph.god_modules,
        "dead_ends": graph.dead_ends,
        "unconnected": graph.unconnected,
    }
    return dump_json(document)
