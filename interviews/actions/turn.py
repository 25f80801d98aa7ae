"""Committing the interviewer's turn. It counts only if nothing has happened since it began."""

from uuid import UUID

from agents import lines
from agents.interviewers.turn import Outcome
from agents.rules.moves import TRANSITIONS
from interviews.actions.finish import mark_finished
from interviews.actions.record import append, append_speech, hand_over, writing
from interviews.models import Answer, AskedQuestion, Event, Interview
from interviews.progress.seen import has_seen_answer
from interviews.runtime.queue import enqueue
from questions.models import RubricVersion


def commit_turn(interview_id: UUID | str, after: int, asked: AskedQuestion | None, outcome: Outcome) -> bool:
    """False if the interview moved on: it was ended, or a retry of this turn got there first.

    `asked` is the question that was open when the turn began.
    """
    with writing(interview_id) as interview:
        if interview.last_seq != after:
            return False
        heard = outcome.heard
        Answer.objects.filter(event__interview=interview, event__seq=after).update(
            intent=heard.intent, **({"match": heard.match.model_dump(mode="json")} if heard.match else {})
        )
        move = outcome.decision.move
        assessed = asked is not None and heard.intent in ("answer", "dont_know")
        if asked and move.kind in TRANSITIONS:
            enqueue("grade_question", asked_id=asked.pk)
            asked = None
        if outcome.notice:
            append(interview, Event.Type.INTERVIEWER, kind="notice", text=outcome.notice)
        if outcome.question:
            asked = _ask(interview, outcome.question.version)
        interview.notebook = outcome.notebook.model_dump(mode="json")
        append_speech(
            interview,
            outcome.text,
            outcome.decision,
            asked,
            assessed=assessed,
            interrupted=outcome.interrupted,
            fallback=outcome.fallback,
        )
        if move.kind == "close":
            mark_finished(interview, move.reason)
        else:
            hand_over(interview)
        return True


def _ask(interview: Interview, version_id: int) -> AskedQuestion:
    versions = RubricVersion.objects.select_related("question__topic")
    version = versions.only("question__slug", "question__topic__slug").get(pk=version_id)
    rehearsed = has_seen_answer(interview.candidate_id, version.question_id)
    return AskedQuestion.objects.create(
        interview=interview, version=version, seq=interview.last_seq + 1, rehearsed=rehearsed
    )


def apologise(interview_id: UUID | str, after: int) -> None:
    """When a turn keeps failing, give the floor back so that the candidate is not left waiting."""
    with writing(interview_id) as interview:
        if interview.last_seq == after:
            append(
                interview, Event.Type.INTERVIEWER, kind="notice", text=lines.line(interview.spoken, "apology")
            )
            hand_over(interview)
