"""Renders cards, which state business rules in Given/When/Then form, as Markdown or JSON."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from lintwell.core.formats.json_output import FORMAT_VERSION, dump_json
from lintwell.core.formats.markdown_output import code, text
from lintwell.core.model.wording import count, counts_text, printable
from lintwell.packs.decisions.cards import Card


def render_markdown(project_name: str, cards: Sequence[Card]) -> str:
    stated, doubtful = _split_by_doubt(cards)
    total = count(len(stated), "rule")
    if stated:
        total += f" ({counts_text(Counter(card.priority for card in stated))})"
    blocks = [
        f"# Business rules in {code(project_name)}",
        f"{total}, in the code's own words. They say what it does, not what was meant.",
    ]
    for card in stated:
        blocks += _markdown_blocks(card)
    if doubtful:
        items = "\n".join(map(_doubtful_list_item, doubtful))
        blocks += ["## Not stated faithfully", "Read these in the code.", items]
    return "\n\n".join(blocks) + "\n"


def render_json(project_name: str, cards: Sequence[Card]) -> str:
    stated, doubtful = _split_by_doubt(cards)
    rules, unconfirmed = list(map(_as_json, stated)), list(map(_as_json, doubtful))
    return dump_json(
        {"format": FORMAT_VERSION, "name": project_name, "rules": rules, "unconfirmed": unconfirmed}
    )


def _split_by_doubt(cards: Sequence[Card]) -> tuple[list[Card], list[Card]]:
    ordered = sorted(cards, key=lambda card: (card.priority, card.path, card.line))
    return [card for card in ordered if not card.doubt], [card for card in ordered if card.doubt]


def _doubtful_list_item(card: Card) -> str:
    return f"- {card.id} ({card.priority}), {code(card.citation)}: {text(card.name)}; {card.doubt}."


def _markdown_blocks(card: Card) -> Iterator[str]:
    yield f"### {card.id}: {text(card.name)}"
    clauses = {"Given": card.given, "When": card.when, "Then": card.then}
    fields = {
        "Priority": f"{card.priority} ({card.topic})" if card.topic else card.priority,
        "Confidence": card.confidence,
        "Citation": code(card.citation),
        "Data": ", ".join(map(code, card.objects)),
        "Specification": "".join(f"\n  - {word} {text(rest)}" for word, rest in clauses.items()),
        "Status": "read from the code, and not confirmed by its owners",
    }
    yield "\n".join(
        f"- **{label}:** {value}".replace(" \n", "\n") for label, value in fields.items() if value
    )
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", card.quote))])
    lines = (printable(line.expandtabs(4)) for line in card.quote.split("\n"))
    yield "\n".join([f"{fence}python", *lines, fence])


def _as_json(card: Card) -> dict[str, Any]:
    return {**card._asdict(), "citation": card.citation}
