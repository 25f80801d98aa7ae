"""What one answer shows against a rubric."""
