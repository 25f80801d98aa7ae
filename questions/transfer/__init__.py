"""Importing and exporting questions."""
