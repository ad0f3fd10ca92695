"""`lintwell route --catalog` lists all that can be routed to, by plugin."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from lintwell.core.model.wording import chain_text
from lintwell.packs.agent_plugins.routing.collection import Collection
from lintwell.packs.agent_plugins.routing.output import Answer, as_data, noun_for, target_json
from lintwell.packs.agent_plugins.routing.targets import Target

_LINE_LENGTH = 100


def list_targets(collection: Collection) -> Answer:
    targets = sorted(
        collection.all_targets, key=lambda t: (t.plugin is None, t.plugin or "", t.kind)
    )
    groups = [(plugin, list(own)) for plugin, own in groupby(targets, lambda t: t.plugin)]
    plugins = [
        {"name": plugin, "targets": [_json(target, collection) for target in own]}
        for plugin, own in groups
    ]
    blocks = ["".join(_lines(plugin, own, collection)) for plugin, own in groups]
    return {"plugins": plugins}, "\n".join(blocks)


def _json(target: Target, collection: Collection) -> dict[str, Any]:
    owner = collection.owners.owner_of(target)
    return {
        **target_json(target),
        "description": target.description,
        "category": collection.category(target),
        "owner": owner.name if owner else None,
        "model_invocable": not target.is_for_people_only,
    }


def _lines(plugin: str | None, targets: Sequence[Target], collection: Collection) -> Iterator[str]:
    flow = [as_data(step.name) for step in collection.flow_of(targets[0])]
    note = f", a pipeline owner: {chain_text(flow)}" if flow and plugin else ""
    yield f"{as_data(plugin or 'In no plugin')}{note}\n"
    for target in targets:
        mark = ", only by name" if target.is_for_people_only else ""
        line = f"{as_data(target.name)} ({noun_for(target)}{mark}) {target.description}"
        yield f"  {as_data(line, _LINE_LENGTH - 2)}\n"
