"""Looks up the modules and names that imports, attributes and dotted strings ask for."""
