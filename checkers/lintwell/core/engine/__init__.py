"""Runs the enabled rules, applies suppressions, and tells new findings from old ones."""
