"""Who may create an account: anyone, the invited or nobody, as MASHANG_SIGN_UP has it."""

from django.conf import settings
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from candidates.models import Cohort, Invitation

PARAMETER = "invitation"  # in the sign-up page's address


def may_sign_up(code: str) -> bool:
    if settings.SIGN_UP == "invitation":
        return _usable(code).exists() or invited_to(code) is not None
    return settings.SIGN_UP == "open"


def take_place(code: str) -> bool:
    """Call it in the transaction that makes the account. False if someone else took the last place."""
    if settings.SIGN_UP == "invitation":
        return bool(_usable(code).update(places=F("places") - 1)) or invited_to(code) is not None
    return settings.SIGN_UP == "open"


def invited_to(invite: str) -> Cohort | None:
    cohort = Cohort.objects.exclude(invite="").filter(invite=invite).select_related("coach").first()
    return cohort if cohort and cohort.coach.may_coach else None


def link_to(invitation: Invitation, request: HttpRequest) -> str:
    """At the address that other people use, which the admin may not be using."""
    path = f"{reverse('account_signup')}?{PARAMETER}={invitation.code}"
    return settings.ORIGINS[0] + path if settings.ORIGINS else request.build_absolute_uri(path)


def in_templates(request: HttpRequest) -> dict[str, str]:
    return {"sign_up": settings.SIGN_UP}


def _usable(code: str) -> QuerySet[Invitation]:
    return Invitation.objects.filter(code=code, places__gt=0, expires_at__gt=timezone.now())
