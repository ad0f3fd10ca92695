"""Whole-project views, made from the facts of every module."""
