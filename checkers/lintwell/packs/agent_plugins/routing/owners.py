"""Finds the pipeline owners: plugins whose skills are the steps of one fixed sequence, a flow."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from lintwell.core.project.paths import name_of
from lintwell.packs.agent_plugins.plugin import Plugin
from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.words import split_words

_MIN_CONFIDENCE = 0.5
_NUMBERED_STEP = re.compile(r"(?:phase|step)-(\d+)")


class Owner(NamedTuple):
    name: str
    flow: Sequence[str]
    source: str
    """`built in`, `configured`, or the codes of the heuristics below that found it (H1 to H5)."""
    confidence: float = 1.0
    suits: Sequence[str] = ("medium", "complex")  # The task sizes that are worth the whole flow.


class Owners:
    def __init__(
        self,
        plugins: Sequence[Plugin],
        table: Mapping[str, Any],
        settings: Mapping[str, Any],
    ) -> None:
        detected = [_detect_owner(plugin, table) for plugin in plugins]
        detected = [owner for owner in detected if owner.name not in settings.get("not-owners", ())]
        self._by_name = {o.name: o for o in detected if o.confidence >= _MIN_CONFIDENCE}
        self._owner_name_by_step: dict[str, str] = {}
        for name, flow in settings.get("owners", {}).items():
            self._by_name[name] = Owner(name, flow, "configured")
            self._owner_name_by_step |= {_bare_name(step): name for step in flow}
        for name, fields in table["owners"].items():
            self._by_name[name] = Owner(name, source="built in", **fields)
        self._plugin_names = {plugin.name for plugin in plugins}

    @property
    def guessed(self) -> list[Owner]:
        """The owners that only the names of their skills suggest."""
        declared = ("built in", "configured", "H1")
        return [owner for owner in self._by_name.values() if owner.source not in declared]

    def owner_of(self, target: Target) -> Owner | None:
        if target.can_be_step and target.name.startswith("kiro-"):
            return self._by_name["kiro"]
        # A configured owner that is not a plugin owns the skills of its flow, wherever they are.
        name = self._owner_name_by_step.get(target.name)
        if name and name not in self._plugin_names:
            return self._by_name[name]
        return self._by_name.get(target.plugin or "")

    def installed_flow(self, owner: Owner, targets: Sequence[Target]) -> list[Target]:
        """Return the flow's installed steps. A skill wins over a command of the same name."""
        owned = [t for t in targets if t.can_be_step and self.owner_of(t) is owner]
        skills_last = sorted(owned, key=lambda target: target.kind == "skill")
        steps = {target.name: target for target in skills_last}
        return [steps[name] for name in map(_bare_name, owner.flow) if name in steps]


def _detect_owner(plugin: Plugin, table: Mapping[str, Any]) -> Owner:
    """Return the plugin as an owner, with the confidence that it really is one."""
    names = list(dict.fromkeys(prompt.name for prompt in (*plugin.skills, *plugin.commands)))
    positions = {name: _flow_position(name, table["phases"]) for name in names}
    phases = sorted((name for name in names if positions[name]), key=lambda name: positions[name])
    manifest, orchestration = plugin.manifest, plugin.manifest.at("orchestration")
    if manifest.at("pipeline").value is True or orchestration.value:
        steps = orchestration.at("canonical_flow").items or manifest.at("canonical_flow").items
        return Owner(plugin.name, [step.text for step in steps] or phases or names, "H1")
    # The skills in a folder such as `.claude` are only a collection, whatever they are called.
    is_collection = name_of(plugin.root).startswith(".")
    weights = {} if is_collection else dict(_heuristics_met(names, phases, table))
    return Owner(plugin.name, phases, ", ".join(weights), min(sum(weights.values()), 10) / 10)


def _heuristics_met(
    names: Sequence[str], phases: Sequence[str], table: Mapping[str, Any]
) -> Iterator[tuple[str, int]]:
    """Yield each heuristic that the names satisfy, with its weight in tenths."""
    words = {word for name in names for word in split_words(name)}
    prefixes = Counter(match[1] for name in names if (match := re.match(r"([^-:]+)[-:]", name)))
    if len(phases) >= 3:
        yield "H2", 4
    if all(any(word.startswith(tuple(starts)) for word in words) for starts in table["triad"]):
        yield "H3", 3  # There are names for specifying, for doing and for verifying.
    if words & {"pipeline", "orchestrator"}:
        yield "H4", 3
    if max(prefixes.values(), default=0) >= 4:
        yield "H5", 3


def _flow_position(name: str, phases: Sequence[str]) -> tuple[int, ...]:
    """Return a step's sort key, or () if its name has neither a number nor a phase in it."""
    if match := _NUMBERED_STEP.search(name):
        return 0, int(match[1][:9])
    return next(((1, phases.index(word)) for word in split_words(name) if word in phases), ())


def _bare_name(step: str) -> str:
    return step.lstrip("/").rpartition(":")[2]
