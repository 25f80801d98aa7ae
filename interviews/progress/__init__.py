"""Reading a candidate's history: evidence, readiness, trends and what to recall."""
