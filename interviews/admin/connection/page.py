"""The page, and what its buttons post to. They get JSON, so that a typed key never has to be sent back."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from agents.llm.address import shown
from agents.llm.chat import ModelError
from agents.llm.listing import list_models
from interviews.admin.access import ReadOnlyAdmin
from interviews.admin.connection.forms import ConnectionForm, ServerForm
from interviews.admin.connection.providers import providers
from interviews.admin.connection.trial import try_out
from interviews.admin.wording import MODEL_FAULTS
from interviews.practice.waiting import wait_for
from interviews.runtime.queue import enqueue
from services import stored_connection
from services.chat_model import in_force
from services.models import ModelConnection

OLLAMA_SECONDS = 3  # it is on this machine, or it is not there

Reply = dict[str, Any]


class Failed(Exception):
    def __init__(self, message: str, detail: str = "") -> None:
        self.reply = {"message": message, "detail": detail}


@admin.register(ModelConnection)
class ModelConnectionAdmin(ReadOnlyAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.page), name="services_modelconnection_changelist")]

    @method_decorator(sensitive_post_parameters("key"))
    def page(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        stored_connection.refresh()
        if request.method == "POST":
            return _act(request)
        saved, current = stored_connection.stored(), in_force()
        context = {
            **self.admin_site.each_context(request),
            "title": _("Language model"),
            "opts": self.opts,
            "model": current.model,
            "address": shown(current.base_url),
            "from_environment": bool(settings.MODEL),
            "saved": saved is not None,
            "has_key": bool(saved and saved.encrypted_key),
            "needs_key_again": stored_connection.needs_key_again(),
            "form": ConnectionForm(initial={"address": saved.address, "model": saved.model} if saved else {}),
            "providers": providers(),
        }
        return TemplateResponse(request, "admin/services/connection.html", context)


def _act(request: HttpRequest) -> JsonResponse:
    if (action := ACTIONS.get(request.POST.get("action", ""))) is None:
        return JsonResponse({"ok": False, "message": _("Reload the page and try again.")}, status=400)
    try:
        return JsonResponse({"ok": True, **action(request)})
    except Failed as failure:
        return JsonResponse({"ok": False, **failure.reply})


def _look_for_ollama(request: HttpRequest) -> Reply:
    address = {"address": shown(settings.OLLAMA_URL)}
    try:
        names = wait_for(list_models, address["address"], "", OLLAMA_SECONDS)
    except ModelError as error:
        message = _("No Ollama answers at %(address)s. Start it, or type its address.")
        raise Failed(message % address, error.detail) from None
    if not names:
        raise Failed(_("Ollama answers at %(address)s, but has no model yet. Pull one first.") % address)
    return address | {"models": names, "message": _("Found Ollama at %(address)s. Choose a model.") % address}


def _list(request: HttpRequest) -> Reply:
    form = _valid(ServerForm(request.POST))
    server = form.connection()
    try:
        names = wait_for(list_models, server.base_url, server.api_key)
    except ModelError as error:
        raise _failure(error, server.base_url, form.key_withheld) from None
    if not names:
        raise Failed(_("%(address)s lists no models. Type the model's name.") % {"address": server.base_url})
    return {"models": names, "message": _("Choose a model.")}


def _connect(request: HttpRequest) -> Reply:
    """What fails the test is not saved, so a slip never breaks a connection that works."""
    if settings.MODEL:
        raise Failed(_("MASHANG_MODEL is set, and it wins. To choose a model here, unset it and restart."))
    form = _valid(ConnectionForm(request.POST))
    connection = form.connection()
    try:
        seconds = wait_for(try_out, connection)
    except ModelError as error:
        raise _failure(error, connection.base_url, form.key_withheld) from None
    stored_connection.connect(connection)
    enqueue("grade_held")
    messages.success(request, _timed(connection.model, seconds))
    return {"reload": True}


def _test(request: HttpRequest) -> Reply:
    if not (connection := in_force()).model:
        return {"reload": True}
    try:
        return {"message": _timed(connection.model, wait_for(try_out, connection))}
    except ModelError as error:
        raise _failure(error, connection.base_url) from None


def _disconnect(request: HttpRequest) -> Reply:
    stored_connection.disconnect()
    messages.success(request, _("The saved connection and its key are deleted."))
    return {"reload": True}


ACTIONS: dict[str, Callable[[HttpRequest], Reply]] = {
    "ollama": _look_for_ollama,
    "list": _list,
    "connect": _connect,
    "test": _test,
    "disconnect": _disconnect,
}


def _valid(form: ServerForm) -> ServerForm:
    for name, errors in form.errors.items():
        raise Failed(f"{form[name].label}: {errors[0]}" if name in form.fields else str(errors[0]))
    return form


def _failure(error: ModelError, address: str, key_withheld: bool = False) -> Failed:
    cause = str(MODEL_FAULTS.get(error.fault, MODEL_FAULTS["unreadable"]))
    if key_withheld and error.fault == "bad_key":
        cause = _("%(address)s wants a key. The saved one is for another address, so paste one for this.")
    address = shown(address)
    return Failed(cause % {"address": address}, error.detail.removeprefix(f"{address}: "))


def _timed(model: str, seconds: float) -> str:
    figures = {"model": model, "seconds": f"{seconds:.1f}", "limit": settings.FIRST_SENTENCE_SECONDS}
    if seconds <= settings.FIRST_SENTENCE_SECONDS:
        return _("%(model)s answered in %(seconds)s s.") % figures
    slow = _(
        "%(model)s answered in %(seconds)s s, and a turn waits %(limit)s s for it to begin. Test it again, "
        "since it may have been loading. If it stays slow, the built-in interviewer will take its turns."
    )
    return slow % figures
