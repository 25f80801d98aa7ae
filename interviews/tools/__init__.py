"""The agents' tools bound to stored data, and the outside MCP servers."""
