"""Layers and forbidden imports, from lintwell's settings and from import-linter's."""
