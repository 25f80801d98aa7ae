"""The interviewer's turn as a job: load, listen, speak, commit."""
