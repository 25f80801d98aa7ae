"""What makes a question fit to ask."""
