"""Figures and replays for operators and editors."""
