"""Everything that a turn reads from the database, fetched in one go."""

from dataclasses import dataclass
from typing import cast

from django.db.models import Prefetch

from agents.llm.calls import Limits
from agents.llm.window import Remark
from agents.memory.profile import profile_line
from agents.memory.summary import plain_summary
from agents.rubric import Rubric
from agents.rules.heard import Intent, Submission
from agents.rules.plan import Plan
from interviews import selectors
from interviews.models import Answer, AskedQuestion, Interview, Run
from interviews.progress.recall import weak_points_near
from interviews.runtime.wiring import limits_for
from interviews.tools.bound import standings
from questions.models import TrackTopic
from services.chat_model import in_force

_LINKS = TrackTopic.objects.select_related("topic").only(
    "track", "role", "topic__slug", "topic__aliases", "topic__position"
)


@dataclass(frozen=True)
class TurnInputs:
    interview: Interview
    plan: Plan
    asked: AskedQuestion | None  # the open question
    rubric: Rubric | None
    transcript: tuple[Remark, ...]
    intent: Intent | None  # of the answer that this turn replies to; the greeting has none
    limits: Limits
    plain_request: bool = False
    cut_in: bool = False
    submission: Submission | None = None  # what it replies to instead of an answer
    last_run: Run | None = None  # of the open task
    # Only a model needs these.
    starts: tuple[int, ...] = ()
    summaries: tuple[str, ...] = ()
    profile: str = ""


def load_inputs(interview_id: str, after: int) -> TurnInputs | None:
    """None if the turn is no longer due."""
    has_model = bool(in_force().model)
    due = Interview.objects.filter(pk=interview_id, last_seq=after, status=Interview.Status.THINKING)
    related = ("track", "candidate") if has_model else ("track",)
    interview = next(
        iter(due.select_related(*related).prefetch_related(Prefetch("track__links", _LINKS))), None
    )
    if interview is None:
        return None
    asked = selectors.open_question(interview)
    answer = Answer.objects.filter(event__interview=interview, event__seq=after)
    stored = answer.values_list("intent", "plain_request", "event__data__cut_in").first()
    intent, plain_request, cut_in = stored or (None, False, None)
    is_task = asked is not None and interview.read_notebook().open_task is not None
    questions = list(interview.asked.values_list("seq", "summary")) if has_model else []
    run = interview.runs.select_related("event", "asked__version").last() if is_task else None
    return TurnInputs(
        interview=interview,
        plan=interview.plan(),
        asked=asked,
        rubric=asked.version.rubric(interview.spoken) if asked else None,
        transcript=selectors.remarks(interview, since=0 if has_model else after, until=after),
        intent=cast(Intent | None, intent),
        plain_request=plain_request,
        cut_in=bool(cut_in),
        submission=_submission(run, after),
        last_run=run,
        limits=limits_for(interview),
        starts=tuple(seq for seq, _ in questions),
        summaries=_summaries(interview, [summary for _, summary in questions]),
        profile=_profile(interview, asked) if has_model else "",
    )


def _submission(run: Run | None, after: int) -> Submission | None:
    if run is None or run.event is None or run.event.seq != after:
        return None
    examples = [case["verdict"] for case in run.event.data["cases"]]
    return Submission.model_validate(
        {**run.event.data, "examples": examples, "failed_kind": run.failed_kind, "code": run.code}
    )


def _profile(interview: Interview, asked: AskedQuestion | None) -> str:
    known = standings(interview.candidate_id)
    return profile_line(known, weak_points_near(interview, asked)) if known else ""


def _summaries(interview: Interview, written: list[str]) -> tuple[str, ...]:
    """The small model's where it has written one by now."""
    notebook = interview.read_notebook()
    closed = notebook.questions[:-1] if notebook.open_question else notebook.questions
    return tuple(summary or plain_summary(notes) for notes, summary in zip(closed, written, strict=False))
