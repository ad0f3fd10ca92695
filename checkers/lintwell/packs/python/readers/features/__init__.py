"""Reads a module's uses of the features that came after Python 3.8."""
