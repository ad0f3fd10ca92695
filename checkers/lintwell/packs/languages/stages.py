"""Divides the code of each family of languages into *stages*, its main parts, by folder."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from lintwell.core.graph.names import enclosing_names, shared_start
from lintwell.core.project.parts import Part, PartGraph, graph_of, main_language
from lintwell.core.project.paths import name_of
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_in_support_folder
from lintwell.packs.languages.files import SourceFile, Sources
from lintwell.packs.languages.imports import Imports
from lintwell.packs.python.imports.stages import stage_parent

_MAX_SHARE_OF_A_STAGE = 0.5


class Stages:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._imports = project.view(Imports)
        self.graphs = cache(self._graphs)

    def _graphs(self, scope: str = "") -> dict[str, PartGraph[SourceFile]]:
        """Return the graph of each family's stages below a folder."""
        graphs = {}
        for family, files in self._project.view(Sources).families(scope):
            groups = (not scope and self._configured(files)) or _inferred(files)
            parts = [
                Part(f"{label} ({main_language(group)})", group) for label, group in groups.items()
            ]
            graphs[family] = graph_of(sorted(parts), self._imports.run_time_targets)
        return graphs

    def graph_inside(self, part: Part[SourceFile]) -> PartGraph[SourceFile]:
        children = _children(part.modules)
        parts = [Part(label, files) for label, files in children.items() if len(children) > 1]
        return graph_of(sorted(parts), self._imports.run_time_targets)

    def _configured(self, files: Sequence[SourceFile]) -> dict[str, list[SourceFile]]:
        """A file is in the innermost of the parts that the setting `stages` names."""
        names, left, groups = self._project.other_names or {}, list(files), {}
        for text in sorted(self._project.settings.stages, key=lambda t: -len(stage_parent(t))):
            name = names.get(stage_parent(text), "")
            if inside := [f for f in left if name in enclosing_names(f.contract_name)]:
                groups.update(_children(inside) if text.endswith("*") else {name: inside})
                left = sorted(set(left).difference(inside), key=lambda file: file.path)
        return groups


def _inferred(files: Sequence[SourceFile]) -> dict[str, list[SourceFile]]:
    """A folder that holds most of the code gives way to its children."""
    groups = _children([file for file in files if not _is_tooling(file)] or files)
    most = _MAX_SHARE_OF_A_STAGE * sum(map(_line_count, groups.values()))
    while True:
        largest = max(groups, key=lambda label: _line_count(groups[label]))
        children = _children(groups[largest])
        if len(children) == 1 or _line_count(groups[largest]) <= most:
            return groups
        del groups[largest]
        groups |= children


def _children(files: Sequence[SourceFile]) -> dict[str, list[SourceFile]]:
    """Group files by the first folder or unit in which they differ. Return them by label."""
    depth = len(shared_start(file.location for file in files)) + 1
    groups = defaultdict(list)
    for file in files:
        groups[file.location[:depth]].append(file)
    labels = [_label(group) for group in groups.values()]
    # Java's modules can share a package, and `a.js` can stand beside `a/`.
    return {
        label if labels.count(label) == 1 else "/".join(location): group
        for label, (location, group) in zip(labels, groups.items(), strict=True)
    }


def _label(files: Sequence[SourceFile]) -> str:
    if len({file.unit for file in files}) == 1:
        return files[0].unit_name
    return files[0].name_of_neighbour("/".join(shared_start(file.location for file in files)))


def _is_tooling(file: SourceFile) -> bool:
    name = name_of(file.path)
    outside_package = file.path.partition("src/main/")[0] if file.family == "java" else file.path
    return is_in_support_folder(outside_package) or name.startswith(".") or ".config." in name


def _line_count(files: Iterable[SourceFile]) -> int:
    return sum(file.summary.source_lines for file in files)
