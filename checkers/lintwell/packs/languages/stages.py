"""Divides the code of each family of languages into *stages*, its main parts, by folder."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from lintwell.core.graph.names import enclosing_names, shared_start
from lintwell.core.project.parts import Part, PartGraph, graph_of, main_language
from lintwell.core.project.paths import folder_of
from lintwell.core.project.project import Project
from lintwell.core.project.roles import is_in_support_folder
from lintwell.packs.languages.files import SourceFile, Sources
from lintwell.packs.languages.imports import Imports
from lintwell.packs.python.imports.stages import stage_parent

_MAX_SHARE_OF_A_STAGE, _ENOUGH_STAGES = 0.5, 8


class Stages:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._imports = project.view(Imports)
        self._graphs: dict[tuple[str, str], PartGraph[SourceFile]] = {}

    def graph(self, family: str, scope: str = "") -> PartGraph[SourceFile]:
        if (family, scope) not in self._graphs:
            files = dict(self._project.view(Sources).families(scope))[family]
            groups = (not scope and self._configured(files)) or _inferred(self._product(files))
            parts = sorted(Part(f"{n} ({main_language(own)})", own) for n, own in groups.items())
            self._graphs[family, scope] = graph_of(parts, self._imports.run_time_targets)
        return self._graphs[family, scope]

    def _product(self, files: Sequence[SourceFile]) -> Sequence[SourceFile]:
        """Leave out samples, and the scripts beside a package.json that nothing imports."""
        imported = set().union(*map(self._imports.run_time_targets, files))
        roots = {folder for folder, _ in self._project.view(Sources).builds("javascript")}
        product = []
        for file in files:
            is_script = ".config." in file.unit or folder_of(file.unit) in ("", *roots)
            is_tool = file.family == "javascript" and is_script and file not in imported
            is_sample = is_in_support_folder(file.path.partition("src/main/")[0])
            if not (is_tool or is_sample or "/." in f"/{file.path}"):
                product.append(file)
        return product or files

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
    """While there are few stages, one that holds most of the code gives way to its children."""
    groups = _children(files)
    most = _MAX_SHARE_OF_A_STAGE * sum(map(_line_count, groups.values()))
    while len(groups) < _ENOUGH_STAGES:
        largest = max(groups, key=lambda label: _line_count(groups[label]))
        children = _children(groups[largest])
        if len(children) == 1 or _line_count(groups[largest]) <= most:
            break
        del groups[largest]
        groups |= children
    return groups


def _children(files: Sequence[SourceFile]) -> dict[str, list[SourceFile]]:
    """Group files by the first folder or unit in which they differ. Return them by label."""
    depth = len(shared_start(file.location for file in files)) + 1
    groups = defaultdict(list)
    for file in files:
        groups[file.location[:depth]].append(file)
    labels = [
        own[0].name_of_neighbour("/".join(at)) or own[0].unit_name for at, own in groups.items()
    ]
    # Java's modules can share a package, and `a.js` can stand beside `a/`.
    return {
        label if labels.count(label) == 1 else "/".join(location): group
        for label, (location, group) in zip(labels, groups.items(), strict=True)
    }


def _line_count(files: Iterable[SourceFile]) -> int:
    return sum(file.summary.source_lines for file in files)
