"""What is stored about the chat model. Each table has one row at most."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class ModelConnection(models.Model):
    """The chat model that an admin connected."""

    address = models.CharField(max_length=500)
    model = models.CharField(max_length=200)
    encrypted_key = models.TextField(blank=True)

    class Meta:
        verbose_name = verbose_name_plural = _("language model")
        default_permissions = ()  # it is for superusers alone

    def __str__(self) -> str:
        return self.model


class ModelChange(models.Model):
    """When the model, its address or its key last changed, in the admin or in the environment."""

    digest = models.CharField(max_length=64)
    at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.at.isoformat()
