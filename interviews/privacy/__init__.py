"""Exporting, expiring and deleting a person's data."""
