"""A *collection* is all that a prompt can be routed to, with the settings that apply."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from lintwell.core.command.opening import locate
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.errors import LintwellError, unknown_name
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.plugin import Plugin, Plugins
from lintwell.packs.agent_plugins.routing.embeddings import Embeddings
from lintwell.packs.agent_plugins.routing.loadout import Loadout, LoadoutBuilder, task_complexity
from lintwell.packs.agent_plugins.routing.log import append_record
from lintwell.packs.agent_plugins.routing.owners import Owners
from lintwell.packs.agent_plugins.routing.router import THRESHOLDS, Match, Router
from lintwell.packs.agent_plugins.routing.targets import Target, find_targets
from lintwell.packs.agent_plugins.routing.vault import Vault

_MAX_MATCHES = 10


class Search(NamedTuple):
    """What was found in one folder."""

    project: Project
    plugins: Sequence[Plugin]
    targets: Sequence[Target]


class Collection:
    def __init__(self, project: Project, searched: Sequence[Project], arguments: Namespace) -> None:
        self.project = project
        self.settings = project.settings.pack_tables.get("route", {})
        self.threshold = THRESHOLDS[
            arguments.threshold or self.settings.get("threshold", "balanced")
        ]
        self.is_logging = (
            self.settings.get("log", False) if arguments.log is None else arguments.log
        )
        self.searches = list(map(_search, searched))
        self._arguments = arguments
        self._table = project.catalogue.table("data/routing")
        found = [target for search in self.searches for target in search.targets]
        # A skill can be found both through a symlink and at its real path.
        unique = {(t.name, t.kind, t.description): t for t in reversed(found)}
        self.targets = sorted(unique.values(), key=lambda target: (target.name, target.path))
        plugins = [plugin for search in self.searches for plugin in search.plugins]
        self.owners = Owners(plugins, self._table, self.settings)
        self._flows: dict[str, list[Target]] = {}

    @cached_property
    def router(self) -> Router:
        vault, model = self._chosen_folder("vault"), self._chosen_folder("model")
        semantic = self._arguments.semantic
        if semantic is None:
            semantic = self.settings.get("semantic", bool(model))
        return Router(
            self.targets,
            self.project.catalogue,
            self.settings.get("synonyms", ()),
            Vault(vault) if vault else None,
            Embeddings(model, self.project.cache) if semantic else None,
        )

    def route(self, prompt: str, picked: Target | None = None) -> tuple[list[Match], Loadout]:
        candidates = self.router.rank(prompt, min(self.threshold, THRESHOLDS["chatty"]))
        matches = [m for m in candidates if m.qualifying_score >= self.threshold][:_MAX_MATCHES]
        complexity = self._arguments.complexity or task_complexity(prompt, self._table)
        builder = LoadoutBuilder(self.targets, self.owners, self._table)
        return matches, builder.build(matches, candidates, complexity, picked)

    def category(self, target: Target) -> str:
        return target.category(self._table)

    def flow_of(self, target: Target) -> list[Target]:
        """Return the installed steps of the pipeline that owns a target, if one does."""
        if not (owner := self.owners.owner_of(target)):
            return []
        if owner.name not in self._flows:
            self._flows[owner.name] = self.owners.installed_flow(owner, self.targets)
        return self._flows[owner.name]

    def target_named(self, name: str) -> Target:
        named = [target for target in self.targets if target.has_name(name)]
        if not named:
            error = unknown_name("skill", name, (target.name for target in self.targets))
            raise LintwellError(f"--pick: {error}")
        return min(named, key=lambda target: target.kind != "skill")

    def log(self, event: str, **fields: object) -> None:
        if self.is_logging:
            append_record(str(self.project.root), event, **fields)

    def _chosen_folder(self, key: str) -> Path | None:
        if given := getattr(self._arguments, key):
            return Path(given).expanduser()
        written = self.settings.get(key)
        return self.project.root / Path(written).expanduser() if written else None


@contextmanager
def open_collection(arguments: Namespace, folder: str | None = None) -> Iterator[Collection]:
    """Open the project at `folder` or here, and the folders that `--in` or `folders` names."""
    with ExitStack() as cleanup:
        root, _ = locate(arguments, [folder] if folder and not arguments.root else ())
        use_cache = not arguments.no_cache and not arguments.folders
        project = _open_project(root, cleanup, use_cache=use_cache)
        folders = [Path(name).expanduser() for name in arguments.folders or ()]
        if missing := [str(folder) for folder in folders if not folder.is_dir()]:
            raise LintwellError(f"--in {missing[0]}: no such folder")
        own = [] if folders else [project]
        if not folders:  # A team's settings may name a folder that not everyone has.
            names = project.settings.pack_tables.get("route", {}).get("folders", ())
            folders = list(filter(Path.is_dir, (root / Path(name).expanduser() for name in names)))
        # Other folders are only read, so no cache is left in them.
        others = [_open_project(f, cleanup, use_cache=False) for f in _with_linked_skills(folders)]
        yield Collection(project, [*own, *others], arguments)


def _search(project: Project) -> Search:
    project.prepare(file for file in project.files.values() if file.kind in ("skill", "prompt"))
    plugins = Plugins(project)
    return Search(project, plugins.all, list(find_targets(plugins)))


def _open_project(root: Path, cleanup: ExitStack, *, use_cache: bool) -> Project:
    workspace = cleanup.enter_context(closing(Workspace(root, use_cache=use_cache)))
    return workspace.project(workspace.tree, jobs=None)


def _with_linked_skills(folders: Sequence[Path]) -> Iterator[Path]:
    """Yield each folder, and then the skills that an installer has symlinked into it."""
    for folder in folders:
        yield folder.resolve()
        paths = [*folder.glob("*"), *folder.glob("skills/*"), *folder.glob(".claude/skills/*")]
        linked = [path for path in paths if path.is_symlink() and (path / "SKILL.md").is_file()]
        yield from sorted({path.resolve() for path in linked})
