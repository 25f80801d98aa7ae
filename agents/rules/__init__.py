"""The rules of an interview: its state, the legal moves and the choice of question. All pure."""
