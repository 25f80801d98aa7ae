"""The learned judge: which statements of an answer are false, and how much of each point was made."""
