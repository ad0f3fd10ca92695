"""Edits of Python source that remove findings."""
