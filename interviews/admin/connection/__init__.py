"""The page on which an admin connects a chat model."""
