"""Runs the enabled rules over a project and applies suppressions."""
