"""The form on which a reviewer turns a false claim in a real answer into a trap."""

from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from agents.text.cleaning import from_form
from questions.labels import TRAP_WEIGHTS, WORDINGS

LONGEST = 300  # characters: each is one sentence


class TrapForm(forms.Form):
    weight = forms.TypedChoiceField(
        label=_("How much it matters"), choices=TRAP_WEIGHTS, coerce=int, initial=2
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.fields = {
            name: forms.CharField(
                label=capfirst(label),
                max_length=LONGEST,
                required=name != "why",
                widget=forms.Textarea({"rows": 2}),
            )
            for name, label in WORDINGS["traps"].items()
            if name != "also"
        } | self.fields

    def clean(self) -> None:
        right, wrong = (self.cleaned_data.get(name, "").rstrip(".。") for name in ("right", "wrong"))
        if right and right == wrong:
            self.add_error("wrong", _("The two replies must differ."))

    def wording(self) -> dict[str, str]:
        return {name: from_form(text) for name, text in self.cleaned_data.items() if name != "weight"}
