"""Coding tasks: one typed signature, and from it the starter code, the harness and the judge."""
