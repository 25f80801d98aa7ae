"""A candidate's interviews, to list and to search."""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from candidates.models import User
from interviews import selectors
from interviews.models import AskedQuestion, Event, Interview

MOST_WORDS = 8  # of a search: each is a condition of the query

KINDS = {
    "interview": Q(purpose=Interview.Purpose.INTERVIEW),
    "practice": Q(purpose=Interview.Purpose.PRACTICE),
    "unfinished": ~Q(status=Interview.Status.FINISHED),
}


def history_of(user: User, search: str = "", kind: str = "") -> QuerySet[Interview]:
    """Newest first. Each word must be in the track's name, a topic's name, a question or an answer."""
    interviews = selectors.interviews_of(user).filter(KINDS.get(kind, Q()))
    for word in search.split()[:MOST_WORDS]:
        topics = AskedQuestion.objects.filter(
            _named("version__question__topic", word), interview=OuterRef("pk")
        )
        said = Event.objects.filter(
            Q(type=Event.Type.ANSWER) | Q(data__kind="question"),
            interview=OuterRef("pk"),
            data__text__icontains=word,
        )
        interviews = interviews.filter(_named("track", word) | Exists(topics) | Exists(said))
    return (
        interviews.select_related("report")
        .defer("notebook", "report__data")
        .annotate(provisional=F("report__data__provisional"))
    )


def _named(path: str, word: str) -> Q:
    return Q(**{f"{path}__name_en__icontains": word}) | Q(**{f"{path}__name_zh__icontains": word})
