"""Finds which skill, command or agent (target) each of the configured example prompts reaches."""

from collections.abc import Iterable, Iterator

from lintwell.core.model.errors import unknown_name
from lintwell.core.project.project import Project
from lintwell.packs.agent_plugins.plugin import Plugins
from lintwell.packs.agent_plugins.routing.router import THRESHOLDS, Router
from lintwell.packs.agent_plugins.routing.targets import Target, find_targets


class ExamplePrompts:
    """Routes by keywords alone, so that the result does not depend on the installed extras."""

    def __init__(self, project: Project) -> None:
        settings = project.settings.pack_tables.get("route", {})
        self._targets = list(find_targets(project.view(Plugins)))
        self._router = Router(self._targets, project.catalogue, settings.get("synonyms", ()))
        self._threshold = THRESHOLDS[settings.get("threshold", "balanced")]
        self._best_by_prompt: dict[str, Target | None] = {}

    def misrouted(self, name: str, prompts: Iterable[str]) -> Iterator[tuple[str, str, list[str]]]:
        """Yield each prompt that misses `name`, what it reaches instead, and the paths of both."""
        expected_paths = [target.path for target in self._targets if target.has_name(name)]
        if not expected_paths:
            return
        for prompt in prompts:
            if (reached := self._best_target(prompt)) is None:
                yield prompt, "nothing", expected_paths
            elif reached.path not in expected_paths:
                yield prompt, reached.name, [*expected_paths, reached.path]

    def unknown_name_error(self, name: str) -> str | None:
        if any(target.has_name(name) for target in self._targets):
            return None
        return unknown_name("skill", name, (target.name for target in self._targets))

    def _best_target(self, prompt: str) -> Target | None:
        if prompt not in self._best_by_prompt:
            matches = self._router.rank(prompt, self._threshold)
            self._best_by_prompt[prompt] = matches[0].target if matches else None
        return self._best_by_prompt[prompt]
