"""The built-in and model interviewers, and the turn that either takes."""
