"""Storing what the agents did, after the candidate has their reply."""

import logging
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from agents.guards.masking import mask
from agents.guards.trace_masking import masked_detail
from agents.text.cleaning import clean
from agents.trace import Step, Trace
from interviews.actions.record import writing
from interviews.models import Anomaly, Interview, TraceStep, Usage
from interviews.selectors import names_of
from services.chat_model import price_of

alerts = logging.getLogger("mashang.alerts")

MOST_TOKENS = 10**7  # in one call: a server's own count is not to be trusted with an integer column


def store_trace(interview_id: UUID | str, seq: int, trace: Trace) -> None:
    if not (trace.steps or trace.anomalies):
        return
    with writing(interview_id) as interview:
        masked = partial(_masked, names=names_of(interview.candidate))
        steps = TraceStep.objects.bulk_create(
            _row(step, interview, seq, number, masked_detail(step.detail, masked))
            for number, step in enumerate(trace.steps, 1)
        )
        anomalies = Anomaly.objects.bulk_create(
            Anomaly(interview=interview, seq=seq, **dict(each) | {"message": masked(each.message)})
            for each in trace.anomalies
        )
        if tokens := sum(step.prompt_tokens + step.completion_tokens for step in steps):
            usage, _ = Usage.objects.get_or_create(interview=interview, day=timezone.now().date())
            cost = sum(step.cost for step in steps)
            Usage.objects.filter(pk=usage.pk).update(tokens=F("tokens") + tokens, cost=F("cost") + cost)
        if not interview.flagged and any(each.kind.startswith("guard_") for each in anomalies):
            Interview.objects.filter(pk=interview.pk).update(flagged=True)
    for each in anomalies:
        if each.severity == "fatal":
            alerts.error("%s in interview %s after event %s: %r", each.kind, interview_id, seq, each.message)


def expire_traces() -> None:
    """Anomalies stay to be counted, without their text."""
    cutoff = timezone.now() - timedelta(days=settings.TRACE_DAYS)
    TraceStep.objects.filter(at__lt=cutoff).delete()
    Anomaly.objects.filter(at__lt=cutoff).exclude(message="").update(message="")


def _masked(text: str, names: list[str]) -> str:
    return mask(clean(text), names)


def _row(step: Step, interview: Interview, seq: int, number: int, detail: object) -> TraceStep:
    read, written = (
        min(max(count, 0), MOST_TOKENS) for count in (step.prompt_tokens, step.completion_tokens)
    )
    price_in, price_out = price_of(step.name)
    fields = dict(step) | {"detail": detail, "prompt_tokens": read, "completion_tokens": written}
    cost = (read * price_in + written * price_out) / 1e6
    return TraceStep(interview=interview, seq=seq, number=number, cost=cost, **fields)
