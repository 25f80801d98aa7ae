from typing import get_args

from django import forms
from django.utils.translation import gettext_lazy as _

from agents.memory.memories import Verdict


class SearchForm(forms.Form):
    q = forms.CharField(
        label=_("Search topics, questions and your answers"),
        required=False,
        max_length=200,
        widget=forms.SearchInput,
    )
    kind = forms.ChoiceField(
        label=_("Show"),
        required=False,
        choices=[
            ("", _("Everything")),
            ("interview", _("Interviews only")),
            ("practice", _("Practice only")),
            ("unfinished", _("Unfinished only")),
        ],
    )


class CorrectionForm(forms.Form):
    key = forms.CharField(max_length=180)
    verdict = forms.ChoiceField(choices=[(each, each) for each in get_args(Verdict)])
