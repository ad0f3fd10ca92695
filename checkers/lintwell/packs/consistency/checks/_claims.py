"""Reports a document's outdated links, paths and names, for `docs-drift` and `ci-drift`."""

from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.consistency.docs.claims import ClaimChecker


def false_claim_hits(file: File, context: Context, *, about_pipelines: bool) -> Iterator[Hit]:
    """Yield a hit for each false claim that is about a CI pipeline, or for each that is not."""
    for kind, subject, line, column, verdict in context.project.view(ClaimChecker).claims_in(file):
        if verdict.holds is not False or (kind == "pipeline") != about_pipelines:
            continue
        # The subject of a workflow's badge is `repository:path`.
        symbol = subject.partition(":")[2] if ":.github/" in subject else subject
        message = f"the {kind} `{symbol}` is out of date: {verdict.problem}"
        if verdict.path not in verdict.problem:
            message += f" ({verdict.path})"
        data = {"kind": kind, "other": {"path": verdict.path} if verdict.path else None}
        yield Hit(message, line, column, symbol, data=data)
