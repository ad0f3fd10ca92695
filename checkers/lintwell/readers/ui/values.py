"""Colours and sizes, each in one form however it is spelt."""

from typing import Any

from tinycss2.color4 import Color, parse_color

_LENGTHS = ("px", "rem", "em")


def colour_of(token: Any) -> str | None:
    """`#rrggbb`, with `aa` if it is not opaque. Beyond sRGB it stays in its own space."""
    colour = parse_color(token)
    if not isinstance(colour, Color) or not colour.alpha or None in colour.coordinates:
        return None
    if colour.space not in ("srgb", "hsl", "hwb"):
        return str(colour)
    channels = [*colour.to("srgb").coordinates, *[colour.alpha] * (colour.alpha < 1)]
    return "#" + "".join(f"{round(255 * min(max(channel, 0), 1)):02x}" for channel in channels)


def size_of(token: Any) -> str | None:
    is_length = token.type == "dimension" and token.lower_unit in _LENGTHS and token.value > 0
    return f"{token.value:g}{token.lower_unit}" if is_length else None


def pixels(token: Any) -> float:
    """Under a browser's default font size. 0 if it is no size."""
    return float(token.value * (1 if token.lower_unit == "px" else 16)) if size_of(token) else 0
