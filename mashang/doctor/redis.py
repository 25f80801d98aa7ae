import asyncio
import time
from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from channels.layers import get_channel_layer
from django.conf import settings
from redis.exceptions import RedisError

from mashang.doctor.diagnosis import Diagnosis

PATIENCE = 5  # seconds


async def check() -> AsyncIterator[Diagnosis]:
    if not settings.REDIS_URL:
        yield Diagnosis("off", "REDIS_URL is not set. One process needs none; several do.")
        return
    try:
        took = await _round_trip()
    except (RedisError, OSError, ValueError) as error:
        reason = str(error).rstrip(".") or f"no answer in {PATIENCE} s"
        if password := _password():
            reason = reason.replace(password, "[password]")
        yield Diagnosis(
            "broken",
            f"No message gets through REDIS_URL: {reason}.",
            "Start Redis, or correct the address: redis://:PASSWORD@HOST:6379/0.",
        )
    else:
        yield Diagnosis("ok", f"A message went through Redis and back in {took} ms.")


async def _round_trip() -> int:
    """As a live update goes. A ping would also pass on a replica or a full server."""
    layer, began = get_channel_layer(), time.monotonic()
    try:
        async with asyncio.timeout(PATIENCE):
            channel = await layer.new_channel()
            await layer.send(channel, {"type": "doctor"})
            await layer.receive(channel)
        return round((time.monotonic() - began) * 1000)
    finally:
        if close := getattr(layer, "close_pools", None):
            await close()


def _password() -> str | None:
    try:
        password: str | None = urlsplit(settings.REDIS_URL).password
    except ValueError:
        return None
    return password
