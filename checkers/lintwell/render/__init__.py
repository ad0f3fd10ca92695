"""Findings, reports and rule pages as text or JSON."""
