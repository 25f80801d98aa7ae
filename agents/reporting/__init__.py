"""The report that an interview's grades make, and the coach who explains it."""
