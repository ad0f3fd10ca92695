from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import join_words
from lintwell.packs.python.copies import Copies, Copy
from lintwell.packs.python.facts import Fingerprint
from lintwell.packs.python.modules import Module

_MAX_LISTED = 50


def check(module: Module, context: Context) -> Iterator[Hit]:
    if not module.has(Fingerprint):
        return
    copies = context.project.view(Copies)
    for copy in copies.in_module(module):
        twins, group = copies.twins(copy), copies.group(copy)
        if twins and max(member.source_lines for member in group) >= context.options["min-lines"]:
            yield _hit(copy, twins, group[0])


def _hit(copy: Copy, twins: list[Copy], first: Copy) -> Hit:
    where = f" in `{copy.function}`" if copy.function else ""
    others = join_words([f"{twin.module.path}:{twin.line}-{twin.last_line}" for twin in twins])
    locations = [
        {"path": t.module.path, "line": t.line, "end_line": t.last_line}
        for t in twins[:_MAX_LISTED]
    ]
    return Hit(
        f"lines {copy.line}-{copy.last_line}{where} have the same logic as {others}",
        copy.line,
        copy.column,
        symbol=copy.function,
        data={
            "group": "copies:{}:{}".format(*first.sort_key),
            "end_line": copy.last_line,
            "copies": locations,
        },
    )
