"""The readers of agent plugins' files."""
