"""Readers for CI pipelines and git remotes."""
