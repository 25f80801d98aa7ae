"""Where allauth's own checks of what people type fall short."""

import logging
from datetime import timedelta
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponseRedirect
from django.utils.translation import gettext as _

from candidates import limits
from candidates.models import User

alerts = logging.getLogger("mashang.alerts")

LOCKOUT = timedelta(minutes=5)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        """allauth's lockout is for one process and one Host header, which the guesser can vary."""
        name = _folded(credentials.get("username", ""))
        if not limits.admit("passwords", name, settings.WRONG_PASSWORDS, LOCKOUT):
            raise self.validation_error("too_many_login_attempts")
        user: User | None = super().authenticate(request, **credentials)
        if user:
            limits.forgive("passwords", name)
        return user

    def set_password(self, user: User, password: str) -> None:
        super().set_password(user, password)
        limits.forgive("passwords", _folded(user.username))

    def send_mail(self, template_prefix: str, email: str, fields: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, fields)
        except OSError as error:  # smtplib's own errors too
            alerts.error("Mail could not be sent. Run `doctor`. %r", error)
            advice = _("The email could not be sent. Try again later, or ask the person who runs this site.")
            messages.error(context.request, advice)
            raise ImmediateHttpResponse(HttpResponseRedirect(context.request.path)) from error

    def clean_username(self, username: str, shallow: bool = False) -> str:
        super().clean_username(username, shallow)
        if not shallow:
            # allauth compares in upper case and our constraint in lower, which differ for the Kelvin sign.
            try:
                for spelling in {username, User.normalize_username(username)}:
                    User(username=spelling).validate_constraints()
            except ValidationError:
                raise self.validation_error("username_taken") from None
        return username

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # not an address at all, such as http://[
            return False


def _folded(username: str) -> str:
    """The same for every spelling that signs in to one account."""
    return User.normalize_username(username).upper().casefold()
