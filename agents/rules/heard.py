"""What a message turned out to be and to show, as the rules get it."""

import hashlib
from typing import Literal

from pydantic import BaseModel

from agents.matching.match import Match
from agents.rules.claim import Claim
from agents.rules.moves import Assessment

Request = Literal["repeat", "clarify", "hint", "dont_know", "skip", "pause", "resume", "end"]
Intent = Literal["answer", "filler", "screened", "submit", "to_code"] | Request


class Submission(BaseModel, frozen=True):
    """How submitted code did. It holds nothing of a hidden case but its kind."""

    verdict: str
    passed: int = 0
    total: int = 0
    examples: tuple[str, ...] = ()  # the verdict of each visible case
    failed_kind: str = ""
    language: str = ""
    code: str = ""


class Heard(BaseModel, frozen=True):
    text: str = ""
    intent: Intent = "answer"
    match: Match | None = None  # only for an answer to a question
    assessment: Assessment = "missed"
    claims: tuple[Claim, ...] = ()
    repeated: bool = False  # word for word an earlier answer to this question
    submission: Submission | None = None  # in place of words
    cut_in: bool = False  # under pressure, it ran over

    @property
    def digest(self) -> str:
        """Operators count: `left <= right` may be the correction of `left < right`."""
        kept = (each for each in self.text.lower() if each.isalnum() or each in "<>=+-*/&|^%")
        return hashlib.sha256("".join(kept).encode()).hexdigest()[:12]


def submitted(submission: Submission) -> Heard:
    assessment: Assessment = "solid" if submission.verdict == "accepted" else "missed"
    return Heard(intent="submit", submission=submission, assessment=assessment)
