"""Fitting interviews to a résumé and a job."""
