"""Turns a module into the steps that importing it takes."""
