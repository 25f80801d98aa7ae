"""How the REST API knows who is calling."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.authentication import SessionScheme
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from candidates.accounts import user_for_token
from candidates.models import User


class BearerAuthentication(BaseAuthentication):
    """No browser sends a token on its own, so it needs no CSRF token and no Origin."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        user = user_for_token(token.strip())
        if user is None:
            raise AuthenticationFailed(_("This API token is not valid."))
        return user, None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class CookieAuthentication(SessionAuthentication):
    """A change made with the session cookie needs both a CSRF token and our own Origin."""

    def enforce_csrf(self, request: Request) -> None:
        # Django checks the Origin when there is one, and lets a request without one through.
        if request.method not in SAFE_METHODS and "Origin" not in request.headers:
            raise PermissionDenied(_("Send an Origin header with the session cookie, or use an API token."))
        super().enforce_csrf(request)


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class CookieScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "candidates.entrance.authentication.CookieAuthentication"
