"""Tries edits on a copy of the project, and checks that they are allowed."""
