"""Algorithms for directed graphs of any kind."""
