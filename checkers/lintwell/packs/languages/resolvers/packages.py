"""Resolves the imports of Go and Java, in which a folder is a package."""

from collections import defaultdict

from lintwell.core.graph.names import dotted_prefixes, enclosing_names, shared_start
from lintwell.core.project.paths import join
from lintwell.core.project.project import Project
from lintwell.packs.languages.files import SourceFile, Sources


class GoResolver:
    def __init__(self, project: Project) -> None:
        self._tree = project.tree
        self._folders_by_module: defaultdict[str, list[str]] = defaultdict(list)
        for folder, build in project.view(Sources).builds("go"):
            self._folders_by_module[build.name].append(folder)

    def resolve(self, text: str, file: SourceFile) -> str | None:
        """Return the package's folder. Any module of the repository counts, as under go.work."""
        for module in filter(self._folders_by_module.__contains__, enclosing_names(text)):
            # Examples often share one name.
            root = _nearest(self._folders_by_module[module], file)
            folder = join(root, text.removeprefix(module).lstrip("/"))
            if self._tree.has(folder):
                return folder
        return None


class JavaResolver:
    def __init__(self, project: Project) -> None:
        self._paths_by_name: defaultdict[str, list[str]] = defaultdict(list)
        self._test_paths = set()
        for file in project.view(Sources).code.values():
            if file.family == "java":
                self._paths_by_name[file.name].append(file.path)
                self._paths_by_name[f"{file.outline.package}.*"].append(file.path)
                if file.role == "test":
                    self._test_paths.add(file.path)

    def resolve(self, text: str, file: SourceFile) -> str | None:
        """Return the file of the outermost class, or for `a.b.*` one file of the package."""
        for name in dotted_prefixes(text):
            paths = self._paths_by_name.get(name, [])
            if file.role != "test":
                paths = [path for path in paths if path not in self._test_paths]
            if paths:
                return _nearest(paths, file)
        return None


def _nearest(paths: list[str], file: SourceFile) -> str:
    own = file.path.split("/")
    return max(paths, key=lambda path: len(shared_start([path.split("/"), own])))
