import secrets
import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from candidates.models.accounts import User


def new_invite() -> str:
    return secrets.token_urlsafe(16)


class Cohort(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("name"), max_length=100)
    coach = models.ForeignKey(User, on_delete=models.CASCADE, related_name="coached")
    # The secret in the link, kept as it is so that the coach can copy it again. Blank once revoked.
    invite = models.CharField(max_length=32, default=new_invite, blank=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at"]
        verbose_name = _("cohort")
        verbose_name_plural = _("cohorts")
        constraints = [
            models.UniqueConstraint(fields=["invite"], condition=~models.Q(invite=""), name="invite_once")
        ]

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    """A member's consent. Their coach sees nothing of them without it."""

    cohort = models.ForeignKey(Cohort, on_delete=models.CASCADE, related_name="memberships", db_index=False)
    member = models.ForeignKey(User, on_delete=models.CASCADE, related_name="memberships")
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cohort", "member"], name="joined_once")]

    def __str__(self) -> str:
        return f"#{self.pk}"
