"""Reduces a module to the imports, bindings, reads and calls needed to simulate importing it."""
