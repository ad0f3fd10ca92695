"""Rules about how much one unit holds."""
