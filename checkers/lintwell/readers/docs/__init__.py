"""The readers of documentation: what it claims of the repository."""
