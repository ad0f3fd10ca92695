from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import join_words
from lintwell.core.project.files import File
from lintwell.packs.logseq.checks._decorator import module_check
from lintwell.packs.logseq.facts import TermUse
from lintwell.packs.logseq.library import Library, TemplateModule


@module_check
def check(file: File, module: TemplateModule, library: Library, context: Context) -> Iterator[Hit]:
    for use in file.facts(TermUse):
        extends_known_class = use.extends and use.id in library.module_by_id
        if extends_known_class and (cycle := _cycle(use, module, library)):
            detail, members = cycle
            message = f"{library.title(use.used_by)} extends {library.title(use.id)}{detail}"
            data: dict[str, object] = {
                "group": f"extends:{library.folder}:{members[0]}",
                "among": join_words(members),
                "modules": members if module.name in members else [],
            }
            yield Hit(message, use.line, use.column, use.used_by, data=data)


def _cycle(use: TermUse, module: TemplateModule, library: Library) -> tuple[str, list[str]] | None:
    """Return the end of the message and the cycle's members, if this use is on a cycle."""
    owner = library.module_by_id[use.id]
    for modules in library.inheritance_cycles:
        if module in modules and owner in modules and use.id not in module.classes:
            detail = f" of module {owner.name}, whose classes lead back to {module.name}"
            return detail, [member.name for member in modules]
    for classes in library.class_cycles:
        if use.used_by in classes and use.id in classes:
            return ", and so itself", list(map(library.title, classes))
    return None
