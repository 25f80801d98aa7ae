import re
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.utils.translation import gettext_lazy as _

from agents.llm.listing import LONGEST_NAME
from services import stored_connection
from services.chat_model import Connection

_ADDRESS = re.compile(r"https?://(?:[\w.-]+|\[[\da-f:.]+\])(?::\d+)?(?:/[\w.~%:/-]*)?", re.I | re.ASCII)
_PLAIN = {"autocomplete": "off", "spellcheck": "false", "autocapitalize": "none"}


class ServerForm(forms.Form):
    address = forms.CharField(label=_("Address"), max_length=500, widget=forms.TextInput(_PLAIN))
    key = forms.CharField(
        label=_("API key"),
        required=False,
        max_length=4000,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),  # or a browser fills in the admin's own
    )
    key_withheld = False  # one is saved, but for another address

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"].rstrip("/").removesuffix("/chat/completions")
        if not _is_address(address):
            raise forms.ValidationError(
                _("Write it like https://api.example.com/v1, with no password and nothing after the path.")
            )
        return address

    def clean_key(self) -> str:
        key: str = self.cleaned_data["key"]
        if not re.fullmatch(r"[!-~]*", key):
            raise forms.ValidationError(_("It has a space or a character that no key has. Paste it again."))
        return key

    def clean(self) -> dict[str, Any]:
        """An empty box means the saved key, at the address that it was saved for and nowhere else."""
        given, saved = self.cleaned_data, stored_connection.stored()
        if self.errors or given["key"] or not (saved and saved.encrypted_key):
            return given
        if given["address"] != saved.address:
            self.key_withheld = True
            return given
        try:
            return given | {"key": stored_connection.key_of(saved)}
        except stored_connection.UnreadableKey:
            raise forms.ValidationError(_("The saved API key cannot be read. Paste it again.")) from None

    def connection(self) -> Connection:
        given = self.cleaned_data
        return Connection(given.get("model", ""), given["address"], given["key"])


class ConnectionForm(ServerForm):
    model = forms.CharField(label=_("Model name"), max_length=LONGEST_NAME, widget=forms.TextInput(_PLAIN))

    def clean_model(self) -> str:
        name: str = self.cleaned_data["model"]
        if not name.isprintable():
            raise forms.ValidationError(_("It has a character that cannot be shown. Type it again."))
        return name


def _is_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        (parts.hostname or "").encode("idna")
        return bool(_ADDRESS.fullmatch(text)) and parts.port != 0
    except ValueError:  # a port out of range, or an empty or overlong label
        return False
