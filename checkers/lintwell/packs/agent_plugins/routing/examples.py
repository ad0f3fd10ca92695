"""The example prompts of a project's configuration, and where each of them ends up."""

from collections.abc import Iterable, Iterator

from lintwell.core.model.errors import unknown
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.plugin import Plugins
from lintwell.packs.agent_plugins.routing.router import THRESHOLDS, Router
from lintwell.packs.agent_plugins.routing.targets import Target, targets_of


class Examples:
    """By keywords alone, so that the answer is the same whatever is installed."""

    def __init__(self, project: Project) -> None:
        settings = project.settings.pack_tables.get("route", {})
        self._targets = list(targets_of(project.view(Plugins)))
        self._router = Router(self._targets, project.catalogue, settings.get("synonyms", ()))
        self._threshold = THRESHOLDS[settings.get("threshold", "balanced")]
        self._reached: dict[str, Target | None] = {}

    def astray(self, name: str, prompts: Iterable[str]) -> Iterator[tuple[str, str, list[str]]]:
        """Each that misses, with what it reaches instead, and the files of both."""
        meant = [target.path for target in self._targets if target.is_called(name)]
        for prompt in prompts if meant else ():
            if (reached := self._reached_by(prompt)) is None:
                yield prompt, "nothing", meant
            elif reached.path not in meant:
                yield prompt, reached.name, [*meant, reached.path]

    def fault_in(self, name: str) -> str | None:
        if any(target.is_called(name) for target in self._targets):
            return None
        return unknown("skill", name, (target.name for target in self._targets))

    def _reached_by(self, prompt: str) -> Target | None:
        if prompt not in self._reached:
            matches = self._router.rank(prompt, self._threshold)
            self._reached[prompt] = matches[0].target if matches else None
        return self._reached[prompt]
