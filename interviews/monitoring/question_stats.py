"""How a question has fared in interviews, for its page in the admin. Editors see no transcript."""

from django.db.models import Avg
from django.template.loader import render_to_string

from interviews.models import AskedQuestion, Precedent, Review, Score
from interviews.models.results import in_force
from questions.models import Question

OVERRULED_SHOWN = 20


def panel(question: Question) -> str:
    scores = Score.objects.filter(asked__version__question=question)
    remarks = scores.filter(review__kind=Review.Kind.REMARK).values("review")
    overruled = Precedent.objects.filter(review__in=remarks, withdrawn_at=None).exclude(text="")  # masked
    context = {
        "asked": AskedQuestion.objects.filter(version__question=question).count(),
        "mean": scores.aggregate(mean=Avg(in_force("value")))["mean"],
        "overruled": overruled.select_related("review__score").order_by("-pk")[:OVERRULED_SHOWN],
    }
    return render_to_string("admin/questions/question/figures.html", context)
