"""Turns a module into its program: the steps that are replayed to find crashes on import."""
