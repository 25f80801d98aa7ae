"""Narrowing the list of questions."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from questions.models import ProblemReport, Question, interface_language
from questions.search import nearest
from services.encoder import current_encoder

NEAREST_SHOWN = 30  # questions


class Conditions(admin.SimpleListFilter):
    conditions: dict[str, tuple[Any, Q]]  # value -> its label, and the questions it keeps

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(value, label) for value, (label, _condition) in self.conditions.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Question]) -> QuerySet[Question]:
        chosen = self.conditions.get(self.value() or "")
        return queryset.filter(chosen[1]) if chosen else queryset


class DifficultyFilter(Conditions):
    title, parameter_name = _("level"), "level"
    conditions = {str(n): (str(n), Q(draft=None, current__level=n) | Q(draft__level=n)) for n in range(1, 6)}


class Attention(Conditions):
    title, parameter_name = _("needs attention"), "attention"
    conditions = {
        "edited": (_("Unpublished changes"), Q(draft__isnull=False)),
        "reported": (_("Reported"), Q(pk__in=ProblemReport.objects.filter(status="open").values("question"))),
        "one-language": (_("In one language"), Q(current__languages__len=1)),
    }


def by_meaning(questions: QuerySet[Question], words: str) -> QuerySet[Question]:
    encoder = current_encoder()
    language, vector = interface_language(), encoder.encode([words])[0]
    ranked = nearest(questions.filter(current__isnull=False), language, vector, encoder.name)
    return ranked.filter(pk__in=list(ranked.values_list("pk", flat=True)[:NEAREST_SHOWN]))
