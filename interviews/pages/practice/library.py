"""Browsing the bank, and what a candidate can do with a question or a topic."""

from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from candidates.models import User
from interviews import markup, selectors
from interviews.actions.practise import practise_question, practise_topic
from interviews.errors import Refused
from interviews.pages.forms import choices_of
from interviews.pages.practice.forms import LibraryForm, SittingForm
from interviews.practice import library as bank
from interviews.practice import problems
from interviews.progress.seen import FRESH_FOR, has_seen_answer, note_seen
from questions.actions import LONGEST_REPORT
from questions.models import Topic, interface_language

QUESTIONS_A_PAGE = 20
ATTEMPTS_SHOWN = 10

_FILTERS = {
    "topic": "topic__slug",
    "level": "current__level",
    "kind": "current__kind",
    "bookmarked": "bookmarked",
}


@never_cache
@require_safe
@login_required
def library(request: HttpRequest) -> HttpResponse:
    questions, language = bank.published_for(cast(User, request.user)), interface_language()
    topics = list(Topic.objects.filter(questions__status="published").distinct())
    form = LibraryForm(request.GET, topics=topics)
    chosen = form.cleaned_data if form.is_valid() else {}
    narrowed = {lookup: chosen[name] for name, lookup in _FILTERS.items() if chosen.get(name)}
    questions = questions.filter(**narrowed, **({"answered": False} if chosen.get("fresh") else {}))
    if chosen.get("q"):
        questions = bank.search(questions, chosen["q"], language)
    found = questions.none() if form.errors else questions
    page = Paginator(found, QUESTIONS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "page": page,
        "entries": [bank.LibraryEntry.of(question, language) for question in page],
        "topic": next((each for each in topics if each.slug == chosen.get("topic")), None),
    }
    return render(request, "practice/library.html", context, status=400 if form.errors else 200)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def question(request: HttpRequest, slug: str) -> HttpResponse:
    """The answer is in the page only after a POST, so that no link or prefetch can spend it."""
    user = cast(User, request.user)
    entry = bank.LibraryEntry.of(get_object_or_404(bank.published_for(user), slug=slug), interface_language())
    context: dict[str, Any] = {}
    status = 200
    if "reveal" in request.POST:
        note_seen(user.pk, [entry.question.pk])
        context["rubric"] = rubric = entry.version.rubric(entry.language)
        if coding := rubric.coding:
            context["solution"] = markup.typed(markup.fenced(coding.solution, coding.solution_language))
    elif request.method == "POST":
        try:
            return redirect("room", practise_question(user, slug, entry.language).pk)
        except Refused as refusal:
            context["error"], status = refusal.message, refusal.status
    attempts = bank.attempts_at(user, entry.question)[:ATTEMPTS_SHOWN]
    context |= {
        "entry": entry,
        "earlier_stage": entry.question.earlier_stage(),
        "seen": has_seen_answer(user.pk, entry.question.pk),
        "fresh_days": FRESH_FOR.days,
        "reported": problems.open_reports(user).filter(version=entry.version).exists(),
        "attempts": [(each, each.score.current_value()) for each in attempts],
    }
    return render(request, "practice/question.html", context, status=status)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def topic(request: HttpRequest, slug: str) -> HttpResponse:
    user, chosen = cast(User, request.user), get_object_or_404(Topic, slug=slug)
    latest = selectors.interviews_of(user).first()
    usual = {"level": latest.level, "language": latest.language} if latest else {}
    usual = {"level": "mid", "language": interface_language()} | usual
    # A button elsewhere may post no choices at all.
    form = SittingForm(usual | request.POST.dict() if request.method == "POST" else None, initial=usual)
    if form.is_valid():
        try:
            return redirect("room", practise_topic(user, chosen, **choices_of(form)).pk)
        except Refused as refusal:
            form.add_error(None, refusal.message)
    context = {"topic": chosen, "form": form}
    return render(request, "practice/topic.html", context, status=400 if form.errors else 200)


@never_cache
@require_http_methods(["GET", "POST"])  # signing in again comes back by GET
@login_required
def bookmark(request: HttpRequest, slug: str) -> HttpResponse:
    if request.method == "POST":
        bank.set_bookmark(cast(User, request.user), slug, wanted=request.POST.get("wanted") == "1")
        if not request.accepts("text/html"):
            return HttpResponse(status=204)
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours and back.isprintable() else reverse("library-question", args=[slug]))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def problem(request: HttpRequest, slug: str) -> HttpResponse:
    user = cast(User, request.user)
    interview = (
        selectors.interview_for(user, request.GET["interview"]) if "interview" in request.GET else None
    )
    version = problems.version_read(user, slug, interview)
    back = reverse("report", args=[interview.pk]) if interview else reverse("library-question", args=[slug])
    earlier = problems.open_reports(user).filter(version=version).first()
    context: dict[str, Any] = {
        "asked": version.text_in(interview.language if interview else interface_language()),
        "text": request.POST.get("text", earlier.text if earlier else ""),
        "back": back,
        "limit": LONGEST_REPORT,
    }
    if request.method == "POST":
        try:
            problems.report_question(user, version, request.POST.get("text", ""))
            messages.success(request, _("Thank you. The editors will see your report on this question."))
            return redirect(back)
        except Refused as refusal:
            context["error"] = refusal.message
    return render(request, "practice/problem_form.html", context, status=400 if "error" in context else 200)
