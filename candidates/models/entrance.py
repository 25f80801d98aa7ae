import secrets
from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


def new_code() -> str:
    return secrets.token_urlsafe(16)


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(weeks=2)


class Invitation(models.Model):
    # The secret in the link, kept as it is so that an admin can copy it again.
    code = models.CharField(max_length=32, default=new_code, unique=True, editable=False)
    note = models.CharField(
        _("note"), max_length=100, blank=True, help_text=_("What it is for. Only admins see this.")
    )
    places = models.PositiveSmallIntegerField(
        _("places left"), default=1, help_text=_("How many more accounts the link can create.")
    )
    expires_at = models.DateTimeField(_("expires"), default=in_two_weeks)

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")

    def __str__(self) -> str:
        return self.note or f"#{self.pk}"


class Tally(models.Model):
    """How often something was tried in the current period. The key is a keyed hash of what and who."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField()
    until = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
