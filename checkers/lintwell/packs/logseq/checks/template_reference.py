from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.logseq.checks._decorator import module_check
from lintwell.packs.logseq.facts import TermUse, id_stem
from lintwell.packs.logseq.library import Library, TemplateModule


@module_check
def check(file: File, module: TemplateModule, library: Library, context: Context) -> Iterator[Hit]:
    for term in module.terms_by_path[file.path]:
        path, first = library.definitions[term.id][0]
        if (path, first) != (file.path, term):
            message = f"`:{term.id}` is already defined at {path}:{first.line}"
            other = {"path": path, "line": first.line}
            yield Hit(message, term.line, term.column, term.id, data={"other": other})
    if not library.is_read:
        return  # A file that cannot be read may define anything.
    for use in file.facts(TermUse):
        if use.id not in library.module_by_id:
            message = f"no module defines `:{use.id}`{_did_you_mean(use.id, library)}"
            yield Hit(message, use.line, use.column, use.id)


def _did_you_mean(name: str, library: Library) -> str:
    """Suggest an ID that differs only in its random suffix, which changes if a term is remade."""
    stem = id_stem(name)
    similar = next((other for other in library.module_by_id if id_stem(other) == stem), None)
    return f"; did you mean `:{similar}`?" if similar else ""
