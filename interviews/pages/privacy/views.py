from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from candidates.accounts import is_last_admin
from candidates.models import User
from interviews.errors import Refused
from interviews.pages.privacy.forms import DeletionForm
from interviews.privacy.deletion import delete_account
from interviews.privacy.export import export_of
from services.chat_model import in_force


@never_cache
@require_safe
@login_required
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "transcript_days": settings.TRANSCRIPT_DAYS,
        "trace_days": settings.TRACE_DAYS,
        "model": in_force().model,
        "pinned": cast(User, request.user).interviews.filter(pin__isnull=False).select_related("track"),
    }
    return render(request, "privacy/privacy.html", context)


@never_cache
@require_safe
@login_required
def export(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        export_of(cast(User, request.user)),
        json_dumps_params={"ensure_ascii": False, "indent": 1},
        headers={"Content-Disposition": f'attachment; filename="mashang-data-{timezone.now():%F}.json"'},
    )


@never_cache
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeletionForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            delete_account(user)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            logout(request)
            messages.success(request, _("Your account and everything in it have been deleted."))
            return redirect("home")
    context = {"form": form, "last_admin": is_last_admin(user), "coached": user.coached.all()}
    return render(request, "privacy/delete.html", context)
