"""Formulas that rules and the report share."""


def complexity_index(source_lines: int) -> float:
    """The effort curve of COCOMO II at nominal ratings: it grows a little faster than size."""
    return float(2.94 * (source_lines / 1000) ** 1.10)
