"""Formulas that rules and the report share."""


def complexity_index(source_lines: int) -> float:
    """Return COCOMO II's effort at nominal ratings, which grows a little faster than size."""
    return float(2.94 * (source_lines / 1000) ** 1.10)
