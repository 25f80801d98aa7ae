"""The ways to isolate a program, one to a file."""
