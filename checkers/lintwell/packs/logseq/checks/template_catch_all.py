from collections import defaultdict
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import join_words, name_words
from lintwell.core.project.files import File
from lintwell.packs.logseq.checks._decorator import module_check
from lintwell.packs.logseq.facts import Term
from lintwell.packs.logseq.library import Library, TemplateModule


@module_check
def check(file: File, module: TemplateModule, library: Library, context: Context) -> Iterator[Hit]:
    is_mixed = module.organization(context.options["organization"]) == "mixed"
    if not is_mixed or module.is_empty or file is not module.file_for("classes"):
        return
    parts, split = _propose_split(module, library), []
    for name, terms in parts:
        lines = sum(term.line_count for term in terms)
        split.append({"name": name, "lines": lines, "definitions": [term.title for term in terms]})
    message = f"module {module.name} is a catch-all"
    if parts:
        message += "; it would divide into " + join_words([f"`{name}`" for name, _ in parts])
    yield Hit(message, symbol=module.name, data={"split": split})


def _propose_split(module: TemplateModule, library: Library) -> list[tuple[str, list[Term]]]:
    """Return the classes and properties by destination module, the largest group first."""
    destinations = {name: _destination(name, module, library) for name in module.classes}
    for use in library.uses:  # A property goes with the first class that has it.
        owner = library.module_by_id[use.used_by]
        if use.id in module.properties and use.used_by in owner.classes:
            destinations.setdefault(use.id, destinations.get(use.used_by, owner.name))
    terms, parts = module.classes | module.properties, defaultdict(list)
    for term_id, destination in destinations.items():
        parts[destination].append(terms[term_id])
    return sorted(parts.items(), key=lambda part: (-len(part[1]), part[0]))


def _destination(class_id: str, module: TemplateModule, library: Library) -> str:
    """Return the module of its nearest outside ancestor, or name one after its topmost class."""
    ancestry = [class_id]
    while (parents := library.parents.get(ancestry[-1])) and parents[0] not in ancestry:
        if parents[0] not in module.classes:
            if not library.parents.get(parents[0]):
                break  # A root class such as Thing says nothing about the topic.
            return library.module_by_id[parents[0]].name
        ancestry.append(parents[0])
    title = library.title(ancestry[-1])
    return "-".join(name_words(title)) or title
