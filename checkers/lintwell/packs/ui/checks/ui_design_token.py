from collections.abc import Iterator, Sequence

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.ui.design_tokens import Tokens
from lintwell.packs.ui.facts import Element, StyleValue


def check(file: File, context: Context) -> Iterator[Hit]:
    if not file.has(StyleValue) or "mail" in file.path.lower():  # Mail clients know no `var()`.
        return
    tokens = context.project.view(Tokens)
    stands_alone = _stands_alone(file.facts(Element))
    for value in file.facts(StyleValue):
        if found := tokens.for_value(value, file, is_alone=stands_alone):
            home, token = found
            use = f"var({token.name})" if token.name.startswith("--") else token.name
            message = f"`{value.text}` has a token: use `{use}`, from {home.path}:{token.line}"
            data = {"token": token.name, "other": {"path": home.path, "line": token.line}}
            yield Hit(message, value.line, value.column, token.name, data=data)


def _stands_alone(elements: Sequence[Element]) -> bool:
    """A whole page that links no style sheet, as one for errors, has no tokens but its own."""
    targets = (element.attributes.get("href", "") for element in elements if element.tag == "link")
    has_sheet = any(target is None or ".css" in target for target in targets)
    return not has_sheet and any(element.tag == "html" for element in elements)
