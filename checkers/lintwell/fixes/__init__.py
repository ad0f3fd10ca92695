"""Edits that remove findings, each tried on a copy before anything is written."""
