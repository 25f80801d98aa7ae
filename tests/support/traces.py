"""Stored interviews with known figures, written through the real actions."""

from agents.interviewers.situation import Decision
from agents.rules.moves import Move
from agents.trace import Step, Trace
from candidates.models import User
from interviews.actions.answer import store_answer
from interviews.actions.record import append_speech, writing
from interviews.actions.trace import store_trace
from interviews.models import AskedQuestion, Interview
from questions.models import Question, RubricVersion, Topic, Track


def account(name, role="candidate"):
    return User.objects.get_or_create(username=name, role=role)[0]


def new_interview():
    track, _ = Track.objects.get_or_create(slug="backend", name_en="Backend", name_zh="后端", position=0)
    topic, _ = Topic.objects.get_or_create(slug="redis", name_en="Redis", name_zh="Redis", position=0)
    question, _ = Question.objects.get_or_create(slug="stampede", topic=topic)
    version, _ = RubricVersion.objects.get_or_create(
        question=question, number=1, level=3, content={}, languages=["en"]
    )
    interview = Interview.objects.create(
        candidate=account("ada"), track=track, level="mid", language="en", minutes=30, questions=3
    )
    AskedQuestion.objects.create(interview=interview, version=version, seq=0)
    return interview


def follow_up(interview, *, text="Why?", target="lock", version="v1", fallback="", took=100, tokens=0):
    """An answer and the probe after it, whose seq is returned. No `version`: the model was not asked."""
    by = "model" if version and not fallback else "builtin"
    move = Move(kind="probe", reason="missed_point", target=target)
    decision = Decision("partial", move, by, text, prompt_version=version if by == "model" else "")
    with writing(interview.pk) as locked:
        answer = store_answer(locked, str(locked.last_seq), text)
        append_speech(locked, text, decision, interview.asked.get(), fallback=fallback)
    trace = Trace()
    if version:
        detail = {
            "messages": [{"role": "user", "content": text}],
            "reply": {"role": "assistant", "content": text},
            "finished": not fallback,
        }
        trace.record("interviewer", "model_call", "big", prompt_tokens=tokens, detail=detail)
    if by == "model":
        trace.record("interviewer", "parse", "plain")
    if fallback:
        kind = fallback.partition(":")[0]
        trace.anomaly("interviewer", "model", kind, "fatal" if kind == "bad_key" else "warning", text)
    detail = {"by": by, "fallback": fallback, "first_text_ms": took // 2}
    trace.steps.append(
        Step(agent="interviewer", kind="move", name=move.name, milliseconds=took, detail=detail)
    )
    store_trace(interview.pk, answer.seq, trace)
    return answer.seq + 1
