"""A candidate's skills, derived from their scores."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from statistics import fmean
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from agents.grading.formula import score_of, share_of
from agents.memory.ability import Observation, estimate
from candidates.models import Skill

FADE = 0.8  # an answer counts this much of the next on its topic, so that improvement shows within a few
HALF_LIFE = timedelta(days=180)  # of an answer's weight: the estimate grows less sure while nothing is done


class TopicScore(NamedTuple):
    topic: str
    score: float
    level: int  # the question's
    trust: float
    at: datetime
    has_error: bool = False
    graded: float = 5  # the grader's score, where `score` is their own


def observations(scores: Iterable[TopicScore]) -> list[Observation]:
    """Newest first, each with the weight that it has today."""
    now, weighed = timezone.now(), []
    trusted: dict[str, float] = defaultdict(float)
    for each in sorted(scores, key=lambda each: each.at, reverse=True):
        # By trust and not by count, or rehearsed retries would wash out what came before them.
        weight = each.trust * FADE ** trusted[each.topic] * 0.5 ** ((now - each.at) / HALF_LIFE)
        trusted[each.topic] += each.trust
        weighed.append(Observation(each.topic, each.level, share_of(each.score), weight))
    return weighed


def topic_score(own: Sequence[Observation]) -> float:
    """1 to 5, from one topic's own answers. Every page shows this figure."""
    return score_of(fmean([each.share for each in own], [each.weight for each in own]))


@transaction.atomic
def derive_skills(candidate_id: int, scores: Sequence[TopicScore]) -> None:
    """Replace the candidate's skills with what these scores, all that count, show."""
    weighed = observations(scores)
    abilities, skills = estimate(weighed), []
    for topic in abilities.topics:
        own, ability = [each for each in weighed if each.topic == topic], abilities.of(topic)
        skills.append(
            Skill(
                candidate_id=candidate_id,
                topic=topic,
                score=topic_score(own),
                ability=ability.level,
                uncertainty=ability.uncertainty,
                answered=len(own),
                practised_at=max(each.at for each in scores if each.topic == topic),
            )
        )
    Skill.objects.filter(candidate_id=candidate_id).delete()
    Skill.objects.bulk_create(skills)
