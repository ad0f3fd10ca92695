"""The readers of versions, requirements and build targets."""
