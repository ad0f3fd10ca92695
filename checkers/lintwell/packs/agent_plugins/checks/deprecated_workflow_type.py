from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.agent_plugins.checks._grouping import cause_in
from lintwell.packs.agent_plugins.facts import TypeUse


def check(file: File, context: Context) -> Iterator[Hit]:
    table = context.table("workflow-types")
    for name, line, column in file.facts(TypeUse):
        if entry := table.get(name):
            values = ", ".join(f"{key}: {value}" for key, value in entry.get("with", {}).items())
            advice = f"`{entry['use']}`" + (f" with `{values}`" if values else "")
            aside = f" ({entry['note']})" if "note" in entry else ""
            data = {"replacement": entry["use"], "scored": entry.get("scored", True)}
            message = f"the type `{name}` is deprecated; use {advice}{aside}"
            yield Hit(message, line, column, name, data=data | cause_in(file, context, "types"))
