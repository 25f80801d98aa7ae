"""Today's drill: which cards are due, and which comes next."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import F, Q, QuerySet
from django.db.models.functions import JSONArray, JSONObject

from candidates.models import User
from interviews.cards.days import today_for
from interviews.models.practice import Card, DrillAnswer, StudyPlan
from questions.models import Question

CARDS_A_DAY = 5  # at about a minute each
LAST_LOOK = timedelta(days=3)  # before the real interview, every point comes up once more


@dataclass(frozen=True)
class Day:
    """One candidate's drill today."""

    date: date
    answers: list[DrillAnswer]
    due: QuerySet[Card]
    waiting: int  # all that are due, which may be more than a day's worth

    @property
    def left(self) -> int:
        return min(self.waiting, max(0, CARDS_A_DAY - len(self.answers)))

    def next_card(self) -> Card | None:
        """The longest overdue, taking questions in turn so that one bad answer does not fill the drill."""
        drilled = Counter(answer.card.question_id for answer in self.answers)
        queue = self.due.order_by("due", "pk").values_list("pk", "question")
        first = min(queue, key=lambda card: drilled[card[1]], default=None)
        return self.due.filter(pk=first[0]).first() if first else None


def due_count(user: User) -> int:
    """How many points are left in today's drill."""
    return day_of(user.pk).left


def day_of(candidate_id: int) -> Day:
    today = today_for(candidate_id)
    is_due = Q(due__lte=today)
    soon = StudyPlan.objects.filter(pk=candidate_id, date__gt=today, date__lte=today + LAST_LOOK)
    if plan := soon.first():
        is_due |= Q(practised=None) | Q(practised__lt=plan.date - LAST_LOOK)
    answers = DrillAnswer.objects.filter(card__candidate_id=candidate_id, day=today)
    due = cards_of(candidate_id).filter(is_due)
    return Day(
        today,
        list(answers.select_related("card__asked__interview", "version__question__topic")),
        due,
        due.count(),
    )


def cards_of(candidate_id: int) -> QuerySet[Card]:
    """Those in force. They are asked from today's rubric, so an editor's correction reaches them."""
    still_there = Q()
    for parts in ("key_points", "traps", "misconceptions"):
        still_there |= Q(
            **{f"question__current__content__{parts}__contains": JSONArray(JSONObject(id=F("point")))}
        )
    return Card.objects.filter(
        still_there,
        candidate_id=candidate_id,
        due__isnull=False,
        dropped_at=None,
        question__status=Question.Status.PUBLISHED,
    ).select_related("asked__interview", "question__current__question__topic")
