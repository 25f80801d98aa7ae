"""What the report tells a candidate about the review of a score, or the lack of a score."""

from django.utils.translation import gettext

from agents.reporting.report import QuestionReport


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


def why_unscored(question: QuestionReport) -> str:
    """Empty if it has a score, or a review that says why it has none."""
    if question.score is not None or question.review:
        return ""
    if question.held:
        return gettext("This answer is saved, and will be scored once the grader is available.")
    if question.coding:
        return gettext("This task ended before there was anything to mark, so it does not count.")
    return gettext("This question was not answered, so it has no score and does not count.")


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


def may_appeal(question: QuestionReport) -> bool:
    """A question is flagged without ever having had a score only if the guard stopped its answer."""
    if (review := question.review) is None:
        return question.score is not None
    return not review.appealed and (question.score is not None or review.original_score is None)
