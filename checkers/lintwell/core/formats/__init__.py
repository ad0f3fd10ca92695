"""Text, YAML, JSON, TOML and Markdown, read with line numbers and written safely."""
