"""Python source: parsed once, walked once, and never run."""
