"""Which skill, command, agent or MCP server a prompt will reach."""
