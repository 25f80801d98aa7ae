"""The one interface behind which both interviewers stand."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Literal, Protocol

from agents import lines
from agents.llm.window import Remark
from agents.rubric import Rubric
from agents.rules import flow
from agents.rules.heard import Heard
from agents.rules.moves import ASSESSMENTS, Assessment, Move
from agents.rules.notebook import Notebook
from agents.rules.plan import Plan


@dataclass(frozen=True)
class Situation:
    plan: Plan
    notebook: Notebook  # with the message just heard written in
    heard: Heard
    seconds_left: float
    rubric: Rubric | None = None  # of the open question
    transcript: tuple[Remark, ...] = ()  # since the open question was asked
    summaries: tuple[str, ...] = ()  # of the closed questions
    profile: str = ""

    @property
    def assessments(self) -> tuple[Assessment, ...]:
        """Those that an interviewer may make. "I don't know" is a miss whatever a model thinks."""
        if self.heard.submission:
            return (self.heard.assessment,)
        return ("missed",) if self.heard.intent == "dont_know" else ASSESSMENTS

    def legal_moves(self, assessment: Assessment) -> list[Move]:
        return flow.legal_moves(
            self.notebook, self.plan, self.rubric, self.heard, assessment, self.seconds_left
        )

    def model_moves(self, assessment: Assessment) -> list[Move]:
        """A check is a set question, so the built-in interviewer takes that turn."""
        return [move for move in self.legal_moves(assessment) if move.kind != "check"]

    def line(self, key: str, /, **values: object) -> str:
        variant = len(self.notebook.questions) + sum(each.asked for each in self.notebook.questions)
        if task := self.notebook.open_task:
            variant += task.failures + task.remarks
        return lines.line(self.plan.language, key, variant + len(self.notebook.asides), **values)


@dataclass(frozen=True)
class Decision:
    assessment: Assessment
    move: Move
    by: Literal["builtin", "model"] = "builtin"
    note: str = ""
    question: str = ""  # the slug of one to ask next, if the ladder's rules allow it
    prompt_version: str = ""


class InterviewerFailed(Exception):
    """This interviewer cannot take the turn. The message says why, for the operator."""

    def __init__(self, reason: str, *, lasting: bool = False) -> None:
        super().__init__(reason)
        self.lasting = lasting  # trying again in this interview would not help


class Interviewer(Protocol):
    def takes(self, situation: Situation) -> bool:
        """Whether this turn is one for it. The built-in interviewer has the rest."""

    def reply(self, situation: Situation) -> AsyncGenerator[Decision | str]:
        """A decision, then the words for it. A second decision withdraws the words so far.

        A follow-up is all the interviewer's own words. For any other move they only lead in,
        and code adds the question or the set line.
        """
