"""The templates' `pages` library."""

from collections.abc import Mapping, Sequence

from django import template
from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from agents.scoring.formula import PASS
from agents.scoring.report import QuestionReport
from agents.scoring.wording import STRONG
from interviews import markup
from interviews.pages.topics import ShownTopic

register = template.Library()
register.filter("prose", markup.prose)
register.filter("inline", markup.inline)

_WORDS: Mapping[str, Mapping[str, object]] = {
    "dimension": {
        "depth": _("Technical depth"),
        "communication": _("Communication"),
        "adaptability": _("Adaptability"),
        "breadth": _("Breadth"),
    },
    "status": {
        "hit": _("Hit"),
        "partial": _("Partly hit"),
        "missed": _("Missed"),
        "contradicted": _("Contradicted"),
    },
    "help": {"probe": _("After a follow-up"), "hint": _("After a hint")},
    "outcome": {
        "solid": _("Answered well"),
        "partial": _("Partly there"),
        "missed": _("Not reached"),
        "unanswered": _("Not scored"),
    },
    "sign": {
        "focus": _("On the question"),
        "direct": _("Conclusion first"),
        "order": _("In order"),
        "reason": _("With a reason"),
        "example": _("With an example"),
    },
    "claim": {
        "held": _("Held up"),
        "partly_held": _("Partly held up"),
        "contradicted": _("Did not hold up"),
        "unverified": _("Not tested"),
    },
    "kind": {
        "question": _("Question"),
        "follow_up": _("Follow-up"),
        "hint": _("Hint"),
        "clarification": _("Clarification"),
    },
    "verdict": {
        "accepted": pgettext_lazy("verdict", "Passed"),
        "wrong_answer": _("Wrong answer"),
        "compile_error": _("Compile error"),
        "runtime_error": _("Runtime error"),
        "time_limit": _("Over the time limit"),
        "memory_limit": _("Over the memory limit"),
        "output_limit": _("Too much output"),
        "sandbox_error": _("Could not be run"),
    },
    "language": {
        "python": "Python",
        "javascript": "JavaScript",
        "java": "Java",
        "cpp": "C++",
        "go": "Go",
        "sql": "SQL",
    },
}


@register.filter
def word(value: str, vocabulary: str) -> str:
    return str(_WORDS[vocabulary].get(value, ""))


@register.simple_tag
def words(*vocabularies: str) -> dict[str, str]:
    return {value: word(value, each) for each in vocabularies for value in _WORDS[each]}


@register.filter
def tone(verdict: str) -> str:
    """The class that colours a verdict's tag."""
    return {"accepted": "hit", "sandbox_error": "partial"}.get(verdict, "contradicted")


@register.simple_tag
def cases_passed(verdict: str, passed: int, total: int, submit: bool = True) -> str:
    if verdict in ("compile_error", "sandbox_error"):  # no case ran
        return ""
    if submit:
        return gettext("{passed} of {total} cases passed").format(passed=passed, total=total)
    return gettext("{passed} of {total} examples passed").format(passed=passed, total=total)


@register.filter
def highlighted(code: str, language: str) -> SafeString:
    return markup.prose(markup.fenced(code.rstrip(), language))


@register.filter
def band(score: float | None) -> str:
    """The class that colours a score."""
    if score is None:
        return "none"
    return "strong" if score >= STRONG else "fair" if score >= PASS else "weak"


@register.filter
def review_outcome(question: QuestionReport) -> str:
    review = question.review
    if review is None:
        return ""
    if review.status == "unreviewed" and review.appealed:
        words = _closed_appeal(review.original_score, question.score)
    elif review.original_score is None and question.score is None:
        words = _stopped(review.status)
    elif review.status == "provisional" and review.appealed:
        words = gettext(
            "You appealed this score. It stands until a reviewer decides, "
            "and your home page will tell you when."
        )
    elif review.status == "provisional":
        words = gettext("This score is waiting for a reviewer's check. It counts meanwhile, and may change.")
    elif review.status == "unreviewed":
        words = gettext("No reviewer got to this score in time, so it stands as first graded.")
    elif review.status == "void":
        words = gettext(
            "A reviewer found a fault in this question's rubric, "
            "so its score of %(original)s no longer counts."
        )
    elif review.original_score is None:
        words = gettext("The guard stopped this answer. A reviewer read it and gave it %(current)s.")
    elif review.original_score != question.score:
        words = gettext("A reviewer changed this score from %(original)s to %(current)s.")
    else:
        words = gettext("A reviewer checked this answer and kept its score of %(current)s.")
    return words % {"original": review.original_score, "current": question.score}


def _closed_appeal(original: float | None, current: float | None) -> str:
    if current is None:
        return gettext("No reviewer decided your appeal in time, so this question stays unscored.")
    if current == original:
        return gettext("No reviewer decided your appeal in time, so the score stays at %(current)s.")
    return gettext("No reviewer decided your appeal in time, so the earlier review's %(current)s stands.")


def _stopped(status: str) -> str:
    if status == "provisional":
        return gettext("The guard stopped this answer, so it has no score. It is waiting for a reviewer.")
    if status == "unreviewed":
        return gettext("The guard stopped this answer, and no reviewer got to it in time. It stays unscored.")
    return gettext("The guard stopped this answer. A reviewer read it and left it unscored.")


@register.filter
def may_appeal(question: QuestionReport) -> bool:
    """A question is flagged without ever having had a score only if the guard stopped its answer."""
    if (review := question.review) is None:
        return question.score is not None
    return not review.appealed and (question.score is not None or review.original_score is None)


@register.filter
def any_flagged(questions: Sequence[QuestionReport]) -> bool:
    return any(question.review for question in questions)


@register.filter
def named(slug: str, topics: Mapping[str, ShownTopic]) -> ShownTopic:
    return topics.get(slug) or ShownTopic(slug, "")


@register.filter
def language_tag(language: str) -> str:
    return "zh-Hans" if language == "zh" else language


@register.simple_tag
def mail_is_printed() -> bool:
    return settings.EMAIL_BACKEND == "django.core.mail.backends.console.EmailBackend"
