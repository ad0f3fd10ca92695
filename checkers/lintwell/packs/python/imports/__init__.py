"""Module names, and the graph of the imports between modules and between packages."""
