"""Contracts, which declare layers or forbid imports, in lintwell's or import-linter's settings."""
