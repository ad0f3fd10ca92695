from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import join_words
from lintwell.packs.python.copies import Copy, CopyFinder
from lintwell.packs.python.facts import Fingerprint
from lintwell.packs.python.modules import Module

_MAX_LISTED_TWINS = 50


def check(module: Module, context: Context) -> Iterator[Hit]:
    if not module.has(Fingerprint):
        return
    finder = context.project.view(CopyFinder)
    reported_line = reported_until = 0
    for copy in finder.copies_in(module):
        if copy.line == reported_line:
            continue  # A longer copy starts here too.
        group = finder.group_of(copy)
        twins = [member for member in group if not member.overlaps(copy)]
        if twins and max(member.source_lines for member in group) >= context.options["min-lines"]:
            yield _hit(copy, twins, group[0], is_part=copy.last_line <= reported_until)
            reported_line, reported_until = copy.line, max(reported_until, copy.last_line)


def _hit(copy: Copy, twins: list[Copy], first: Copy, *, is_part: bool) -> Hit:
    where = f" in `{copy.function_name}`" if copy.function_name else ""
    others = join_words([f"{twin.module.path}:{twin.line}-{twin.last_line}" for twin in twins])
    locations = [
        {"path": t.module.path, "line": t.line, "end_line": t.last_line}
        for t in twins[:_MAX_LISTED_TWINS]
    ]
    return Hit(
        f"lines {copy.line}-{copy.last_line}{where} have the same logic as {others}",
        copy.line,
        copy.column,
        symbol=copy.function_name,
        data={
            "group": f"copies:{first.module.path}:{first.line}",
            "end_line": copy.last_line,
            "copies": locations,
            "is_part": is_part,
        },
    )
