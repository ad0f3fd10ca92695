"""Reads what documents claim about the repository, and checks each claim."""
