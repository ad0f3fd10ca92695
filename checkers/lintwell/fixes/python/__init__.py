"""Edits of Python source."""
