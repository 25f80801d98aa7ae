"""One look at Postgres for all the sockets of this process, so that a silent socket costs next to nothing."""

import asyncio
import logging
from collections.abc import Sequence
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError

from interviews.actions.finish import clock_needs_checking
from interviews.models import Interview
from interviews.socket_auth import credentials_of
from interviews.threads import query

logger = logging.getLogger(__name__)

LOOK_EVERY = 5  # seconds: the longest that a lost notification delays an event, or a sign-out goes unnoticed
BETWEEN_NUDGES = 0.005  # seconds, so that a thousand sockets do not all query ahead of the turns
_CLOCK = ("minutes", "seconds_used", "clock_started_at")


@dataclass(eq=False)
class Watched:
    """One socket. Whenever `nudged` is set, it checks its access and the clock, and reads its events."""

    interview_id: UUID
    scope: dict[str, Any]
    seq: int  # of the last event that it sent
    access: object = None  # all that its access rested on, at the latest look
    checked: object = None  # the same, when it last passed its check
    nudged: asyncio.Event = field(default_factory=asyncio.Event)


def needing_a_nudge(sockets: Sequence[Watched]) -> list[Watched]:
    """In three queries at most, however many there are."""
    interviews = (
        Interview.objects.select_related("candidate")
        .only("last_seq", "status", *_CLOCK, "candidate__password", "candidate__is_active")
        .in_bulk({socket.interview_id for socket in sockets})
    )
    found = []
    for socket, credential in zip(sockets, credentials_of([each.scope for each in sockets]), strict=True):
        if (interview := interviews.get(socket.interview_id)) is None:
            found.append(socket)
            continue
        owner = interview.candidate
        socket.access = (credential, owner.pk, owner.password, owner.is_active)
        behind = interview.last_seq > socket.seq
        if behind or socket.access != socket.checked or clock_needs_checking(interview):
            found.append(socket)
    return found


class Watch:
    def __init__(self) -> None:
        self._sockets: set[Watched] = set()
        self._looking: asyncio.Task[None] | None = None

    def add(self, socket: Watched) -> None:
        self._sockets.add(socket)
        if self._looking is None or self._looking.done():
            # In a context of its own, or its log lines would name the first socket's interview.
            self._looking = asyncio.create_task(self._keep_looking(), context=Context())

    def discard(self, socket: Watched) -> None:
        self._sockets.discard(socket)

    async def _keep_looking(self) -> None:
        while self._sockets:
            await asyncio.sleep(LOOK_EVERY)
            try:
                for socket in await query(needing_a_nudge, list(self._sockets)):
                    socket.nudged.set()
                    await asyncio.sleep(BETWEEN_NUDGES)
            except (OperationalError, InterfaceError):
                continue
            except Exception:
                logger.exception("The sockets could not be checked")


watch = Watch()
