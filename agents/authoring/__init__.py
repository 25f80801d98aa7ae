"""Making a rubric for a question that came without one."""
