"""An editor knows a question by its words. `str` gives its slug, which is for files and logs."""

from django.utils.text import Truncator

from questions.models import Question, interface_language
from questions.schema import text_of

IN_A_LIST, IN_A_HEADING = 110, 60  # characters


def name_of(question: Question, length: int = IN_A_HEADING) -> str:
    words = question.draft or (question.current.content if question.current else {})
    return Truncator(text_of(words, interface_language()) or question.slug).chars(length)


class Crumb:
    """What the admin's theme reads of an object to end the breadcrumbs with it."""

    def __init__(self, question: Question) -> None:
        self._meta, self.pk, self._name = question._meta, question.pk, name_of(question)

    def __str__(self) -> str:
        return self._name
