"""What the interviewer remembers of a candidate as an interview begins. None of it is their own words."""

from pydantic import BaseModel, Field


class Retest(BaseModel, frozen=True):
    """A weak area to come back to, with a question they have not had."""

    topic: str
    near: str = ""  # the bank's wording of what they missed


class Recall(BaseModel):
    opening: str = ""  # said after the greeting
    level: int | None = Field(None, ge=1, le=5)  # for the first question
    retests: tuple[Retest, ...] = ()  # the opening names the first
