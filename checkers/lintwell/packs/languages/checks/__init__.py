"""The checks of the Python pack's rules in other languages."""
