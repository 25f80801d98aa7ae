"""This package's command-line commands."""
