"""What every pack builds on. Nothing here imports a pack."""
