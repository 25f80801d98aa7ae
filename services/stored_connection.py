"""The connection that an admin made: storing it with its key encrypted, and keeping each process's copy."""

import base64
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple
from datetime import datetime

from cryptography.fernet import Fernet, InvalidToken
from django import db
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from services.chat_model import Connection, in_force, served, use_stored
from services.models import ModelChange, ModelConnection

ONLY_ROW = 1
REFRESH_EVERY = 2  # seconds


class UnreadableKey(Exception):
    """It was encrypted under another secret key, as after a restore, or for another address."""


def stored() -> ModelConnection | None:
    return ModelConnection.objects.filter(pk=ONLY_ROW).first()


def key_of(row: ModelConnection) -> str:
    try:
        return _cipher(row.address).decrypt(row.encrypted_key).decode() if row.encrypted_key else ""
    except (InvalidToken, ValueError):
        raise UnreadableKey from None


def needs_key_again() -> bool:
    """Whether no model is in force only because the stored key cannot be read."""
    row = stored()
    return row is not None and not _usable(row).model and not in_force().model


def connect(connection: Connection) -> None:
    key = connection.api_key and _cipher(connection.base_url).encrypt(connection.api_key.encode()).decode()
    fields = {"address": connection.base_url, "model": connection.model, "encrypted_key": key}
    ModelConnection.objects.update_or_create(pk=ONLY_ROW, defaults=fields)
    note_any_change()


def disconnect() -> None:
    ModelConnection.objects.all().delete()
    note_any_change()


def refresh() -> None:
    row = stored()
    use_stored(_usable(row) if row else Connection())


@transaction.atomic
def note_any_change() -> None:
    refresh()
    digest = salted_hmac("model change", repr(astuple(in_force())), algorithm="sha256").hexdigest()
    if not ModelChange.objects.filter(digest=digest).exists():
        ModelChange.objects.update_or_create(pk=ONLY_ROW, defaults={"digest": digest, "at": timezone.now()})


def changed_at() -> datetime | None:
    return ModelChange.objects.values_list("at", flat=True).first()


@contextmanager
def kept_fresh() -> Iterator[None]:
    """For a process that runs on: it sees what an admin changes through any other."""
    stop = threading.Event()

    def watch() -> None:
        while not stop.wait(REFRESH_EVERY):
            with suppress(db.Error):  # in an outage the last copy stands
                try:
                    refresh()
                finally:
                    db.connection.close()
            if name := in_force().model:
                served(name)  # so that no turn waits for the SDK to load

    note_any_change()
    thread = threading.Thread(target=watch, name="model-connection", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(1)


def _usable(row: ModelConnection) -> Connection:
    try:
        return Connection(row.model, row.address, key_of(row))
    except UnreadableKey:
        return Connection()


def _cipher(address: str) -> Fernet:
    """From the secret key and the address, so that a key cannot be read for any other address."""
    return Fernet(base64.urlsafe_b64encode(salted_hmac("model key", address, algorithm="sha256").digest()))
