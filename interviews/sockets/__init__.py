"""The WebSocket: a live view of an interview's events."""
