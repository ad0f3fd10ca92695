"""What Claude Code requires of the JSON files of a plugin or a marketplace."""
