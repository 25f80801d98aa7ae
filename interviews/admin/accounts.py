"""The users' page, deleting as people delete themselves. It is here since `candidates` knows no interview."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.admin.models import DELETION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from candidates.admin import UserAdmin
from candidates.models import Cohort, User
from interviews.models import Interview
from interviews.privacy.deletion import delete_account

admin.site.unregister(User)


@admin.register(User)
class AccountAdmin(UserAdmin):
    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Counts, where Django would load and list every event of every interview."""
        users = list(objs)
        counts = {
            _("users"): len(users),
            _("interviews"): Interview.objects.filter(candidate__in=users).count(),
            _("cohorts"): Cohort.objects.filter(coach__in=users).count(),
        }
        refused = {_("your own account")} if request.user in users else set()
        return list(map(str, users)), {name: count for name, count in counts.items() if count}, refused, []

    def log_deletions(self, request: HttpRequest, queryset: Iterable[User]) -> list[LogEntry]:
        """Who deleted an account and when, but not whose."""
        entry = {"user": request.user, "content_type": ContentType.objects.get_for_model(User)}
        return [
            LogEntry.objects.create(**entry, object_repr=_("An account"), action_flag=DELETION)
            for _user in queryset
        ]

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: Iterable[User]) -> None:
        for user in queryset:
            delete_account(user)
