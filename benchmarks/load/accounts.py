"""Runs inside `mashang shell`, because a session is signed with the server's key."""

import json

from django.conf import settings
from django.test import Client

from candidates.accounts import add_user, issue_token
from candidates.models import User


def sign_in(names: list[str], role: str) -> None:
    """Prints a token and a session cookie for each name."""
    accounts = []
    for name in names:
        user, client = User.objects.filter(username=name).first() or add_user(name, role=role), Client()
        client.force_login(user)
        cookie = client.cookies[settings.SESSION_COOKIE_NAME]
        accounts.append({"token": issue_token(user), "cookie": f"{cookie.key}={cookie.value}"})
    print(json.dumps(accounts))
