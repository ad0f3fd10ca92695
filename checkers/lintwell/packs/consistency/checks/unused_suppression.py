from collections.abc import Callable, Iterator
from functools import cache

from lintwell.core.engine.context import Context
from lintwell.core.model.errors import unknown_name
from lintwell.core.model.facts import Suppression
from lintwell.core.model.finding import Hit
from lintwell.core.model.rule import Rule
from lintwell.core.model.suppression import names_rule
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    rules = context.project.catalogue.rules

    @cache
    def finding_lines(rule_name: str) -> list[int]:
        return [hit.line for hit in context.run_rule(rules[rule_name])]

    for comment in _split_by_rule_name(module):
        named_rules = [rule for rule in rules.values() if names_rule(comment, rule)]
        if _may_be_needed(comment, named_rules, finding_lines):
            continue
        name = next(iter(comment.names), None)
        message = "this comment silences nothing"
        if name and named_rules:
            message = f"this comment silences no finding of {name}"
        elif name:
            message += f": {unknown_name('rule', name, list(rules))}"
        line, column = comment.position
        yield Hit(message, line, column, symbol=name)


def _may_be_needed(
    comment: Suppression, rules: list[Rule], finding_lines: Callable[[str], list[int]]
) -> bool:
    runnable = [rule for rule in rules if not rule.inferred and rule.name != "unused-suppression"]
    if comment.names and len(runnable) < len(rules):
        return True
    lines = (line for rule in runnable for line in finding_lines(rule.name))
    return any(comment.first_line <= line <= comment.last_line for line in lines)


def _split_by_rule_name(module: Module) -> Iterator[Suppression]:
    """Yield each lintwell comment once for each rule that it names, or once if it names none."""
    for comment in module.facts(Suppression):
        if comment.dialect == "lintwell":
            yield from [comment._replace(names=[name]) for name in comment.names] or [comment]
