"""Every write to an interview, its scores and its report. Each is one short transaction."""
