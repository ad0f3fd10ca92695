"""Pieces of Markdown, in which what comes from files stays text."""

import re
from collections.abc import Container, Sequence

from lintwell.core.model.wording import printable

_LONGEST_TEXT = 400


def table(rows: Sequence[Sequence[str]], figures: Container[int] = range(1, 99)) -> str:
    """The first row is the head. With no other, there is no table."""
    head, *body = ([cell.replace("|", "\\|") for cell in row] for row in rows)
    rule = ["---:" if number in figures else "---" for number in range(len(head))]
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *body) if body)


def text(words: str) -> str:
    """Quoted parts become code, and so does each word that Markdown or GitHub could act on."""
    parts = re.split(r"(`[^`]+`)", _shortened(words))
    pieces = [
        piece for n, part in enumerate(parts) for piece in ([part] if n % 2 else part.split())
    ]
    joined = " ".join(map(_safe, pieces))
    return re.sub(r"` ([,.:;?)]+)(?= |$)", r"`\1", joined).replace("( `", "(`")


def _safe(piece: str) -> str:
    """The punctuation around a word stays outside."""
    match = re.fullmatch(r'([("]*)(.*?)([,.:;?!)"]*)', piece, re.DOTALL)
    before, word, after = match.groups() if match and "(" not in match[2] else ("", piece, "")
    return piece if _is_inert(word) else before + code(word.strip("`") or word) + after


def _is_inert(word: str) -> bool:
    return bool(
        re.fullmatch(
            r"\(?[^\W_]*(?:[-',][^\W_]+|(?<=\d)\.\d+|(?<=\d)/\d+)*%?\)?[,.:;]?|-?>|[-+]\d[\d.]*",
            word,
        )
    )


def code(text: str) -> str:
    text = _shortened(text)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _shortened(text: str) -> str:
    text = printable(text)
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}..."
