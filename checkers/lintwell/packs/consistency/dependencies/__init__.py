"""Compares what a project imports with what it requires."""
