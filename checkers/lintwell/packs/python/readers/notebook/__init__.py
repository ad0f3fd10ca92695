"""Reads Jupyter notebooks."""
