"""The daily drill: a point, its feedback, the next."""

from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.db.models import Min
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from candidates.models import User
from interviews import markup
from interviews.cards.schedule import move_to_zone
from interviews.errors import Conflict, Refused
from interviews.models.practice import Card, DrillAnswer
from interviews.practice.answering import LONGEST_DRILL_ANSWER, answer_card, drop_card, overrule
from interviews.practice.drill import CARDS_A_DAY, Day, cards_of, day_of
from interviews.practice.face import Face
from interviews.practice.library import LibraryEntry


@never_cache
@require_safe
@login_required
def drill(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    day = day_of(user.pk)
    if (day.left or "more" in request.GET) and (card := day.next_card()):
        return _card_page(request, day, card)
    cards = cards_of(user.pk)
    context = {
        "day": day,
        "drilled": [(answer, Face.of(answer.card, answer.version)) for answer in day.answers],
        "next_due": cards.aggregate(first=Min("due"))["first"],
    }
    return render(request, "practice/drill_done.html", context)


@never_cache
@require_http_methods(["GET", "POST"])  # signing in again comes back by GET
@login_required
def answer(request: HttpRequest, card_id: int) -> HttpResponse:
    user = cast(User, request.user)
    card = get_object_or_404(Card.objects.filter(candidate=user), pk=card_id)
    if request.method == "GET":
        return redirect("drill")
    number, text = request.POST.get("number", ""), request.POST.get("choice") or request.POST.get("text", "")
    if not (number.isdecimal() and len(number) < 10):
        raise BadRequest
    move_to_zone(user.pk, request.POST.get("zone", ""))
    try:
        stored = answer_card(card, int(number), None if "unsure" in request.POST else text)
    except Conflict as conflict:
        messages.info(request, conflict.message)
        return redirect("drill")
    except Refused as refusal:
        return _card_page(request, day_of(user.pk), card, refusal.status, error=refusal.message, text=text)
    return redirect("drill-feedback", stored.pk)


@never_cache
@require_http_methods(["GET", "POST"])
@login_required
def feedback(request: HttpRequest, answer_id: int) -> HttpResponse:
    user = cast(User, request.user)
    stored = get_object_or_404(DrillAnswer.objects.filter(card__candidate=user), pk=answer_id)
    if request.method == "POST":
        if "overrule" in request.POST:
            overrule(stored)
        else:
            drop_card(stored.card, dropped="drop" in request.POST)
        return redirect("drill-feedback", stored.pk)
    day, face = day_of(user.pk), Face.of(stored.card, stored.version)
    context = {
        "day": day,
        "face": face,
        "answer": stored,
        "said": markup.typed(stored.text),
        "misconception": face.rubric.misconception(stored.misconception) if stored.misconception else None,
        "more": day.waiting and len(day.answers) > CARDS_A_DAY,
    }
    return render(request, "practice/drill_feedback.html", context)


def _card_page(request: HttpRequest, day: Day, card: Card, status: int = 200, **more: Any) -> HttpResponse:
    face, parent = Face.of(card), card.question.earlier_stage()
    context = {
        "day": day,
        "card": card,
        "face": face,
        "earlier_stage": LibraryEntry.of(parent, face.rubric.language).text if parent else "",
        "number": card.answers.count() + 1,
        "place": len(day.answers) + 1,
        "total": len(day.answers) + (day.left or day.waiting),
        "limit": LONGEST_DRILL_ANSWER,
    }
    return render(request, "practice/drill.html", context | more, status=status)
