from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.facts import TypeUse
from lintwell.packs.agent_plugins.plugin import Plugins


def check(file: File, context: Context) -> Iterator[Hit]:
    replacements = context.table("workflow-types")
    for name, line, column in file.facts(TypeUse):
        if entry := replacements.get(name):
            message = f"the type `{name}` is deprecated; use `{entry['use']}`"
            if keys := [f"{key}: {value}" for key, value in entry.get("with", {}).items()]:
                message += f" with `{', '.join(keys)}`"
            if "note" in entry:
                message += f" ({entry['note']})"
            data = {"replacement": entry["use"], "scored": entry.get("scored", True)}
            data |= context.project.view(Plugins).group_data(file, "types")
            yield Hit(message, line, column, name, data=data)
