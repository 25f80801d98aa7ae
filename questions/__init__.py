"""The question bank: its format, versions, search and editing."""
