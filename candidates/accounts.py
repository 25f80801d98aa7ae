"""Making accounts, API tokens, and the one-time link that creates the first admin."""

import hashlib
import secrets
from datetime import timedelta

from allauth.account.models import EmailAddress
from django.core import signing
from django.db import connection, transaction

from candidates.models import ApiToken, Role, User

TOKEN_PREFIX = "mashang_"  # lets people and secret scanners recognise one
SETUP_LINK_LIFETIME = timedelta(days=1)  # it lingers in terminals and logs; each start prints a new one
ADMINS_LOCK = 0x6D61_7368_0002  # an advisory lock's key: any number that nothing else uses


class SetupClosed(Exception):
    """The link is wrong or too old, or there is an admin already."""


def add_user(
    username: str, *, role: str = Role.CANDIDATE, password: str | None = None, email: str = ""
) -> User:
    """Raises ValidationError for a bad or taken name. With no password, only a token signs the user in."""
    user = User(username=User.normalize_username(username), role=role, email=email.lower())
    user.set_password(password or None)
    user.clean_fields()  # first, so that a malformed name never reaches a query
    user.validate_constraints()
    user.save()
    return user


@transaction.atomic
def replace_email(user: User, email: str) -> None:
    """Make this the only address that can reset the password. A blank one leaves none."""
    user.email = email.lower()  # as allauth looks it up
    user.save(update_fields=["email"])
    EmailAddress.objects.filter(user=user).exclude(email=user.email).delete()
    if user.email:
        EmailAddress.objects.update_or_create(user=user, email=user.email, defaults={"primary": True})


def issue_token(user: User, name: str = "") -> str:
    raw = TOKEN_PREFIX + secrets.token_urlsafe(32)
    ApiToken.objects.create(user=user, name=name, digest=digest_of(raw))
    return raw


def revoke_token(user: User, token_id: int) -> bool:
    """False if the user has no such token."""
    deleted, _by_model = user.api_tokens.filter(pk=token_id).delete()
    return bool(deleted)


def user_for_token(raw: str) -> User | None:
    return User.objects.filter(api_tokens__digest=digest_of(raw), is_active=True).first()


def digest_of(raw: str) -> str:
    # A token is 256 random bits, so a fast hash with no salt is enough.
    return hashlib.sha256(raw.encode(errors="replace")).hexdigest()


def admin_exists() -> bool:
    return User.objects.filter(role=Role.ADMIN).exists()


def is_last_admin(user: User) -> bool:
    """With no admin left, nobody could manage accounts, and the setup link would open again."""
    admins = User.objects.filter(role=Role.ADMIN)
    return admins.filter(pk=user.pk).exists() and not admins.filter(is_active=True).exclude(pk=user.pk)


def lock_admins() -> None:
    """Until the transaction ends: two requests must not both see "no admin", or both see "another admin"."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [ADMINS_LOCK])


def make_setup_token() -> str:
    return _setup_signer().sign("admin")


def setup_token_is_valid(token: str) -> bool:
    try:
        _setup_signer().unsign(token, max_age=SETUP_LINK_LIFETIME)
    except (signing.BadSignature, UnicodeError):
        return False
    return not admin_exists()


@transaction.atomic
def create_first_admin(token: str, username: str, password: str, email: str = "") -> User:
    """Raises SetupClosed, or ValidationError as `add_user` does."""
    lock_admins()
    if not setup_token_is_valid(token):
        raise SetupClosed
    return add_user(username, role=Role.ADMIN, password=password, email=email)


def _setup_signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="first admin", sep=".")
