"""The graph of the imports between modules and between packages."""
