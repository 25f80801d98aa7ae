"""The tools that a model or an MCP client can call, one to a file."""
