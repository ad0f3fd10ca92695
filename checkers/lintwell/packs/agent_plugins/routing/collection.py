"""A *collection* is all that a prompt can be routed to, with the settings that apply."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path

from lintwell.core.command.opening import locate
from lintwell.core.engine.workspace import Workspace
from lintwell.core.model.errors import LintwellError, unknown_name
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.routing.embeddings import Embeddings
from lintwell.packs.agent_plugins.routing.loadout import Loadout, LoadoutBuilder, task_complexity
from lintwell.packs.agent_plugins.routing.log import log_quietly
from lintwell.packs.agent_plugins.routing.owners import Owners
from lintwell.packs.agent_plugins.routing.places import folders_to_search, search, user_path
from lintwell.packs.agent_plugins.routing.router import THRESHOLDS, Match, Router
from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.vault import Vault

_MAX_MATCHES = 10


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
        self.searches = list(map(search, searched))
        self._arguments = arguments
        self._table = project.catalogue.table("data/routing")
        # A skill can be found both through a symlink and at its real path.
        by_file: dict[object, Target] = {}
        for found in self.searches:
            for target in found.targets:
                file = (found.project.root / target.path).resolve()
                by_file.setdefault((file, target.name), target)
        self.all_targets = sorted(by_file.values(), key=lambda target: (target.name, target.path))
        distinct = {(t.name, t.kind, t.description): t for t in reversed(by_file.values())}
        self.targets = sorted(distinct.values(), key=lambda target: (target.name, target.path))
        """Those to rank, without the copies that several plugins may have of one."""
        plugins = [plugin for found in self.searches for plugin in found.plugins]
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

    @cached_property
    def shared_names(self) -> set[str]:
        """The names that occur in several plugins."""
        counts = Counter(name for name, _ in {(t.name, t.plugin) for t in self.targets})
        return {name for name, number in counts.items() if number > 1}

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
        named = [target for target in (*self.targets, *self.all_targets) if target.has_name(name)]
        if not named:
            error = unknown_name("skill", name, (target.name for target in self.targets))
            raise LintwellError(f"--pick: {error}")
        return min(named, key=lambda target: target.kind != "skill")

    def log(self, event: str, **fields: object) -> None:
        if self.is_logging:
            log_quietly(str(self.project.root), event, **fields)

    def _chosen_folder(self, key: str) -> Path | None:
        if given := getattr(self._arguments, key):
            return user_path(given)
        written = self.settings.get(key)
        return user_path(written, self.project.root) if written else None


@contextmanager
def open_collection(arguments: Namespace, folder: str | None = None) -> Iterator[Collection]:
    """Open the project at `folder` or here, and the folders that `--in` or `folders` names."""
    with ExitStack() as cleanup:
        root, _ = locate(arguments, [folder] if folder and not arguments.root else ())
        use_cache = not arguments.no_cache and not arguments.folders
        project = _open_project(root, cleanup, use_cache=use_cache)
        folders = folders_to_search(project, arguments.folders or ())
        # Other folders are only read, so no cache is left in them.
        others = [_open_project(folder, cleanup, use_cache=False) for folder in folders]
        yield Collection(project, others if arguments.folders else [project, *others], arguments)


def _open_project(root: Path, cleanup: ExitStack, *, use_cache: bool) -> Project:
    workspace = cleanup.enter_context(closing(Workspace(root, use_cache=use_cache)))
    return workspace.project(workspace.tree, jobs=None)
