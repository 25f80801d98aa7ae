"""Who interviewed and who graded, from what was recorded at the time."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _

from interviews.models import Event, Interview, Score


def credits_of(interview: Interview) -> list[str]:
    """A sentence for the interviewer, if its turns are still on record, and one for the grader."""
    spoken = interview.events.filter(type=Event.Type.INTERVIEWER, turn__isnull=False)
    turns = list(spoken.values_list("turn__interviewer", "data__model", "turn__fallback"))
    models = dict.fromkeys(name or _("a language model") for by, name, _why in turns if by == "model")
    failed = sum(bool(why) for _by, _name, why in turns)
    sentences = []
    if models:
        sentences.append(_("Interviewer: %(names)s, with set lines from the built-in one.") % _named(models))
    elif turns:
        sentences.append(_("Interviewer: the built-in one."))
    if failed:
        sentences.append(_("Turns in which the model failed: %(count)s.") % {"count": failed})

    scores = Score.objects.filter(asked__interview=interview, value__isnull=False).exclude(grader=Score.HELD)
    graders = Counter(_grader(*row) for row in scores.values_list("grade__grader", "grader").order_by("pk"))
    if len(graders) > 1:
        share = _("%(name)s (%(count)s of %(total)s questions)")
        names = [share % {"name": name, "count": n, "total": graders.total()} for name, n in graders.items()]
        sentences.append(_("Grader: %(names)s.") % _named(names))
    elif graders:
        sentences.append(_("Grader: %(names)s.") % _named(graders))
    return sentences


def _grader(kind: str, recorded: str) -> str:
    """A model is recorded as its name and then its prompt's version."""
    if kind != "model":
        return _("the built-in one")
    return recorded.rpartition(" ")[0] or _("a language model")


def _named(names: Iterable[str]) -> dict[str, str]:
    return {"names": ", ".join(names)}
