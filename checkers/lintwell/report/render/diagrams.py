"""A graph of stages for Mermaid and Graphviz. God modules and cycles differ in shape and line."""

import re
from collections.abc import Iterator

from lintwell.core.formats.json_output import FORMAT, dump
from lintwell.core.model.wording import printable
from lintwell.packs.python.imports.package_graph import PackageGraph


def mermaid(wiring: PackageGraph) -> str:
    ids = {name: f"n{number}" for number, name in enumerate(wiring.parts)}
    lines = ["flowchart TD"]
    for name, key in ids.items():
        label = mermaid_label(name)
        lines.append(
            f'    {key}{{{{"{label}"}}}}' if wiring.is_god(name) else f'    {key}["{label}"]'
        )
    lines += [
        f"    {ids[a]} {'==>' if cyclic else '-->'} {ids[b]}" for a, b, cyclic in _wires(wiring)
    ]
    return "\n".join([*lines, ""])


def mermaid_label(text: str) -> str:
    return re.sub(r"[^\w./, -]", lambda match: f"#{ord(match[0])};", text)


def dot(wiring: PackageGraph) -> str:
    lines = ["digraph stages {", "    node [shape=box];"]
    for name in wiring.parts:
        lines.append(f"    {_quoted(name)}{' [shape=hexagon]' * wiring.is_god(name)};")
    for importer, imported, cyclic in _wires(wiring):
        style = " [color=red, penwidth=2]" * cyclic
        lines.append(f"    {_quoted(importer)} -> {_quoted(imported)}{style};")
    return "\n".join([*lines, "}", ""])


def _wires(wiring: PackageGraph) -> Iterator[tuple[str, str, bool]]:
    """Each with whether it lies on a cycle."""
    cycle_of = {name: cycle[0] for cycle in wiring.cycles for name in cycle}
    return ((a, b, cycle_of.get(a, a) == cycle_of.get(b, b)) for a, b in wiring.wires)


def _quoted(name: str) -> str:
    return '"{}"'.format(printable(name).replace("\\", "\\\\").replace('"', '\\"'))


def graph_json(wiring: PackageGraph) -> str:
    keys = ("wires", "cycles", "god_modules", "dead_ends", "unconnected")
    lists = {key: getattr(wiring, key) for key in keys}
    return dump({"format": FORMAT, "stages": list(wiring.parts), **lists})
