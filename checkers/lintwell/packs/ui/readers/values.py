"""Normalizes the colours and sizes in tinycss2 tokens, so that equal values compare equal."""

from typing import Any

from tinycss2.color4 import Color, parse_color

_LENGTH_UNITS = ("px", "rem", "em")
_PIXELS_PER_UNIT = {"px": 1, "pt": 4 / 3, "rem": 16, "em": 16, "%": 0.16}


def css_colour(token: Any) -> str | None:
    """Return `#rrggbb`, plus `aa` if translucent. A colour outside sRGB keeps its own space."""
    try:
        colour = parse_color(token)
    except (ValueError, IndexError, OverflowError):  # tinycss2 trips over an empty `color()`.
        return None
    if not isinstance(colour, Color) or not colour.alpha or None in colour.coordinates:
        return None
    if colour.space not in ("srgb", "hsl", "hwb"):
        return str(colour)
    channels = list(colour.to("srgb").coordinates)
    if colour.alpha < 1:
        channels.append(colour.alpha)
    return "#" + "".join(f"{round(255 * min(max(channel, 0), 1)):02x}" for channel in channels)


def css_size(token: Any) -> str | None:
    is_length = token.type == "dimension" and token.lower_unit in _LENGTH_UNITS and token.value > 0
    return f"{token.value:g}{token.lower_unit}" if is_length else None


def size_in_pixels(token: Any) -> float:
    """Return the size at a browser's default font size, or 0 if the token is not a size."""
    unit = "%" if token.type == "percentage" else getattr(token, "lower_unit", "")
    return float(token.value * _PIXELS_PER_UNIT[unit]) if unit in _PIXELS_PER_UNIT else 0
