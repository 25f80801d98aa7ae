"""Who is at the other end of a socket: the same credentials as the REST API."""

from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

from candidates.accounts import digest_of, user_for_token
from candidates.models import User


def user_of(scope: dict[str, Any]) -> User | None:
    """Read afresh on each call, so that signing out or revoking a token ends an open socket."""
    if (token := _token(scope)) is not None:
        return user_for_token(token)
    headers, key = _headers(scope), _session_key(scope)
    if not key.isalnum() or not _is_our_page(headers.get("origin", ""), headers.get("host", "")):
        return None
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    user = get_user(request)
    return user if isinstance(user, User) else None


def credentials_of(scope: dict[str, Any]) -> tuple[str | None, str | None]:
    """Of a socket that was let in: the digest of its token, or else the key of its session."""
    token = _token(scope)
    return (None, _session_key(scope)) if token is None else (digest_of(token), None)


def _headers(scope: dict[str, Any]) -> dict[str, str]:
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}


def _token(scope: dict[str, Any]) -> str | None:
    scheme, _, token = _headers(scope).get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _session_key(scope: dict[str, Any]) -> str:
    return str(scope["cookies"].get(settings.SESSION_COOKIE_NAME, ""))


def _is_our_page(origin: str, host: str) -> bool:
    """A browser sends the cookie from any site, so the Origin must be ours, port included."""
    if origin in settings.ORIGINS:
        return True
    try:
        same = urlsplit(origin).netloc == host
    except ValueError:
        return False
    return same and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
