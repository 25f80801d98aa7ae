"""What the interviewer remembers of a candidate as an interview begins."""

from pydantic import BaseModel


class Recall(BaseModel):
    opening: str = ""  # said after the greeting
