"""Pipeline owners: plugins whose skills are the steps of one flow, and do not mix with others."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from lintwell.core.project.paths import name_of
from lintwell.packs.agent_plugins.plugin import Plugin
from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.words import words_of

_FLAGGED = 0.5
_NUMBERED = re.compile(r"(?:phase|step)-(\d+)")


class Owner(NamedTuple):
    name: str
    flow: Sequence[str]
    source: str
    """`built in`, `configured`, or the heuristics that found it."""
    confidence: float = 1.0
    suits: Sequence[str] = ("medium", "complex")


class Owners:
    def __init__(
        self,
        plugins: Sequence[Plugin],
        table: Mapping[str, Any],
        configured: Mapping[str, Sequence[str]],
    ) -> None:
        detected = (_detected(plugin, table) for plugin in plugins)
        self._by_name = {
            **{owner.name: owner for owner in detected if owner.confidence >= _FLAGGED},
            **{name: Owner(name, flow, "configured") for name, flow in configured.items()},
            **{
                name: Owner(name, source="built in", **own) for name, own in table["owners"].items()
            },
        }
        self._steps = {_bare(step): name for name, flow in configured.items() for step in flow}
        self._plugins = {plugin.name for plugin in plugins}

    def of(self, target: Target) -> Owner | None:
        if target.is_step and target.name.startswith("kiro-"):
            return self._by_name["kiro"]
        # One that is named after no plugin owns the skills of its flow, wherever they are.
        name = self._steps.get(target.name, "")
        return self._by_name.get(name if name not in ("", *self._plugins) else target.plugin or "")

    def flow(self, owner: Owner, targets: Sequence[Target]) -> list[Target]:
        """As far as it is installed; a skill is preferred to a command of the same name."""
        own = {t.name: t for t in reversed(targets) if t.is_step and self.of(t) is owner}
        return [own[name] for name in map(_bare, owner.flow) if name in own]


def _detected(plugin: Plugin, table: Mapping[str, Any]) -> Owner:
    names = list(dict.fromkeys(prompt.name for prompt in (*plugin.skills, *plugin.commands)))
    places = {name: _place(name, table["phases"]) for name in names}
    phased = sorted((name for name in names if places[name]), key=lambda name: places[name])
    manifest = plugin.manifest
    if manifest.at("pipeline").value is True or manifest.at("orchestration").value:
        flows = (
            node.at("canonical_flow").items for node in (manifest.at("orchestration"), manifest)
        )
        declared = [step.text for step in next(filter(None, flows), ())]
        return Owner(plugin.name, declared or phased or names, "H1")
    # A project's own folder of skills is a collection, whatever they are called.
    found = {} if name_of(plugin.root).startswith(".") else dict(_heuristics(names, phased, table))
    return Owner(plugin.name, phased, ", ".join(found), min(sum(found.values()), 10) / 10)


def _heuristics(
    names: Sequence[str], phased: Sequence[str], table: Mapping[str, Any]
) -> Iterator[tuple[str, int]]:
    """Those that hold, each with its weight in tenths."""
    words = {word for name in names for word in words_of(name)}
    prefixes = Counter(match[1] for name in names if (match := re.match(r"([^-:]+)[-:]", name)))
    if len(phased) >= 3:
        yield "H2", 4
    if all(any(word.startswith(tuple(starts)) for word in words) for starts in table["triad"]):
        yield "H3", 3
    if words & {"pipeline", "orchestrator"}:
        yield "H4", 3
    if max(prefixes.values(), default=0) >= 4:
        yield "H5", 3


def _place(name: str, phases: Sequence[str]) -> tuple[int, ...]:
    """Where a step stands in a flow; empty if its name does not say."""
    if numbered_lines := _NUMBERED.search(name):
        return 0, int(numbered_lines[1][:9])
    return next(((1, phases.index(word)) for word in words_of(name) if word in phases), ())


def _bare(step: str) -> str:
    return step.lstrip("/").rpartition(":")[2]
