"""Output for people: 80 columns, with or without colour."""
