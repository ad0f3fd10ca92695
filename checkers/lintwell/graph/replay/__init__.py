"""CPython's import algorithm, replayed over facts to find the cycles that crash."""
