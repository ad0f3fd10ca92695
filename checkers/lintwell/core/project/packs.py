"""A project's files: its code, and the documents that are looked for only once they are wanted."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from lintwell.core.project.files import File
from lintwell.core.project.paths import folder_of, is_template, resolve
from lintwell.packs.python.packaging import Include

if TYPE_CHECKING:
    from lintwell.core.project.project import Project
    from lintwell.packs.agent_plugins.discovery import Contents, Survey

_PLUGIN_SIGNS = ("SKILL.md", ".claude-plugin/", ".claude/commands/", ".claude/agents/")
_TEXTS = (".md", ".markdown", ".rst", ".txt", ".in", ".yml", ".yaml", ".json", ".toml", "/conf.py")
_PLUGIN_FILES = (".md", ".json", ".yaml", ".yml")


class Files(Mapping[str, File]):
    def __init__(self, project: "Project") -> None:
        self._project = project
        self._code = project.code

    def __getitem__(self, path: str) -> File:
        return self._code.get(path) or self._all[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    @property
    def plugins(self) -> Sequence["Contents"]:
        return self._survey.plugins if self._survey else ()

    @cached_property
    def _paths(self) -> list[str]:
        return [path for path in self._project.paths if not is_template(path)]

    @cached_property
    def _texts(self) -> list[str]:
        """The few among them that could be documents, found without sifting the rest."""
        return [path for path in self._project.paths_ending(_TEXTS) if not is_template(path)]

    @cached_property
    def _survey(self) -> "Survey | None":
        project = self._project
        listing = "".join(project.source.paths())
        if not any(sign in listing for sign in _PLUGIN_SIGNS):
            return None
        from lintwell.packs.agent_plugins.discovery import Survey

        exists = project.source.exists
        present = [p for p in self._paths if not p.endswith(_PLUGIN_FILES) or exists(p)]
        return Survey(present, project)

    @cached_property
    def _all(self) -> dict[str, File]:
        from lintwell.packs.consistency.discovery import GIT_CONFIG, kinds_of

        project = self._project
        members = {
            "",
            *map(folder_of, project.manifests),
            *(plugin.root for plugin in self.plugins),
        }
        kinds = {
            **dict.fromkeys(self._under_house_rules(), "text"),
            **dict.fromkeys(self._named_lists(), "requirements"),
            **project.extras.kinds,
            **dict(kinds_of(self._texts, members)),
            **(self._survey.kinds if self._survey else {}),
            GIT_CONFIG: "remotes",
        }
        # A link is checked where its target is, since that is where its own links start from.
        own = (
            path for path in sorted(kinds.keys() - self._code) if not project.source.is_opaque(path)
        )
        documents = filter(None, (project.read_as(path, kinds[path]) for path in own))
        return self._code | {file.path: file for file in documents}

    def _named_lists(self) -> Iterator[str]:
        """The files that manifests take their requirements from, whatever they are called."""
        for path, manifest in self._project.manifests.items():
            includes = (resolve(folder_of(path), found.path) for found in manifest.facts(Include))
            yield from filter(None, includes)

    def _under_house_rules(self) -> Iterator[str]:
        rules = self._project.today.house_rules
        yield from (rule.path for rule in rules)
        yield from (p for rule in rules for p in self._paths if rule.covers(p, is_python=False))
