"""Business rules, as Markdown and as JSON."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from lintwell.core.formats.json_output import FORMAT, dump
from lintwell.core.formats.markdown_output import code, text
from lintwell.core.model.wording import count, printable, tally
from lintwell.packs.decisions.cards import Card


def cards_markdown(name: str, cards: Sequence[Card]) -> str:
    stated, apart = _parted(cards)
    priorities = tally(Counter(card.priority for card in stated))
    blocks = [
        f"# Business rules in {code(name)}",
        f"{count(len(stated), 'rule')}{f' ({priorities})' if stated else ''}, "
        "in the code's own words. They say what it does, not what was meant.",
        *(block for card in stated for block in _card(card)),
        *(["## Not stated faithfully", "Read these in the code."] if apart else []),
        "\n".join(
            f"- {c.id} ({c.priority}), {code(c.citation)}: {text(c.name)}; {c.doubt}."
            for c in apart
        ),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def cards_json(name: str, cards: Sequence[Card]) -> str:
    stated, apart = (list(map(_row, some)) for some in _parted(cards))
    return dump({"format": FORMAT, "name": name, "rules": stated, "unconfirmed": apart})


def _parted(cards: Sequence[Card]) -> tuple[list[Card], list[Card]]:
    ordered = sorted(cards, key=lambda card: (card.priority, card.path, card.line))
    return [card for card in ordered if not card.doubt], [card for card in ordered if card.doubt]


def _card(card: Card) -> Iterator[str]:
    yield f"### {card.id}: {text(card.name)}"
    facts = {
        "Priority": f"{card.priority} ({card.topic})" if card.topic else card.priority,
        "Confidence": card.confidence,
        "Citation": code(card.citation),
        "Data": ", ".join(map(code, card.objects)),
        "Specification": "".join(
            f"\n  - {k} {text(getattr(card, k.lower()))}" for k in ("Given", "When", "Then")
        ),
        "Status": "read from the code, and not confirmed by its owners",
    }
    yield "\n".join(
        f"- **{label}:** {value}".replace(" \n", "\n") for label, value in facts.items() if value
    )
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", card.quote))])
    lines = (printable(line.expandtabs(4)) for line in card.quote.split("\n"))
    yield "\n".join([f"{fence}python", *lines, fence])


def _row(card: Card) -> dict[str, Any]:
    return {**card._asdict(), "citation": card.citation}
