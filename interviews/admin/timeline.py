"""An interview as exchanges: what was said, beside what the agents did about it."""

import json
from bisect import bisect_right
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.utils.translation import gettext as _

from agents.rules.moves import FOLLOW_UPS
from interviews.admin.wording import SEVERITIES, STEP_KINDS
from interviews.models import Anomaly, Event, Interview, TraceStep, Turn


@dataclass(frozen=True)
class Said:
    event: Event
    turn: Turn | None
    marked_by: list[int]  # user ids

    @property
    def is_follow_up(self) -> bool:
        return self.turn is not None and self.turn.kind in FOLLOW_UPS


@dataclass(frozen=True)
class Shown:
    step: TraceStep

    @property
    def label(self) -> object:
        return STEP_KINDS.get(self.step.kind, self.step.kind)

    @property
    def parts(self) -> list[tuple[str, str]]:
        """The detail, as headings and plain text."""
        detail = self.step.detail
        if self.step.kind == "model_call":
            prompt = _("Prompt")  # xgettext does not look inside an f-string
            parts = [(f"{prompt} ({each['role']})", _words(each)) for each in detail["messages"]]
            parts.append((_("Reply") if detail["finished"] else _("Reply, cut off"), _words(detail["reply"])))
            if "fault" in detail:
                parts.append((_("Error"), f"{detail['fault']}: {detail['error']}"))
            return [(heading, text) for heading, text in parts if text]
        return [(key, _plain(value)) for key, value in detail.items() if value != ""]


@dataclass
class TimelineRow:
    seq: int  # of the answer that opens it; 0 for the greeting
    said: list[Said] = field(default_factory=list)
    steps: list[Shown] = field(default_factory=list)
    anomalies: list[tuple[Anomaly, object]] = field(default_factory=list)

    def add(self, step: TraceStep) -> None:
        """A call is recorded when it ends. It is shown before the checks made while it streamed."""
        place, began = len(self.steps), step.at - timedelta(milliseconds=step.milliseconds - 1)
        while step.kind == "model_call" and place:
            before = self.steps[place - 1].step
            if before.kind not in ("parse", "guard") or before.at < began:
                break
            place -= 1
        self.steps.insert(place, Shown(step))

    @property
    def move(self) -> TraceStep | None:
        return next((each.step for each in self.steps if each.step.kind == "move"), None)

    @property
    def tokens(self) -> int:
        return sum(each.step.prompt_tokens + each.step.completion_tokens for each in self.steps)

    @property
    def cost(self) -> float:
        return sum(each.step.cost for each in self.steps)


def exchanges(interview: Interview) -> list[TimelineRow]:
    found = [TimelineRow(0)]
    spoken = interview.events.filter(type__in=[Event.Type.INTERVIEWER, Event.Type.ANSWER])
    for event in spoken.select_related("turn", "answer").prefetch_related("turn__marks"):
        if event.type == Event.Type.ANSWER:
            found.append(TimelineRow(event.seq))
        turn = getattr(event, "turn", None)
        found[-1].said.append(Said(event, turn, [mark.by_id for mark in turn.marks.all()] if turn else []))
    starts = [each.seq for each in found]
    for step in interview.steps.all():
        found[bisect_right(starts, step.seq) - 1].add(step)
    for anomaly in interview.anomalies.order_by("id"):
        found[bisect_right(starts, anomaly.seq) - 1].anomalies.append((anomaly, SEVERITIES[anomaly.severity]))
    return [each for each in found if each.said or each.steps or each.anomalies]


def _words(message: dict[str, Any]) -> str:
    calls = [f"{call.get('name', '')}({call.get('arguments', '')})" for call in message.get("tool_calls", [])]
    return "\n".join(filter(None, [message.get("reasoning"), message.get("content"), *calls]))


def _plain(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=2)
