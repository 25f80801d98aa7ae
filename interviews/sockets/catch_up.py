"""One look at Postgres for all the sockets of this process, so that a silent socket costs next to nothing."""

import asyncio
import logging
from collections.abc import Sequence
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError, connection
from django.utils import timezone

from interviews.runtime.threads import query
from interviews.sockets.authentication import credentials_of

logger = logging.getLogger(__name__)

LOOK_EVERY = 5  # seconds: the longest that a lost notification delays an event, or a sign-out goes unnoticed
BETWEEN_NUDGES = 0.005  # seconds, so that a thousand sockets do not all query ahead of the turns

# A row for each socket. Not through the ORM, which would build two thousand objects at each look.
LOOK = """
SELECT last_seq,
       status = 'waiting' AND clock_started_at + make_interval(secs => minutes * 60 - seconds_used) < %(now)s,
       owner.id, owner.password, owner.is_active, token.id, session.session_data
FROM unnest(%(ids)s::uuid[], %(tokens)s::text[], %(keys)s::text[])
    WITH ORDINALITY AS socket(id, digest, key, place)
LEFT JOIN interviews_interview interview ON interview.id = socket.id
LEFT JOIN candidates_user owner ON owner.id = interview.candidate_id
LEFT JOIN candidates_apitoken token ON token.digest = socket.digest
LEFT JOIN django_session session ON session.session_key = socket.key AND session.expire_date > %(now)s
ORDER BY place
"""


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
    """In one query, however many there are."""
    given = [credentials_of(each.scope) for each in sockets]
    tokens, keys = [token for token, _ in given], [key for _, key in given]
    ids = [each.interview_id for each in sockets]
    with connection.cursor() as cursor:
        cursor.execute(LOOK, {"ids": ids, "tokens": tokens, "keys": keys, "now": timezone.now()})
        rows = cursor.fetchall()
    found = []
    for socket, (last_seq, out_of_time, *access) in zip(sockets, rows, strict=True):
        socket.access = access
        if (last_seq or 0) > socket.seq or out_of_time or socket.access != socket.checked:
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
