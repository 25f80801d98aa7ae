from allauth.account.adapter import get_adapter
from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from candidates.models import User


class DeletionForm(forms.Form):
    """Asks for the password, so that an unattended browser is not enough. With none, for the username."""

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.user = user
        if user.has_usable_password():
            widget = forms.PasswordInput({"autocomplete": "current-password"})
            self.fields["proof"] = forms.CharField(label=_("Your password"), strip=False, widget=widget)
        else:
            self.fields["proof"] = forms.CharField(label=_("Your username"))

    def clean_proof(self) -> str:
        proof: str = self.cleaned_data["proof"]
        if self.user.has_usable_password():
            proved = get_adapter().reauthenticate(self.user, proof)  # guesses are limited as at sign-in
        else:
            proved = proof == self.user.username
        if not proved:
            raise forms.ValidationError(_("That does not match. Nothing was deleted."))
        return proof
