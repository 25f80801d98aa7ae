"""The socket: a view of the interview's events. It holds no state but the last number it sent."""

import asyncio
import json
import logging
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import InterfaceError, OperationalError
from django.http import Http404
from django.utils import translation
from django.utils.translation import gettext as _
from redis.exceptions import RedisError

from interviews import selectors
from interviews.actions.answer import request_stop, submit_answer
from interviews.actions.finish import check_clock, welcome_back
from interviews.api.serializers import AfterSerializer, AnswerSerializer, validated
from interviews.errors import Refused
from interviews.models import Interview
from interviews.runtime import notify
from interviews.runtime.threads import query
from interviews.sockets.authentication import user_of
from interviews.sockets.catch_up import Watched, needing_a_nudge, watch

logger = logging.getLogger(__name__)

NOT_ALLOWED = 4403  # close code
OUTAGE = (OperationalError, InterfaceError)


class InterviewConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    checking: asyncio.Task[None] | None = None

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels would first visit its one database thread, which holds no connection of ours."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        try:
            asked = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
            after = validated(AfterSerializer, asked)["after"]
            interview = await query(self._interview)
            await query(welcome_back, interview)
        except (Http404, Refused):
            await self.close(NOT_ALLOWED)
            return
        self.interview_id = interview.pk
        self.view = Watched(interview.pk, self.scope, after)
        self.language = "zh-hans" if interview.language == "zh" else "en"
        self.sending = asyncio.Lock()
        await self._join()  # before reading, so that nothing falls between the replay and the live events
        await self.accept()
        await self.wake()
        watch.add(self.view)
        self.checking = asyncio.create_task(self._check_when_nudged())

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:  # also after an error, which skips `disconnect`
            if self.checking:
                self.checking.cancel()
                watch.discard(self.view)

    async def disconnect(self, code: int) -> None:
        if self.checking:
            self.checking.cancel()
            with suppress(RedisError, OSError):
                await self.channel_layer.group_discard(notify.room(self.interview_id), self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            # Joining again, since a restarted Redis has forgotten the group.
            error, _joined = await asyncio.gather(query(self._handle, text_data), self._join())
        except Http404:
            await self.close(NOT_ALLOWED)
            return
        if error:
            await self._send(error)

    async def wake(self, message: dict[str, Any] | None = None) -> None:
        async with self.sending:
            with suppress(*OUTAGE):  # the watch will find it behind
                for event in await query(self._news):
                    await self._send(event)
                    self.view.seq = event["seq"]

    async def delta(self, message: dict[str, Any]) -> None:
        if message["after"] > self.view.seq:
            await self.wake()
        if message["after"] == self.view.seq:  # otherwise the reply it previews has been sent already
            await self._send({key: message[key] for key in ("type", "text", "attempt", "offset")})

    def _news(self) -> list[dict[str, Any]]:
        """In a thread, since colouring code would hold up every other socket."""
        return [event.as_json() for event in selectors.events_after(self.interview_id, self.view.seq)]

    def _interview(self) -> Interview:
        user = user_of(self.scope)
        if user is None:
            raise Http404
        return selectors.interview_for(user, self.scope["url_route"]["kwargs"]["interview_id"])

    def _handle(self, text: str | None) -> dict[str, Any] | None:
        """Returns the error frame, if the frame is refused."""
        frame: dict[str, Any] = {}
        with translation.override(self.language):
            try:
                frame = _parse(text)
                if needing_a_nudge([self.view]):  # otherwise all that its last check rested on still holds
                    self._interview()
                if frame["type"] == "stop":
                    request_stop(self.interview_id)
                else:
                    answer = validated(AnswerSerializer, frame)
                    submit_answer(
                        self.interview_id,
                        answer["id"],
                        answer["text"],
                        answer["intent"],
                        cut_in=answer["cut_in"],
                        after=answer["after"],
                    )
            except Refused as refusal:
                code, message = refusal.code, refusal.message
            except OUTAGE:
                logger.exception("A frame for interview %s could not be stored", self.interview_id)
                code, message = "unavailable", _("The server could not store that. Try again in a moment.")
            else:
                return None
        echo = {"id": frame["id"]} if isinstance(frame.get("id"), str) else {}
        return {"type": "error", "code": code, "message": message, **echo}

    async def _check_when_nudged(self) -> None:
        while True:
            await self.view.nudged.wait()
            self.view.nudged.clear()
            access = self.view.access
            try:
                with suppress(*OUTAGE):
                    await query(lambda: check_clock(self._interview()))
                    self.view.checked = access
            except Http404:
                await self.close(NOT_ALLOWED)
                return
            await self._join()
            await self.wake()

    async def _join(self) -> None:
        with suppress(RedisError, OSError):
            await self.channel_layer.group_add(notify.room(self.interview_id), self.channel_name)

    async def _send(self, frame: dict[str, Any]) -> None:
        await self.send(json.dumps(frame))


def _parse(text: str | None) -> dict[str, Any]:
    try:
        frame = json.loads(text or "")
    except (ValueError, RecursionError):
        raise Refused("bad_json", _("A frame must be a JSON object, sent as text.")) from None
    if not isinstance(frame, dict) or frame.get("type") not in ("answer", "stop"):
        raise Refused("bad_frame", _("A frame must be a JSON object whose type is “answer” or “stop”."))
    return frame
