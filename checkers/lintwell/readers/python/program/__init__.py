"""A module as the steps that it takes on import."""
