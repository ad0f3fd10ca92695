"""Business rules as cards, each with a lasting id, a priority and a confidence."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from lintwell.core.model.wording import name_words
from lintwell.core.project.cache_folder import digest
from lintwell.core.project.project import Project
from lintwell.packs.decisions.facts import Constant, Ruling
from lintwell.packs.python.imports.symbols import Symbols
from lintwell.packs.python.modules import Module, Modules

_CRITICAL = {
    "money": "amount balance charge cost credit currency debit discount fee invoice pay "
    "payment price refund salary subtotal tax vat voucher",
    "access": "access admin authenticated authorized forbidden login owner password permission "
    "perm role signature staff superuser token unauthorized",
    "data integrity": "already duplicate integrity stock transition unique",
}
_TOPICS = {word: topic for topic, words in _CRITICAL.items() for word in words.split()}
_OF_FORM = re.compile(
    r"\blen\(|\.(?:is(?:digit|alpha|alnum)|(?:full)?match|search|(?:starts|ends)with)\("
)


class Card(NamedTuple):
    id: str
    name: str
    kind: str
    priority: Literal["P0", "P1", "P2"]
    topic: str | None
    """What makes it P0."""
    confidence: Literal["High", "Medium", "Low"]
    path: str
    line: int
    quote: str
    given: str
    when: str
    then: str
    constants: Mapping[str, str | None]
    """None where the value is not in the project."""
    objects: Sequence[str]
    doubt: str | None

    @property
    def citation(self) -> str:
        return f"{self.path}:{self.line}"


def plan_questions(project: Project) -> Iterator[tuple[str, str, str]]:
    """Ask for each critical rule to be confirmed, unless the code states it beyond doubt."""
    for card in cards_of(project.view(Modules).sources, project):
        if card.priority == "P0" and card.confidence != "High":
            question = f"Is this rule right, at {card.citation}? When {card.when}, {card.then}."
            yield card.path, card.id, question


def cards_of(modules: Sequence[Module], project: Project) -> Iterator[Card]:
    files = {
        m: project.read_as(m.path, "decisions")
        for m in modules
        if m.is_read and m.summary.source_lines
    }
    project.prepare(filter(None, files.values()))

    @cache
    def constants_in(module: Module) -> dict[str, str]:
        file = project.read_as(module.path, "decisions")
        return dict(file.facts(Constant)) if file else {}

    def value_of(name: str, module: Module) -> str | None:
        end = project.view(Symbols).trail(module, name)[-1]
        return constants_in(end.module).get(".".join(end.attributes)) if end.module else None

    for module, file in files.items():
        seen: Counter[str] = Counter()
        for ruling in file.facts(Ruling) if file else ():
            # By what it says, so that it outlasts edits around it and not one of its own.
            key = repr([module.name, ruling.function, ruling.when, ruling.then])
            seen[key] += 1
            values = {written: value_of(name, module) for written, name in ruling.constants}
            yield _card(f"RULE-{digest(f'{key}{seen[key]}')[:8]}", ruling, values, module.path)


def _card(key: str, ruling: Ruling, values: Mapping[str, str | None], path: str) -> Card:
    said = f"{ruling.function.rpartition('.')[2]} {ruling.when} {ruling.then} {ruling.message}"
    words = name_words(re.sub(r"(?i)token_?bucket", "", said))  # That is a rate limit.
    topic = next(
        filter(None, (_TOPICS.get(w) or _TOPICS.get(w.removesuffix("s")) for w in words)), None
    )
    is_sure = ruling.is_plain and None not in values.values()
    return Card(
        key,
        ruling.message or f"{ruling.kind.capitalize()} in `{ruling.function}`",
        ruling.kind,
        "P0" if topic else "P2" if _OF_FORM.search(ruling.when) else "P1",
        topic,
        "Low" if ruling.doubt else "High" if is_sure else "Medium",
        path,
        ruling.line,
        textwrap.dedent(ruling.quote),
        "; ".join([f"`{ruling.function}` runs", *ruling.given]),
        _resolved(ruling.when, values),
        _resolved(ruling.then, values) + (f' with "{ruling.message}"' if ruling.message else ""),
        values,
        ruling.objects,
        ruling.doubt or None,
    )


def _resolved(phrase: str, values: Mapping[str, str | None]) -> str:
    named = (
        n
        for n, value in values.items()
        if value and re.search(rf"(?<![\w.]){re.escape(n)}\b", phrase)
    )
    notes = ", ".join(f"`{name} = {values[name]}`" for name in named)
    return f"{phrase} ({notes})" if notes else phrase
