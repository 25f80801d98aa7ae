"""Talking to a chat model."""
