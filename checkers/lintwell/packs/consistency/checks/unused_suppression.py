from collections.abc import Callable, Iterator
from functools import cache

from lintwell.core.engine.context import Context
from lintwell.core.model.errors import unknown
from lintwell.core.model.facts import Suppression
from lintwell.core.model.finding import Hit
from lintwell.core.model.rule import Rule
from lintwell.core.model.suppression import names_rule
from lintwell.packs.python.modules import Module


def check(module: Module, context: Context) -> Iterator[Hit]:
    rules = context.project.catalogue.rules

    @cache
    def lines_hit(name: str) -> list[int]:
        return [hit.line for hit in context.hits_of(rules[name])]

    for comment in _one_name_each(module):
        named = [rule for rule in rules.values() if names_rule(comment, rule)]
        if not _may_be_needed(comment, named, lines_hit):
            yield _hit(comment, [] if named else list(rules))


def _may_be_needed(
    comment: Suppression, named: list[Rule], lines_hit: Callable[[str], list[int]]
) -> bool:
    if comment.names and not all(map(_can_be_tried, named)):
        return True
    lines = (line for rule in filter(_can_be_tried, named) for line in lines_hit(rule.name))
    return any(comment.first <= line <= comment.last for line in lines)


def _can_be_tried(rule: Rule) -> bool:
    return not rule.inferred and rule.name != "unused-suppression"


def _one_name_each(module: Module) -> Iterator[Suppression]:
    for comment in module.facts(Suppression):
        if comment.dialect == "lintwell":
            yield from [comment._replace(names=[name]) for name in comment.names] or [comment]


def _hit(comment: Suppression, offers: list[str]) -> Hit:
    name = next(iter(comment.names), None)
    message = (
        f"this comment silences no finding of {name}" if name else "this comment silences nothing"
    )
    if name and offers:
        message = f"this comment silences nothing: {unknown('rule', name, offers)}"
    line, column = comment.position
    return Hit(message, line, column, symbol=name)
