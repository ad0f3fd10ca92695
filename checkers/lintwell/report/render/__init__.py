"""Results as plain text, Markdown and JSON."""
