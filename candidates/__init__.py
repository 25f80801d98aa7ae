"""Accounts, cohorts, and what is stored about a candidate across interviews."""
