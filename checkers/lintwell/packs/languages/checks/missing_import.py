from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit, Severity
from lintwell.packs.languages.facts import Reference
from lintwell.packs.languages.files import SourceFile
from lintwell.packs.languages.imports import Imports
from lintwell.packs.languages.resolvers.packages import JavaResolver

_SEVERITIES: dict[str, Severity] = {"import": "high", "deferred": "medium", "typing": "low"}


def check(file: SourceFile, context: Context) -> Iterator[Hit]:
    imports = context.project.view(Imports)
    resolver = imports.resolver_for(file)
    for reference, edge in zip(file.facts(Reference), imports.of(file), strict=True):
        if edge.path is not None or reference.is_guarded or isinstance(resolver, JavaResolver):
            continue
        if path := resolver.missing_path(reference.text, file):
            noun = "folder" if file.family == "go" else "file"
            yield Hit(
                f"cannot import `{reference.text}`: there is no {noun} {path}",
                edge.line,
                edge.column,
                symbol=path,
                severity=_SEVERITIES[edge.timing],
                data={"name": path, "group": f"missing:{path}"},
            )
