"""Where a candidate stands against one role: a track and a seniority. All on the report's scale of 1 to 5."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from agents.grading.formula import PASS, at_bar, score_of, share_of
from agents.rules.plan import BANDS, BARS
from candidates.memories import corrections_of, memories_of
from candidates.profile import TopicScore, observations, topic_score
from interviews.progress.evidence import topic_scores
from questions.models import Topic, Track

Standing = Literal["above", "at", "below", "unknown"]
Verdict = Literal["ready", "borderline", "not_ready", "unknown"]

ABOVE = 3.7  # clear of the pass mark by more than the grader's usual error
LATEST = 30  # answers on the track's topics that readiness looks at
FEWEST = 5  # of them, before anyone is told that they are not ready
# Checked answers, and the topics that they span, before anyone is told anything better.
ENOUGH_ANSWERS, ENOUGH_TOPICS = 10, 4
# Shares of answers that failed or held a false claim: the most for "ready", and the least for "not ready".
FEW_FLAWS, MANY_FLAWS = 0.15, 0.3


@dataclass(frozen=True)
class TopicStanding:
    topic: Topic
    standing: Standing
    score: float | None  # the same as on the home page; None if it has not been tried
    answered: int
    change: str  # the state of its memory as a weak area, if it has one


@dataclass(frozen=True)
class Readiness:
    verdict: Verdict
    answers: int
    flawed: int  # of them, those that failed or held a false claim
    answers_missing: int  # checked ones, at this level
    topics_missing: int
    topics: list[TopicStanding]  # the track's, the weakest first
    others: list[TopicStanding]  # practised outside the track

    @property
    def weak_topics(self) -> list[TopicStanding]:
        return [each for each in self.topics if each.standing == "below"]


def readiness_for(candidate_id: int, track: Track, seniority: str) -> Readiness:
    """Prefetch the track's `links__topic`."""
    scores = topic_scores(candidate_id, corrections_of(candidate_id))
    by_topic, offered = _by_topic(scores), {topic.slug for topic in track.offered_topics}
    changes = {each.topic: each.state for each in memories_of(candidate_id) if each.kind == "topic"}
    standings = sorted(
        (
            _topic_standing(topic, by_topic[topic.slug], seniority, changes.get(topic.slug, ""))
            for topic in Topic.objects.filter(slug__in={*by_topic, *offered})
        ),
        key=lambda each: each.score or float("inf"),
    )
    topics = [each for each in standings if each.topic.slug in offered]
    # Their own marks may lower a score here, and never raise one.
    latest = [each._replace(score=min(each.score, each.graded)) for each in scores if each.topic in offered][
        :LATEST
    ]
    checked = [each for each in latest if _is_evidence(each, seniority)]
    answers_missing = max(ENOUGH_ANSWERS - len(checked), 0)
    topics_missing = max(min(ENOUGH_TOPICS, len(offered)) - len({each.topic for each in checked}), 0)
    flawed = sum(each.score < PASS or each.has_error for each in latest)
    return Readiness(
        _verdict(latest, flawed, seniority, enough=not (answers_missing or topics_missing)),
        len(latest),
        flawed,
        answers_missing,
        topics_missing,
        topics,
        [each for each in standings if each.topic.slug not in offered],
    )


def _verdict(
    latest: Sequence[TopicScore],
    flawed: int,
    seniority: str,
    *,
    enough: bool,
) -> Verdict:
    """An interviewer remembers the wrong answers, so good ones do not average them away."""
    if len(latest) < FEWEST:
        return "unknown"
    mean = score_of(fmean(at_bar(share_of(each.score), each.level, BARS[seniority]) for each in latest))
    if mean < PASS or flawed >= MANY_FLAWS * len(latest):
        return "not_ready"
    if not enough:
        return "unknown"
    by_topic = _by_topic(latest).values()
    has_gap = any(len(own) > 1 and topic_score(observations(own)) < PASS for own in by_topic)
    return "ready" if mean >= ABOVE and flawed <= FEW_FLAWS * len(latest) and not has_gap else "borderline"


def _topic_standing(topic: Topic, scores: Sequence[TopicScore], seniority: str, change: str) -> TopicStanding:
    """By its own answers alone. A low score needs no more evidence than itself; a good one does."""
    if not scores:
        return TopicStanding(topic, "unknown", None, 0, change)
    score = topic_score(observations(scores))
    standing: Standing = "below" if score < PASS else "above" if score >= ABOVE else "at"
    if standing != "below" and not any(_is_evidence(each, seniority) for each in scores):
        standing = "unknown"
    return TopicStanding(topic, standing, score, len(scores), change)


def _by_topic(scores: Sequence[TopicScore]) -> defaultdict[str, list[TopicScore]]:
    found = defaultdict(list)
    for each in scores:
        found[each.topic].append(each)
    return found


def _is_evidence(score: TopicScore, seniority: str) -> bool:
    """Neither doubted, rehearsed nor self-assessed, and on a question that this role would be asked."""
    return score.trust == 1 and score.level >= BANDS[seniority][0]
