"""Finds literal colours and sizes for which a CSS custom property or SCSS variable exists."""

from collections.abc import Iterator, Sequence

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.ui.design_tokens import DesignTokens
from lintwell.packs.ui.facts import Element, StyleValue


def check(file: File, context: Context) -> Iterator[Hit]:
    if not file.has(StyleValue) or "mail" in file.path.lower():  # Mail clients know no `var()`.
        return
    tokens = context.project.view(DesignTokens)
    is_standalone = _is_standalone_page(file.facts(Element))
    for value in file.facts(StyleValue):
        if match := tokens.find_token(value, file, same_file_only=is_standalone):
            source, token = match
            use = f"var({token.name})" if token.name.startswith("--") else token.name
            message = f"`{value.text}` has a token: use `{use}`, from {source.path}:{token.line}"
            data = {"token": token.name, "other": {"path": source.path, "line": token.line}}
            yield Hit(message, value.line, value.column, token.name, data=data)


def _is_standalone_page(elements: Sequence[Element]) -> bool:
    """Whether this is a whole page that links no style sheet, such as an error page."""
    targets = (element.attributes.get("href", "") for element in elements if element.tag == "link")
    links_css = any(target is None or ".css" in target for target in targets)
    return not links_css and any(element.tag == "html" for element in elements)
