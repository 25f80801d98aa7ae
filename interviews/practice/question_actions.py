"""What a candidate can do with each question of a report."""

from dataclasses import dataclass

from agents.reporting.report import Report
from agents.reporting.wording import STRONG
from interviews.models import Interview
from interviews.models.practice import Bookmark
from interviews.practice.problems import open_reports
from questions.models import Question


@dataclass(frozen=True)
class QuestionActions:
    question: Question
    published: bool
    bookmarked: bool
    reported: bool
    rehearsed: bool
    worst: bool
    retries: list[Interview]


def actions_for(interview: Interview, report: Report) -> list[QuestionActions]:
    user = interview.candidate
    asked = list(interview.asked.select_related("version__question").prefetch_related("retries"))
    bookmarks = Bookmark.objects.filter(
        candidate=user, question__in=[each.version.question for each in asked]
    )
    bookmarked = set(bookmarks.values_list("question", flat=True))
    reported = set(open_reports(user).values_list("version", flat=True))
    scores = [(each.score, each.question) for each in report.questions if each.score and each.score < STRONG]
    worst = min(scores)[1] if scores else ""
    return [
        QuestionActions(
            question=each.version.question,
            published=each.version.question.status == Question.Status.PUBLISHED,
            bookmarked=each.version.question_id in bookmarked,
            reported=each.version_id in reported,
            rehearsed=each.rehearsed,
            worst=each.version.question.slug == worst,
            retries=sorted(each.retries.all(), key=lambda retry: retry.created_at),
        )
        for each in asked
    ]
