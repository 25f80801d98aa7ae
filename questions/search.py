"""Finding questions in pgvector: the ladder's next one, or those nearest to some words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import connection, transaction
from django.db.models import Case, CharField, F, FloatField, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.expressions import Combinable, Func
from django.db.models.functions import Abs, Coalesce, Concat
from pgvector.django import CosineDistance

from agents.encoder.protocol import Vectors
from agents.ladder import Wish
from questions.models import Embedding, Question, RubricVersion, Topic

# The costs that are added up, in units of cosine distance (0.3 is close, 1 unrelated). The lowest sum wins.
A_LEVEL_OFF = 2.0  # more than any bonus, so the step up or down is kept whenever the bank allows
A_TOPIC_REPEATED = 0.7  # for each earlier question on it: outweighs mere similarity
DEEPENS_PARENT = -1.1  # enough to stay on a topic once, not twice
FAVOURED_TOPIC = -0.8
FAVOURED_TAG = -0.8
CHANCE = 0.3  # at most, so that two interviews with the same introduction differ
NOT_EMBEDDED = 0.8  # stands in for the distance while the bank is still being embedded

# Numbers of questions. Up to RANK_ALL eligible ones are all costed; beyond that, a shortlist is.
RANK_ALL = 300  # more than the bundled bank offers any one interview
NEIGHBOURS = 200  # taken before the wish's filters, which leave about a fifth
OF_EACH_KIND = 10


@dataclass(frozen=True)
class History:
    asked: Sequence[tuple[str, str]]  # slug and topic of this interview's questions
    earlier: Mapping[int, datetime]  # question id -> when this candidate was last asked it
    seed: str


def askable(
    language: str, *, chained: bool = False, kinds: Sequence[str] = ("concept",)
) -> QuerySet[Question]:
    return Question.objects.filter(
        status=Question.Status.PUBLISHED,
        chained=chained,
        current__languages__contains=[language],
        current__kind__in=kinds,
    )


def nearest(
    questions: QuerySet[Question], language: str, near: Vectors | None, encoder: str
) -> QuerySet[Question]:
    return questions.alias(distance=_distance(language, near, encoder)).order_by("distance", "slug")


def find_question(
    wish: Wish, language: str, history: History, near: Vectors | None, encoder: str
) -> RubricVersion | None:
    questions = (
        askable(language, chained=wish.chained, kinds=wish.kinds)
        .filter(topic__slug__in=wish.topics, current__level__in=wish.levels)
        .exclude(slug__in=[slug for slug, _ in history.asked])
        .exclude(tags__overlap=list(wish.avoided_tags))
    )
    if wish.slug:
        questions = questions.filter(slug=wish.slug)
    if wish.chained:
        questions = questions.filter(parent__slug=wish.parent)
    elif not wish.reuse:
        questions = questions.exclude(pk__in=history.earlier)
    if not wish.reuse:  # a wish to reuse comes last, when little but this candidate's own history is left
        questions = questions.filter(pk__in=_shortlist(questions, wish, language, near, encoder))
    ranked = questions.alias(cost=_cost(wish, language, history, near, encoder)).order_by("cost", "slug")
    choices = list(ranked.values_list("pk", "current")[: None if wish.reuse else 1])
    if not choices:
        return None
    _, version = min(
        choices, key=lambda choice: (choice[0] in history.earlier, history.earlier.get(choice[0]))
    )
    return RubricVersion.objects.select_related("question__topic", "question__parent").get(pk=version)


def _shortlist(
    eligible: QuerySet[Question], wish: Wish, language: str, near: Vectors | None, encoder: str
) -> list[int]:
    """A few questions for each way of being cheap, each found by an index, however large the bank."""
    ids = eligible.values_list("pk", flat=True)
    some = list(ids[: RANK_ALL + 1])
    if len(some) <= RANK_ALL:
        return some
    at_level = ids.filter(current__level=wish.level)
    topics = Topic.objects.filter(slug__in=wish.topics).values_list("pk", flat=True)
    kinds = [at_level.filter(topic=topic).order_by("pk") for topic in topics]
    if wish.parent:
        kinds.append(ids.filter(parent__slug=wish.parent))
    if wish.favoured_tag:
        kinds.append(at_level.filter(tags__contains=[wish.favoured_tag]))
    first, *others = (kind[:OF_EACH_KIND] for kind in kinds)
    return [*some, *first.union(*others, all=True), *_neighbours(language, near, encoder)]


def _neighbours(language: str, near: Vectors | None, encoder: str) -> list[int]:
    if near is None:
        return []
    vectors = Embedding.objects.filter(language=language, encoder=encoder)
    closest = vectors.order_by(CosineDistance("vector", near)).values_list("version", flat=True)
    with transaction.atomic(), connection.cursor() as cursor:
        # Otherwise the index stops at 40 rows, before the language and the encoder are looked at.
        cursor.execute("SET LOCAL hnsw.iterative_scan = relaxed_order")
        versions = list(closest[:NEIGHBOURS])
    return list(Question.objects.filter(current__in=versions).values_list("pk", flat=True))


def _cost(wish: Wish, language: str, history: History, near: Vectors | None, encoder: str) -> Combinable:
    def when(condition: Q, cost: float) -> Case:
        return Case(When(condition, then=Value(cost)), default=Value(0.0))

    shuffled = Func(Concat(Value(history.seed), "slug", output_field=CharField()), function="hashtext")
    cost: Combinable = (
        Abs(F("current__level") - wish.level) * A_LEVEL_OFF
        + when(Q(parent__slug=wish.parent), DEEPENS_PARENT)
        + when(Q(topic__slug__in=wish.favoured_topics), FAVOURED_TOPIC)
        + when(Q(tags__contains=[wish.favoured_tag]), FAVOURED_TAG)
        + Func(shuffled, template="(%(expressions)s & 1023)", output_field=FloatField()) * (CHANCE / 1023)
    )
    for topic, count in Counter(topic for _, topic in history.asked).items():
        cost += when(Q(topic__slug=topic), count * A_TOPIC_REPEATED)
    return cost + _distance(language, near, encoder)


def _distance(language: str, near: Vectors | None, encoder: str) -> Combinable:
    if near is None:
        return Value(NOT_EMBEDDED)
    vectors = Embedding.objects.filter(version=OuterRef("current"), language=language, encoder=encoder)
    distance = vectors.annotate(distance=CosineDistance("vector", near)).values("distance")
    return Coalesce(Subquery(distance), Value(NOT_EMBEDDED))
