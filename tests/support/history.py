"""A long history, written straight to the database and then derived as the product derives it."""

from datetime import timedelta

from django.utils import timezone

from agents.grading.formula import Graded, question_score
from agents.grading.grade import Evidence, Grade, Manner, PointGrade
from agents.reporting.reporter import build_report
from interviews import selectors
from interviews.actions.profile import derive_profile
from interviews.models import AskedQuestion, Event, Interview, Report, Score
from questions.search import askable

SAID = Evidence(seq=2, quote="We sharded it by tenant.")


def graded(rubric, hits):
    points = tuple(
        PointGrade(id=point.id, status="hit", credit=1, evidence=SAID)
        if at < hits
        else PointGrade(id=point.id)
        for at, point in enumerate(rubric.key_points)
    )
    share = min(1, hits / len(points))
    return Graded(rubric, Grade(share=share, points=points, attempt=SAID, manner=Manner(opening=SAID)), 1)


def add_history(user, hits, questions=1, **choices):
    """An interview a day up to yesterday, for each number of key points in `hits`."""
    track = selectors.tracks().get(slug="backend")
    bank = askable("en").select_related("current__question__topic").order_by("slug")
    bank = [(each.current, each.current.rubric("en")) for each in bank]
    rows = {model: [] for model in (Interview, Event, AskedQuestion, Score, Report)}
    for number, made in enumerate(hits):
        at = timezone.now() - timedelta(days=len(hits) - number)
        fields = {"level": "mid", "language": "en", "minutes": 30, "status": "finished"} | choices
        interview = Interview(
            candidate=user, track=track, questions=questions, created_at=at, finished_at=at, **fields
        )
        answers = []
        for seq in range(questions):
            version, rubric = bank[(number * questions + seq) % len(bank)]
            answers.append(graded(rubric, made))
            asked, grade = AskedQuestion(interview=interview, version=version, seq=seq), answers[-1].grade
            rows[AskedQuestion].append(asked)
            rows[Score].append(Score(asked=asked, value=question_score(grade), grade=grade.model_dump()))
        report = build_report(answers, [], interview.plan())
        rows[Interview].append(interview)
        rows[Event].append(
            Event(interview=interview, seq=2, type="answer", data={"id": "1", "text": SAID.quote})
        )
        rows[Report].append(Report(interview=interview, overall=report.overall, data=report.model_dump()))
    for model, each in rows.items():
        model.objects.bulk_create(each)
    derive_profile(user.pk)
    return rows[Interview]
