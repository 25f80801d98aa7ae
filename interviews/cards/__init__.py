"""The drill's cards and when each is due."""
