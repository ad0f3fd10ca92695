"""A plugin's score, and its part of the report."""
