"""What a question earns, from all the answers to it."""
