"""Rules about how modules depend on each other."""
