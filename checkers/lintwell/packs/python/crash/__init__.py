"""Finds import crashes by replaying Python's import algorithm, without running any code."""
