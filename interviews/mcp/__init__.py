"""Our MCP server."""
