"""Messages between processes. They only hurry things up: Postgres is the record."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import UUID

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from redis.exceptions import RedisError

logger = logging.getLogger(__name__)


def room(interview_id: UUID | str) -> str:
    """The group of the interview's sockets."""
    return f"room.{interview_id}"


def floor(interview_id: UUID | str) -> str:
    """The group of whichever process is taking the interviewer's turn."""
    return f"floor.{interview_id}"


async def send(group: str, message: dict[str, Any]) -> None:
    try:
        await get_channel_layer().group_send(group, message)
    except (RedisError, OSError) as error:
        logger.warning("Could not notify %s: %s", group, error)


def send_after_commit(group: str, message: dict[str, Any]) -> None:
    transaction.on_commit(lambda: async_to_sync(send)(group, message))


@asynccontextmanager
async def signal(group: str) -> AsyncIterator[asyncio.Event]:
    """An event that any message to the group sets. With Redis down it is simply never set."""
    layer, event = get_channel_layer(), asyncio.Event()
    channel = await layer.new_channel()

    async def wait() -> None:
        with suppress(RedisError, OSError):
            await layer.receive(channel)
            event.set()

    with suppress(RedisError, OSError):
        await layer.group_add(group, channel)
    waiting = asyncio.create_task(wait())
    try:
        yield event
    finally:
        waiting.cancel()
        with suppress(RedisError, OSError):
            await layer.group_discard(group, channel)
