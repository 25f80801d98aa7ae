"""The job that writes an interview's report."""
