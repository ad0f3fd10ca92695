"""Runs the enabled rules, and applies suppressions, the baseline and the gate."""
