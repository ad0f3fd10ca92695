"""Finds import crashes by a replay: a simulation of Python's imports that runs no project code.

`prefilter` picks the cycles that could crash. `replay` imports each module that leads to one in a
new `simulator`. `crashes` groups the failures by cause, and `remedies` finds edits that fix them.
"""
