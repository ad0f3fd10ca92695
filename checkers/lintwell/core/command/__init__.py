"""What the commands share: their options, opening a project, and writing a result."""
