from collections import defaultdict
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.model.wording import listing, name_words
from lintwell.core.project.files import File
from lintwell.packs.logseq.checks._modules import in_a_module
from lintwell.packs.logseq.facts import Term
from lintwell.packs.logseq.library import Library, TemplateModule


@in_a_module
def check(file: File, module: TemplateModule, library: Library, context: Context) -> Iterator[Hit]:
    is_mixed = module.organization(context.options["organization"]) == "mixed"
    if not is_mixed or module.is_empty or file is not module.home_of("classes"):
        return
    split = [
        {
            "name": name,
            "lines": sum(t.lines for t in terms),
            "definitions": [t.title for t in terms],
        }
        for name, terms in _split(module, library)
    ]
    homes = listing([f"`{group['name']}`" for group in split]) if split else ""
    message = f"module {module.name} is a catch-all" + (homes and f"; it would divide into {homes}")
    yield Hit(message, symbol=module.name, data={"split": split})


def _split(module: TemplateModule, library: Library) -> list[tuple[str, list[Term]]]:
    """The largest part first. A property goes with the first class that has it."""
    homes = {name: _home(name, module, library) for name in module.classes}
    for use in library.uses:
        owner = library.owners[use.user]
        if use.id in module.properties and use.user in owner.classes:
            homes.setdefault(use.id, homes.get(use.user, owner.name))
    terms, parts = module.classes | module.properties, defaultdict(list)
    for name, home in homes.items():
        parts[home].append(terms[name])
    return sorted(parts.items(), key=lambda part: (-len(part[1]), part[0]))


def _home(name: str, module: TemplateModule, library: Library) -> str:
    """The module of its nearest ancestor elsewhere, or a new one for its topmost ancestor here."""
    line = [name]
    while (parents := library.parents.get(line[-1])) and parents[0] not in line:
        if parents[0] not in module.classes:
            is_root = not library.parents.get(parents[0])  # As Thing is, which says nothing.
            return _slug(library.title(line[-1])) if is_root else library.owners[parents[0]].name
        line.append(parents[0])
    return _slug(library.title(line[-1]))


def _slug(title: str) -> str:
    return "-".join(name_words(title)) or title
