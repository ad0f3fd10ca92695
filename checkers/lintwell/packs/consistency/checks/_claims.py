"""What the rules about a document's claims have in common."""

from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.consistency.docs.claims import Claims


def contradictions(file: File, context: Context, *, of_pipelines: bool) -> Iterator[Hit]:
    for kind, subject, line, column, verdict in context.project.view(Claims).of(file):
        if verdict.holds is False and (kind == "pipeline") == of_pipelines:
            shown = subject.partition(":")[2] if ":.github/" in subject else subject
            where = f" ({verdict.path})" if verdict.path not in verdict.fault else ""
            data = {"kind": kind, "other": {"path": verdict.path} if verdict.path else None}
            yield Hit(
                f"the {kind} `{shown}` is out of date: {verdict.fault}{where}",
                line,
                column,
                shown,
                data=data,
            )
