from collections.abc import Sequence
from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _

from interviews.models import Interview
from questions.models import RubricVersion, Topic, Track


class SittingForm(forms.Form):
    level = forms.ChoiceField(
        label=_("Level"), choices=Interview.Seniority.choices, initial=Interview.Seniority.MID
    )
    language = forms.ChoiceField(label=_("Interview language"), choices=Interview.Languages.choices)


class PlanForm(SittingForm):
    day = forms.DateField(
        label=_("Date of your real interview"), widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    )
    track = forms.ChoiceField(label=_("Track"))

    def __init__(self, *args: Any, tracks: Sequence[Track], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.tracks = {track.slug: track for track in tracks}
        cast(forms.ChoiceField, self.fields["track"]).choices = [(each.slug, str(each)) for each in tracks]

    def clean_track(self) -> Track:
        return self.tracks[self.cleaned_data["track"]]


class LibraryForm(forms.Form):
    q = forms.CharField(label=_("Search questions"), required=False, max_length=200, widget=forms.SearchInput)
    topic = forms.ChoiceField(label=_("Topic"), required=False)
    level = forms.ChoiceField(
        label=_("Difficulty"), required=False, choices=[("", _("Any")), *((n, str(n)) for n in range(1, 6))]
    )
    kind = forms.ChoiceField(
        label=_("Kind"), required=False, choices=[("", _("Any")), *RubricVersion.Kind.choices]
    )
    bookmarked = forms.BooleanField(label=_("Bookmarked"), required=False)
    fresh = forms.BooleanField(label=_("Not yet answered"), required=False)

    def __init__(self, *args: Any, topics: Sequence[Topic], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [("", str(_("Any"))), *((topic.slug, str(topic)) for topic in topics)]
        cast(forms.ChoiceField, self.fields["topic"]).choices = choices
