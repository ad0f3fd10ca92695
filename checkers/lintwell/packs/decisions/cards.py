"""Business rules as Given/When/Then cards, each with a stable id, a priority and a confidence."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from lintwell.core.model.wording import name_words
from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.project import Project
from lintwell.packs.decisions.facts import BusinessRule, Constant
from lintwell.packs.python.imports.scripts import is_only_run
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules

_ConstantValues: TypeAlias = Mapping[str, str | None]
"""The value of each constant in a rule, or None if the project does not define it."""
_CRITICAL_WORDS = {
    "money": "amount balance charge cost credit currency debit discount fee invoice pay "
    "payment price refund salary subtotal tax vat voucher",
    "access": "access admin authenticated authorized forbidden login owner password permission "
    "perm role signature staff superuser token unauthorized",
    "data integrity": "already duplicate integrity stock transition unique",
}
_WORD_TOPICS = {word: topic for topic, words in _CRITICAL_WORDS.items() for word in words.split()}
_FORMAT_CHECK = re.compile(
    r"\blen\(|\.(?:is(?:digit|alpha|alnum)|(?:full)?match|search|(?:starts|ends)with)\("
)


class Card(NamedTuple):
    """One rule. `quote` is its source code, and `objects` are those whose attributes it uses."""

    id: str
    name: str
    kind: str
    priority: Literal["P0", "P1", "P2"]
    topic: str | None
    """The critical topic, such as money, that makes the rule P0."""
    confidence: Literal["High", "Medium", "Low"]
    path: str
    line: int
    quote: str
    given: str
    when: str
    then: str
    constants: _ConstantValues
    objects: Sequence[str]
    doubt: str | None
    """The reason why the card may not match the code, if there is one."""

    @property
    def citation(self) -> str:
        return f"{self.path}:{self.line}"


def plan_questions(project: Project) -> Iterator[tuple[str, str, str]]:
    """Yield a path, an id and a question for each critical rule that someone should confirm."""
    for card in find_cards(product_modules(project), project):
        if card.priority == "P0" and card.confidence != "High":
            question = f"Is this rule right, at {card.citation}? When {card.when}, {card.then}."
            yield card.path, card.id, question


def product_modules(project: Project) -> list[Module]:
    """Return the source modules without the scripts, which seed, migrate or demonstrate."""
    sources = project.view(Modules).sources
    return [module for module in sources if not is_only_run(module, project)] or sources


def find_cards(modules: Sequence[Module], project: Project) -> Iterator[Card]:
    readable = [module for module in modules if module.is_read and module.summary.source_lines]
    files = {module: project.read_as(module.path, "decisions") for module in readable}
    project.prepare(filter(None, files.values()))

    @cache
    def constants_in(module: Module) -> dict[str, str]:
        file = project.read_as(module.path, "decisions")
        return dict(file.facts(Constant)) if file else {}

    def value_of(name: str, module: Module) -> str | None:
        last = project.view(Symbols).trail(module, name)[-1]
        return constants_in(last.module).get(".".join(last.attributes)) if last.module else None

    for module, file in files.items():
        if not file:
            continue
        seen: Counter[str] = Counter()
        for rule in file.facts(BusinessRule):
            # The id depends on what the rule says, so it changes only if the rule itself does.
            key = repr([module.name, rule.function_name, rule.when, rule.then])
            seen[key] += 1
            values = {written: value_of(name, module) for written, name in rule.constants}
            yield _make_card(
                f"RULE-{short_hash(f'{key}{seen[key]}')[:8]}", rule, values, module.path
            )


def _make_card(card_id: str, rule: BusinessRule, values: _ConstantValues, path: str) -> Card:
    topic = _critical_topic(rule)
    then = _with_constant_values(rule.then, values)
    return Card(
        card_id,
        rule.error_message or f"{rule.kind.capitalize()} in `{rule.function_name}`",
        rule.kind,
        _priority(rule, topic),
        topic,
        _confidence(rule, values),
        path,
        rule.line,
        textwrap.dedent(rule.source_code),
        "; ".join([f"`{rule.function_name}` runs", *rule.given]),
        _with_constant_values(rule.when, values),
        f'{then} with "{rule.error_message}"' if rule.error_message else then,
        values,
        rule.names_of_used_objects,
        rule.doubt or None,
    )


def _critical_topic(rule: BusinessRule) -> str | None:
    text = f"{rule.function_name.rpartition('.')[2]} {rule.when} {rule.then} {rule.error_message}"
    for word in name_words(re.sub(r"(?i)token_?bucket", "", text)):  # That is a rate limit.
        if topic := _WORD_TOPICS.get(word) or _WORD_TOPICS.get(word.removesuffix("s")):
            return topic
    return None


def _priority(rule: BusinessRule, topic: str | None) -> Literal["P0", "P1", "P2"]:
    if topic:
        return "P0"
    return "P2" if _FORMAT_CHECK.search(rule.when) else "P1"


def _confidence(rule: BusinessRule, values: _ConstantValues) -> Literal["High", "Medium", "Low"]:
    if rule.doubt:
        return "Low"
    return "Medium" if rule.uses_locals or None in values.values() else "High"


def _with_constant_values(phrase: str, values: _ConstantValues) -> str:
    notes = []
    for name, value in values.items():
        if value and re.search(rf"(?<![\w.]){re.escape(name)}\b", phrase):
            notes.append(f"`{name} = {value}`")
    return f"{phrase} ({', '.join(notes)})" if notes else phrase
