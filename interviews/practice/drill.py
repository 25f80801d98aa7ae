"""The drill's cards: which there are, and which are due."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.db.models.functions import JSONArray, JSONObject

from candidates.locking import lock_candidate
from candidates.models import User
from interviews.models import AskedQuestion, Interview
from interviews.models.practice import Card, DrillAnswer, StudyPlan
from interviews.practice.days import remember_zone, today_for, zone_of
from interviews.practice.spacing import Attempt, next_due
from questions.models import Question, RubricVersion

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
    return Card.objects.filter(
        candidate_id=candidate_id,
        due__isnull=False,
        dropped_at=None,
        question__status=Question.Status.PUBLISHED,
        question__current__content__key_points__contains=JSONArray(JSONObject(id=F("point"))),
    ).select_related("asked__interview", "question__current__question__topic")


@transaction.atomic
def sync_cards(interview_id: UUID | str) -> None:
    """Bring the cards of a finished interview's questions in line with the scores in force."""
    asked = AskedQuestion.objects.filter(interview_id=interview_id)
    if rows := list(asked.values_list("interview__candidate", "version__question")):
        derive_cards(rows[0][0], [question_id for _, question_id in rows])


@transaction.atomic
def move_to_zone(candidate_id: int, name: str) -> None:
    """The day of an interview may differ in the new zone, and with it what is due."""
    if lock_candidate(candidate_id) and remember_zone(candidate_id, name):
        cards = Card.objects.filter(candidate_id=candidate_id)
        derive_cards(candidate_id, set(cards.values_list("question", flat=True)))


def derive_cards(candidate_id: int, question_ids: Collection[int]) -> None:
    """In a transaction. Safe to run twice: nothing is read from the schedule that it replaces."""
    if not lock_candidate(candidate_id):
        return
    zone = zone_of(candidate_id)
    attempts: dict[tuple[int, str], list[Attempt]] = defaultdict(list)
    misses: dict[tuple[int, str], AskedQuestion] = {}
    for asked in _graded(candidate_id, question_ids):
        grade, at = asked.score.current_grade(), asked.score.created_at
        for point in grade.points if grade.share is not None else ():
            key = (asked.version.question_id, point.id)
            attempts[key].append(Attempt(at, at.astimezone(zone).date(), point.status, in_interview=True))
            if point.status != "hit":
                misses[key] = asked

    stored = Card.objects.filter(candidate_id=candidate_id, question__in=question_ids)
    cards = {(card.question_id, card.point): card for card in stored}
    for answer in DrillAnswer.objects.filter(card__in=stored).select_related("card").defer("text"):
        key = (answer.card.question_id, answer.card.point)
        attempts[key].append(Attempt(answer.created_at, answer.day, answer.outcome))
    for key, asked in misses.items():
        card = cards.setdefault(key, Card(candidate_id=candidate_id, question_id=key[0], point=key[1]))
        card.asked = asked
        if card.dropped_at and card.dropped_at < asked.score.created_at:
            card.dropped_at = None
    for key, card in cards.items():
        card.due = next_due(attempts[key])
        card.practised = max((each.day for each in attempts[key] if not each.is_miss), default=None)
        card.save()


def _graded(candidate_id: int, question_ids: Collection[int]) -> QuerySet[AskedQuestion]:
    """Oldest first. A story of one's own has no point to learn, and a coding task takes over a minute."""
    return (
        AskedQuestion.objects.filter(
            interview__candidate_id=candidate_id,
            interview__status=Interview.Status.FINISHED,
            score__isnull=False,
            version__question__in=question_ids,
            version__question__topic__open_ended=False,
            version__kind=RubricVersion.Kind.CONCEPT,
        )
        .select_related("score__review", "version")
        .order_by("score__created_at")
    )
