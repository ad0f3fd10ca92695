"""Decides whether a comment such as `# noqa` silences a rule."""

from collections.abc import Iterable

from lintwell.core.model.facts import Suppression
from lintwell.core.model.rule import Rule


def is_suppressed(line: int, rule: Rule, comments: Iterable[Suppression]) -> bool:
    return any(
        comment.first_line <= line <= comment.last_line and names_rule(comment, rule)
        for comment in comments
    )


def names_rule(comment: Suppression, rule: Rule) -> bool:
    if comment.is_blanket:
        return rule.silenced_by_blanket
    if not comment.names:  # A bare `lintwell: ignore` must not hide that it is unused.
        return rule.name != "unused-suppression"
    if comment.dialect == "lintwell":
        return any(name.lower() == rule.name or _starts_code(name, rule) for name in comment.names)
    others = {*rule.equivalents, *rule.silenced_by}
    if comment.dialect == "noqa":
        return any(name in others or _starts_code(name, rule) for name in comment.names)
    aliases = {"lintwell", rule.pylint, rule.pylint_symbol, *others}
    return not aliases.isdisjoint(comment.names)


def _starts_code(name: str, rule: Rule) -> bool:
    return name.upper().startswith("LW") and rule.code.startswith(name.upper())
