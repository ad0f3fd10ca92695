"""The rules, score models and tables that ship as YAML in `lintwell.rules`."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from lintwell.core.model.errors import LintwellError, unknown
from lintwell.core.model.rule import TOOL_FAMILY, Rule
from lintwell.core.pack import all_packs, file_kinds

_TABLE_FOLDERS = ("data", "scores")


@cache
def read_pages() -> dict[str, Any]:
    """Every page of the catalogue, under `folder/name`."""
    from importlib import resources

    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return {
        f"{folder.name}/{page.name.removesuffix('.yaml')}": yaml.load(page.read_bytes(), loader)
        for folder in resources.files("lintwell.rules").iterdir()
        if folder.is_dir()
        for page in folder.iterdir()
        if page.name.endswith(".yaml")
    }


class Catalogue:
    def __init__(self, pages: Mapping[str, Any] | None = None) -> None:
        self._pages = pages or read_pages()
        rules = [
            _rule(title, page)
            for title, page in self._pages.items()
            if title.partition("/")[0] not in _TABLE_FOLDERS
        ]
        self.rules = {rule.name: rule for rule in sorted(rules, key=lambda rule: rule.code)}

    def table(self, title: str) -> Any:
        return self._pages[title]

    def rule(self, spelling: str) -> Rule:
        """The rule with this name, code, pylint symbol or pylint id."""
        rules = self.rules.values()
        for rule in rules:
            if spelling and spelling.lower() in map(
                str.lower, (rule.name, rule.code, rule.pylint_symbol, rule.pylint)
            ):
                return rule
        raise LintwellError(unknown("rule", spelling, [*self.rules, *(r.code for r in rules)]))

    def matching(self, selectors: Iterable[str]) -> frozenset[str]:
        """The names of the rules that these names, codes and code prefixes stand for."""
        return frozenset(rule.name for selector in selectors for rule in self._under(selector))

    def selected_by(self, selectors: Iterable[str]) -> frozenset[str]:
        """As `matching`, but a prefix that covers default rules leaves the opt-in ones off."""
        chosen: set[str] = set()
        for selector in selectors:
            rules = self._under(selector)
            chosen.update([r.name for r in rules if r.default] or [r.name for r in rules])
        return frozenset(chosen)

    def _under(self, selector: str) -> list[Rule]:
        prefix = selector.upper()
        rules = [rule for rule in self.rules.values() if rule.code.startswith(prefix)]
        return rules if rules and prefix.startswith("LW") else [self.rule(selector)]


def _rule(title: str, page: Mapping[str, Any]) -> Rule:
    family, name = title.split("/")
    fields = {key.replace("-", "_"): value for key, value in page.items()}
    if fields.get("files") == "all":
        fields["files"] = ["manifest", *file_kinds()]
    if family == TOOL_FAMILY:
        return Rule(name, family, **fields)
    for pack in all_packs():
        if family in pack.families:
            return Rule(name, family, **fields, pack=pack.name)
    raise LintwellError(f"no pack declares the family {family!r} of the rule {name}")
