from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from candidates.models import Application, User
from interviews.errors import Refused
from interviews.fit.application import pace, save_application
from interviews.fit.files import text_of

_FILES = forms.FileInput({"accept": ".pdf,.docx,.txt,.md"})


class ApplicationForm(forms.Form):
    resume = forms.CharField(label=_("Your résumé"), required=False, widget=forms.Textarea({"rows": 12}))
    resume_file = forms.FileField(label=_("Or upload the résumé"), required=False, widget=_FILES)
    job = forms.CharField(label=_("The job description"), required=False, widget=forms.Textarea({"rows": 12}))
    job_file = forms.FileField(label=_("Or upload the job description"), required=False, widget=_FILES)
    company = forms.ChoiceField(
        label=_("Company style"), required=False, choices=[("", _("Any kind")), *Application.Company.choices]
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean(self) -> dict[str, Any]:
        """A file takes the place of its box's text."""
        for name in ("resume", "job"):
            try:
                if file := self.cleaned_data.pop(f"{name}_file", None):
                    pace(self.user, "files")
                    self.cleaned_data[name] = text_of(file)
            except Refused as refusal:
                self.add_error(f"{name}_file", refusal.message)
        return self.cleaned_data


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def application(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if "delete" in request.POST:
        save_application(user, "", "", "")
        return redirect("application")
    saved = Application.objects.filter(candidate=user).first()
    sent = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    form = ApplicationForm(user, *sent, initial=forms.model_to_dict(saved) if saved else None)
    if form.is_valid():
        try:
            save_application(user, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("Saved."))
            return redirect("application")
    context = {"form": form, "saved": saved, "fit": saved.fit() if saved else None}
    return render(request, "fit/application.html", context)
