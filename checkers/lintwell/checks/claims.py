"""What the rules about a document's claims have in common."""

from collections.abc import Iterator

from lintwell.checks.context import Context
from lintwell.graph.repository.claims import Claims
from lintwell.model.finding import Hit
from lintwell.project.files import File


def contradictions(file: File, context: Context, *, of_pipelines: bool) -> Iterator[Hit]:
    for kind, subject, line, column, verdict in context.views.made_by(Claims).of(file):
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
