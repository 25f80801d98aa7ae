"""The question bank as one interview sees it."""

from dataclasses import dataclass

from django.db.models import Max

from agents.encoder.protocol import Vectors, unit
from agents.interviewers.turn import Found
from agents.rules.ladder import Wish
from agents.text.sentences import split
from interviews.models import AskedQuestion, Interview
from interviews.runtime.threads import query, read
from questions.search import History, find_question
from services.encoder import current_encoder

SENTENCES_COMPARED = 8  # the first of an answer say what it is about


@dataclass
class InterviewBank:
    interview: Interview
    _history: History | None = None

    async def find(self, wish: Wish) -> Found | None:
        near = None if wish.chained else await read(_gist, wish.near)
        return await query(self._find, wish, near)

    def _find(self, wish: Wish, near: Vectors | None) -> Found | None:
        self._history = self._history or _history(self.interview)
        language = self.interview.spoken
        version = find_question(wish, language, self._history, near, current_encoder().name)
        if version is None:
            return None
        parent = version.question.parent
        return Found(version.rubric(language), version.pk, parent.slug if parent else "")


def _gist(text: str) -> Vectors | None:
    """By sentence: the encoder reads only 128 tokens, and has these cached from matching the answer."""
    sentences = split(text)[:SENTENCES_COMPARED]
    return unit(current_encoder().encode(sentences).mean(axis=0)) if sentences else None


def _history(interview: Interview) -> History:
    earlier = (
        AskedQuestion.objects.filter(interview__candidate_id=interview.candidate_id)
        .values_list("version__question")
        .annotate(last=Max("interview__created_at"))
    )
    asked = [(question.slug, question.topic) for question in interview.read_notebook().questions]
    return History(asked=asked, earlier=dict(earlier), seed=str(interview.pk))
