"""Formulas for code metrics, which the rules and the report share."""


def complexity_index(source_lines: int) -> float:
    """Return the cost model COCOMO II's nominal person-months, which grow faster than the lines."""
    return float(2.94 * (source_lines / 1000) ** 1.10)
