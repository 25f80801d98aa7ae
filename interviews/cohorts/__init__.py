"""Coaches' cohorts, their assignments and results."""
