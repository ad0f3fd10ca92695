"""Reads the names that a module offers, and those that it asks other modules for."""
