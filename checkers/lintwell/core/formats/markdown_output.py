"""Writes Markdown in which text from the checked files cannot act as markup."""

import re
from collections.abc import Container, Sequence

from lintwell.core.model.wording import printable

_MAX_CHARACTERS = 400
_PLAIN_WORD = r"\(?[^\W_]*(?:[-',][^\W_]+|(?<=\d)\.\d+|(?<=\d)/\d+)*%?\)?[,.:;]?|-?>|[-+]\d[\d.]*"


def table(rows: Sequence[Sequence[str]], figures: Container[int] = range(1, 99)) -> str:
    """Return a table headed by the first row. `figures` indexes the right-aligned columns."""
    head, *body = ([cell.replace("|", "\\|") for cell in row] for row in rows)
    if not body:
        return ""
    alignments = ["---:" if column in figures else "---" for column in range(len(head))]
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, alignments, *body))


def text(words: str) -> str:
    """Return the text with backticks around each word that Markdown or GitHub could act on."""
    pieces: list[str] = []
    for index, part in enumerate(re.split(r"(`[^`]+`)", _shortened(words))):
        pieces += [part] if index % 2 else part.split()  # Odd parts are already in backticks.
    joined = " ".join(map(_quote_if_needed, pieces))
    return re.sub(r"` ([,.:;?)]+)(?= |$)", r"`\1", joined).replace("( `", "(`")


def _quote_if_needed(piece: str) -> str:
    """Return a word as code unless it is plain, leaving punctuation outside."""
    before, word, after = "", piece, ""
    match = re.fullmatch(r'([("]*)(.*?)([,.:;?!)"]*)', piece, re.DOTALL)
    if match and "(" not in match[2]:
        before, word, after = match.groups()
    if re.fullmatch(_PLAIN_WORD, word):
        return piece
    return before + code(word.strip("`") or word) + after


def code(text: str) -> str:
    return whole_code(_shortened(text))


def whole_code(text: str) -> str:
    """Return the text as inline code, however long it is."""
    text = printable(text)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _shortened(text: str) -> str:
    text = printable(text)
    return text if len(text) <= _MAX_CHARACTERS else f"{text[:_MAX_CHARACTERS]}..."
