"""Readers for the version, requirements and commands of a distribution."""
