"""The rules, score models and tables that ship in `lintwell.rules`, one YAML *page* each."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from lintwell.core.model.errors import LintwellError, unknown_name
from lintwell.core.model.rule import TOOL_FAMILY, Rule
from lintwell.core.pack import all_packs, file_kinds, packs_by_code_kind

_NON_RULE_FOLDERS = ("data", "scores")


@cache
def read_pages() -> dict[str, Any]:
    """Return every parsed page by its title, which is `folder/name`."""
    from importlib import resources

    folders = [entry for entry in resources.files("lintwell.rules").iterdir() if entry.is_dir()]
    pages = {}
    for folder in folders:
        for file in folder.iterdir():
            if file.name.endswith(".yaml"):
                title = f"{folder.name}/{file.name.removesuffix('.yaml')}"
                pages[title] = _parse(file.read_bytes())
    return pages


@cache
def read_table(name: str) -> Any:
    """Return `rules/data/NAME.yaml` alone, for a reader, which has no catalogue."""
    from importlib import resources

    return _parse(resources.files("lintwell.rules").joinpath(f"data/{name}.yaml").read_bytes())


def _parse(content: bytes) -> Any:
    import yaml

    return yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


class Catalogue:
    def __init__(self, pages: Mapping[str, Any] | None = None) -> None:
        self._pages = pages or read_pages()
        rules = [
            _make_rule(title, page)
            for title, page in self._pages.items()
            if title.partition("/")[0] not in _NON_RULE_FOLDERS
        ]
        self.rules = {rule.name: rule for rule in sorted(rules, key=lambda rule: rule.code)}

    def table(self, title: str) -> Any:
        return self._pages[title]

    def rule(self, name: str) -> Rule:
        """Return the rule with this name, code, pylint symbol or pylint id."""
        for rule in self.rules.values():
            aliases = (rule.name, rule.code, rule.pylint_symbol, rule.pylint)
            if name and name.lower() in map(str.lower, aliases):
                return rule
        codes = [rule.code for rule in self.rules.values()]
        raise LintwellError(unknown_name("rule", name, [*self.rules, *codes]))

    def matching(self, selectors: Iterable[str]) -> frozenset[str]:
        """Return the rule names that these names, codes and code prefixes stand for."""
        return frozenset(rule.name for selector in selectors for rule in self._rules_for(selector))

    def selected_by(self, selectors: Iterable[str]) -> frozenset[str]:
        """Like `matching`, but a prefix that covers default rules omits its opt-in rules."""
        chosen: set[str] = set()
        for selector in selectors:
            rules = self._rules_for(selector)
            defaults = [rule for rule in rules if rule.default]
            chosen.update(rule.name for rule in defaults or rules)
        return frozenset(chosen)

    def _rules_for(self, selector: str) -> list[Rule]:
        prefix = selector.upper()
        rules = [rule for rule in self.rules.values() if rule.code.startswith(prefix)]
        return rules if rules and prefix.startswith("LW") else [self.rule(selector)]


def _make_rule(title: str, page: Mapping[str, Any]) -> Rule:
    family, name = title.split("/")
    fields = {key.replace("-", "_"): value for key, value in page.items()}
    if "all" in (named := fields.get("files", ())):
        kinds = [n for n, kind in file_kinds().items() if not kind.only_by_name or n in named]
        fields["files"] = ["manifest", *kinds]
    if shared := [kind for kind, pack in packs_by_code_kind().items() if name in pack.shared_rules]:
        fields["files"] = [*fields.get("files", ["python"]), *shared]
    pack = next((pack.name for pack in all_packs() if family in pack.families), None)
    if pack is None and family != TOOL_FAMILY:
        raise LintwellError(f"no pack declares the family {family!r} of the rule {name}")
    try:
        return Rule(name, family, **fields, pack=pack)
    except TypeError as error:
        raise LintwellError(f"rules/{title}.yaml has the wrong keys: {error}") from error
