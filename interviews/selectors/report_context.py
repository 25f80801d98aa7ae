"""What the reporter needs from the database besides the grades."""

from collections import defaultdict
from collections.abc import Mapping

from django.db.models import QuerySet

from agents.reporting.report_context import ReportContext
from agents.rubric import Language, Rubric
from agents.rules.moves import FOLLOW_UPS, POINTERS, Move
from interviews.models import AskedQuestion, Interview, Turn
from questions.models import Question, RubricVersion
from questions.search import askable, nearest


def load_report_context(interview: Interview, earlier: Mapping[str, float]) -> ReportContext:
    follow_ups: dict[str, dict[int, Move]] = defaultdict(dict)
    turns = Turn.objects.filter(asked__interview=interview, kind__in=(*FOLLOW_UPS, *POINTERS))
    for turn in turns.values("asked__version__question__slug", "event__seq", "kind", "reason", "target"):
        follow_ups[turn["asked__version__question__slug"]][turn["event__seq"]] = Move.model_validate(turn)

    seen = AskedQuestion.objects.filter(interview__candidate_id=interview.candidate_id)
    unseen = askable(interview.language).exclude(pk__in=seen.values("version__question"))
    easier, harder = {}, {}
    for asked in interview.asked.select_related("version__question"):
        version, slug = asked.version, asked.version.question.slug
        on_topic = unseen.filter(topic=version.question.topic_id)
        if found := _closest(on_topic.filter(current__level=version.level - 1), version, interview.spoken):
            easier[slug] = found
        if found := _closest(on_topic.filter(current__level=version.level + 1), version, interview.spoken):
            harder[slug] = found
    return ReportContext(earlier, follow_ups, easier, harder, interview.read_notebook().fit.needs)


def _closest(questions: QuerySet[Question], to: RubricVersion, language: Language) -> Rubric | None:
    """By the stored vectors, so that nothing is encoded while the interview is locked."""
    own = to.embeddings.filter(language=language).last()
    ranked = nearest(questions, language, own.vector if own else None, own.encoder if own else "")
    question = ranked.select_related("current__question__topic").first()
    return question.current.rubric(language) if question and question.current else None
