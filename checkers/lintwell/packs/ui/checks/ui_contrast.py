"""Finds CSS rules whose text and background colours have less contrast than WCAG 2 asks for."""

import math
from collections.abc import Iterator

from lintwell.core.engine.context import Context
from lintwell.core.model.finding import Hit
from lintwell.core.project.files import File
from lintwell.packs.ui.facts import ColourPair


def check(file: File, context: Context) -> Iterator[Hit]:
    for text, background, is_large, selector, line, column in file.facts(ColourPair):
        minimum = context.options["large-ratio" if is_large else "ratio"]
        darker, lighter = sorted(map(_luminance, (text, background)))
        if (ratio := (lighter + 0.05) / (darker + 0.05)) < minimum:
            shown = math.floor(ratio * 100) / 100
            message = f"{text} on {background} has a contrast of {shown:g}:1, under {minimum:g}:1"
            data = {"heuristic": True, "ratio": ratio, "foreground": text, "background": background}
            yield Hit(f"{message} (a heuristic)", line, column, selector, data=data)


def _luminance(colour: str) -> float:
    """Return the relative luminance of `#rrggbb`, as WCAG 2 defines it."""
    rgb = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
