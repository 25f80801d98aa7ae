"""The pages of progress, history and memory."""
