"""The interviewer, the graders and their guards, in plain Python with no Django."""
