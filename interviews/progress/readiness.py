"""Where a candidate stands against one role: a track and a seniority."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from agents.memory.ability import Ability, estimate
from agents.rules.plan import BARS
from candidates.memories import corrections_of, memories_of
from candidates.profile import observations
from interviews.progress.evidence import topic_scores
from questions.models import Topic, Track, TrackTopic

Standing = Literal["above", "near", "below", "untried"]

OWN_TOPIC = 2.0  # against 1 for a shared one: what sets a track apart is asked about more
LEAST_ANSWERS = 3  # on the track's topics; with fewer, the estimate is mostly the prior
LIKELY = 0.75  # the chance from which someone is said to be above the bar, or below it
SURE, ROUGH = 0.3, 0.45  # uncertainty, in levels: the first takes several interviews across the track


@dataclass(frozen=True)
class Mastery:
    topic: Topic
    standing: Standing
    ability: Ability
    answered: int
    change: str  # the state of its memory as a weak area, if it has one


@dataclass(frozen=True)
class Readiness:
    bar: int
    ability: Ability
    topics: list[Mastery]  # the track's, the weakest first
    others: list[Mastery]  # practised outside the track

    @property
    def answers(self) -> int:
        return sum(each.answered for each in self.topics)

    @property
    def tried(self) -> int:
        return sum(each.answered > 0 for each in self.topics)

    @property
    def standing(self) -> Standing:
        return _standing(self.ability, self.bar) if self.answers >= LEAST_ANSWERS else "untried"

    @property
    def percent(self) -> int:
        """To the nearest five, and never certain."""
        return min(max(5 * round(20 * self.ability.chance_of(self.bar)), 5), 95)

    @property
    def sureness(self) -> str:
        uncertainty = self.ability.uncertainty
        return "sure" if uncertainty < SURE else "rough" if uncertainty < ROUGH else "guess"


def readiness_for(candidate_id: int, track: Track, seniority: str) -> Readiness:
    """Prefetch the track's `links__topic`."""
    weighed, bar = observations(topic_scores(candidate_id, corrections_of(candidate_id))), BARS[seniority]
    own = track.topics_with(TrackTopic.Role.OWN)
    weights = {topic.slug: OWN_TOPIC if topic in own else 1.0 for topic in track.offered_topics}
    abilities, answered = estimate(weighed, weights), Counter(each.topic for each in weighed)
    changes = {each.topic: each.state for each in memories_of(candidate_id) if each.kind == "topic"}

    def mastery(topic: Topic) -> Mastery:
        ability, count = abilities.of(topic.slug), answered[topic.slug]
        standing = _standing(ability, bar) if count else "untried"
        return Mastery(topic, standing, ability, count, changes.get(topic.slug, ""))

    shown = sorted(
        map(mastery, Topic.objects.filter(slug__in=abilities.topics)),
        key=lambda each: each.ability.level if each.answered else float("inf"),
    )
    return Readiness(
        bar,
        abilities.across(weights),
        [each for each in shown if each.topic.slug in weights],
        [each for each in shown if each.topic.slug not in weights],
    )


def _standing(ability: Ability, bar: int) -> Standing:
    chance = ability.chance_of(bar)
    return "above" if chance >= LIKELY else "below" if chance <= 1 - LIKELY else "near"
