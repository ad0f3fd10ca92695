"""Reads what a file declares and what it uses, for `dead-code` and `orphan-module`."""
