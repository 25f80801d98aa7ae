"""Screening what comes in and goes out, and masking personal data."""
