"""What a new interview takes from the earlier ones: its first level, re-tests, opening and weak points."""

from collections.abc import Sequence

from django.db.models import Avg
from pgvector.django import VectorField

from agents import lines
from agents.encoder.protocol import Vectors
from agents.memory.ability import estimate
from agents.memory.findings import Kind
from agents.memory.memories import Remembered
from agents.memory.profile import POINTS_RECALLED, WeakPoint
from agents.rubric import Language
from agents.rules.plan import Plan
from agents.rules.recall import Recall, Retest
from candidates.memories import corrections_of, memories_of, recall
from candidates.profile import observations
from interviews.models import AskedQuestion, Interview
from interviews.progress.evidence import topic_scores
from interviews.progress.wording import words_for
from questions.models import Embedding, Topic
from questions.search import askable
from services.encoder import current_encoder

RECALLED = 12  # memories, of which a failed question leaves about three
MOST_RETESTS, QUESTIONS_A_RETEST = 3, 2  # at least half of an interview is new ground


def recall_for(interview: Interview) -> Recall:
    """It encodes nothing, since the interview is being created in a transaction."""
    candidate = interview.candidate_id
    scores = topic_scores(candidate, corrections_of(candidate))
    if not scores:
        return Recall()
    plan, encoder = interview.plan(), current_encoder().name
    evenly = dict.fromkeys(plan.topics, 1.0)
    level = round(estimate(observations(scores), evenly).across(evenly).level)
    due = recall(candidate, plan.topics, _centre(plan, encoder), encoder, RECALLED)
    retests = _retests(interview, plan, due)
    is_interview = interview.purpose == Interview.Purpose.INTERVIEW
    return Recall(
        opening=_opening(candidate, plan, due, retests) if is_interview else "",
        level=min(max(level, plan.band[0]), plan.band[-1]),
        retests=retests,
    )


def weak_points(
    candidate_id: int, topics: Sequence[str], near: Vectors | None = None, language: Language = "en"
) -> list[WeakPoint]:
    """The few that a model is told of."""
    kinds: tuple[Kind, ...] = ("point", "misconception")
    due = recall(candidate_id, topics, near, current_encoder().name, POINTS_RECALLED, kinds)
    words = words_for(due, language)
    return [
        WeakPoint(each.topic, words[each.key].text, believed=each.kind == "misconception")
        for each in due
        if each.key in words
    ]


def weak_points_near(interview: Interview, asked: AskedQuestion | None) -> list[WeakPoint]:
    """Those on the open question's topic, by its stored vector."""
    if asked is None:
        return []
    stored = asked.version.embeddings.filter(language=interview.language, encoder=current_encoder().name)
    near = stored.values_list("vector", flat=True).last()
    return weak_points(interview.candidate_id, [asked.version.question.topic.slug], near, interview.spoken)


def _centre(plan: Plan, encoder: str) -> Vectors | None:
    """What this interview is about: the mean of the questions that set it apart."""
    centre: Vectors | None = Embedding.objects.filter(
        version__current_of__topic__slug__in=plan.chosen_topics or plan.own_topics or plan.topics,
        version__level__in=plan.band,
        language=plan.language,
        encoder=encoder,
    ).aggregate(centre=Avg("vector", output_field=VectorField()))["centre"]
    return centre


def _retests(interview: Interview, plan: Plan, due: Sequence[Remembered]) -> tuple[Retest, ...]:
    """Only where the bank still has a question that they have not had."""
    seen = AskedQuestion.objects.filter(interview__candidate_id=interview.candidate_id)
    unseen = askable(plan.language).filter(current__level__in=plan.band)
    fresh = set(unseen.exclude(pk__in=seen.values("version__question")).values_list("topic__slug", flat=True))
    words = words_for(due, plan.language)
    topics = [topic for topic in dict.fromkeys(each.topic for each in due) if topic in fresh]
    missed = [each for each in due if each.kind != "topic" and each.key in words]
    return tuple(
        Retest(topic=topic, near=next((words[each.key].text for each in missed if each.topic == topic), ""))
        for topic in topics[: min(MOST_RETESTS, max(1, plan.questions // QUESTIONS_A_RETEST))]
    )


def _opening(candidate_id: int, plan: Plan, due: Sequence[Remembered], retests: Sequence[Retest]) -> str:
    language, memories = plan.language, memories_of(candidate_id)
    names = {topic.slug: topic.name_in(language) for topic in Topic.objects.filter(slug__in=plan.topics)}
    areas = {each.topic: each for each in memories if each.kind == "topic" and each.topic in names}
    weak = retests[0].topic if retests else due[0].topic if due else ""
    said = []
    last = Interview.objects.filter(candidate_id=candidate_id, report__overall__isnull=False)
    latest = last.order_by("-finished_at").values_list("pk", flat=True).first()
    for area in areas.values():
        if area.state == "improved" and area.episodes[-1].interview == latest and area.topic != weak:
            said.append(lines.line(language, "recall.improved", topic=names[area.topic]))
            break
    if weak:
        how = {"seen": "weak", "relapsed": "relapsed"}.get(areas[weak].state if weak in areas else "", "gap")
        said.append(lines.line(language, f"recall.{how}", topic=names[weak]))
    if retests:
        said.append(lines.line(language, "recall.retest"))
    if habit := next((each for each in memories if each.kind == "habit" and each.open), None):
        advice = lines.line(language, f"habit.{habit.part}.advice")
        said.append(lines.line(language, "recall.habit", advice=advice))
    return lines.join(language, lines.line(language, "recall.welcome"), *said) if said else ""
