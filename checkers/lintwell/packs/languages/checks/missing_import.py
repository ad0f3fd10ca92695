from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit, Severity
from lintwell.packs.languages.facts import Reference
from lintwell.packs.languages.files import SourceFile
from lintwell.packs.languages.resolvers.javascript import ScriptResolver

_SEVERITIES: dict[str, Severity] = {"import": "high", "deferred": "medium", "typing": "low"}


def check(file: SourceFile, context: Context) -> Iterator[Hit]:
    resolver = context.project.view(ScriptResolver)
    for text, line, column, timing, _, is_guarded in file.facts(Reference):
        if file.family != "javascript" or is_guarded or resolver.resolve(text, file):
            continue
        if path := resolver.missing_path(text, file):
            message = f"cannot import `{text}`: there is no file {path}"
            data = {"name": path, "group": f"missing:{path}"}
            yield Hit(message, line, column, path, severity=_SEVERITIES[timing], data=data)
