"""Colours and sizes, each in one form however it is spelt."""

from typing import Any

from tinycss2.color4 import Color, parse_color

_LENGTHS = ("px", "rem", "em")
_PIXELS = {"px": 1, "pt": 4 / 3, "rem": 16, "em": 16, "%": 0.16}


def colour_of(token: Any) -> str | None:
    """`#rrggbb`, with `aa` if it is not opaque. Beyond sRGB it stays in its own space."""
    try:
        colour = parse_color(token)
    except (ValueError, IndexError, OverflowError):  # tinycss2 trips over an empty `color()`.
        return None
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
    unit = "%" if token.type == "percentage" else getattr(token, "lower_unit", "")
    return float(token.value * _PIXELS[unit]) if unit in _PIXELS else 0
