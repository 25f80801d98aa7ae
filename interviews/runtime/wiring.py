"""Who conducts and grades interviews in this process, as the settings have it."""

from functools import cache

from django.conf import settings
from django.db.models import Q, Sum
from django.utils import timezone

from agents.grading.grade import Grade
from agents.guards.inbound import InputGuard
from agents.guards.outbound import OutputGuard
from agents.llm.calls import Caller, Limits
from agents.prompts import prompt
from agents.trace import Agent, Trace
from interviews.models import Interview, Score, Usage
from services.chat_model import in_force, served
from services.encoder import current_encoder
from services.judge import current_judge


@cache
def input_guard() -> InputGuard:
    return InputGuard(current_encoder())


@cache
def output_guard() -> OutputGuard:
    return OutputGuard(current_encoder())


def get_ready() -> None:
    """Load everything slow, so that the first answer does not wait for it."""
    current_judge(), input_guard(), output_guard()
    for name in filter(None, (in_force().model, in_force().small_model)):
        served(name)


def caller_for(agent: Agent, limits: Limits, trace: Trace) -> Caller | None:
    """None when no model is set for this agent's work."""
    name = in_force().small_model if agent in ("screener", "summariser") else in_force().model
    return Caller(served(name), agent, prompt(agent), limits, trace) if name else None


def grader_name(grade: Grade, trace: Trace) -> str:
    """A model is named from the grade's own trace, because another may have been connected since."""
    if grade.held:
        return Score.HELD
    if grade.grader == "model":
        calls = (step for step in trace.steps if (step.agent, step.kind) == ("evaluator", "model_call"))
        return f"{next(calls).name[:200]} {prompt('evaluator').version}"
    return f"builtin {current_encoder().name} {current_judge().version}"


def limits_for(interview: Interview | None = None) -> Limits:
    tokens_left = settings.TOKENS_AN_INTERVIEW
    if interview and (in_force().model or in_force().small_model):
        this, today = Q(interview=interview), Q(day=timezone.now().date())
        spent = Usage.objects.filter(this | today, interview__candidate_id=interview.candidate_id).aggregate(
            this=Sum("tokens", filter=this, default=0), today=Sum("tokens", filter=today, default=0)
        )
        tokens_left = min(tokens_left - spent["this"], settings.TOKENS_A_DAY - spent["today"])
    return Limits(
        settings.CONTEXT_TOKENS, settings.TURN_SECONDS, settings.FIRST_SENTENCE_SECONDS, tokens_left
    )
