"""One candidate, on the same socket and with the same cookie as the room's page."""

import asyncio
import json
import random
import time
import uuid
from dataclasses import dataclass
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.answers import LEVELS, TRACKS, answer
from benchmarks.load.site import PATIENCE_S, Account, Site


class Fault(Exception):
    """The server did something that a candidate would notice."""


@dataclass(frozen=True)
class Reply:
    """Milliseconds from sending the answer."""

    first: float  # to the first words, which from the built-in interviewer may be a mere lead-in
    whole: float  # to the stored `interviewer` event, with its probe or next question


class Sitter:
    socket: ClientConnection

    def __init__(self, site: Site, account: Account, seed: int) -> None:
        self.site, self.account, self.chance = site, account, random.Random(seed)
        self.language = ("en", "zh")[seed % 2]
        self.sent: list[str] = []  # the texts, in order
        self.asked: dict[str, str] = {}
        self.seq, self.finished = 0, False

    async def enter(self, questions: int = 30) -> None:
        """Start an interview and get as far as its first question."""
        choices = {"track": self.chance.choice(TRACKS), "level": self.chance.choice(LEVELS)}
        started = await self.site.http.post(
            "/api/v1/interviews/",
            json={**choices, "language": self.language, "questions": questions, "minutes": 180},
            headers={"Authorization": f"Bearer {self.account.token}"},
        )
        self.id = started.raise_for_status().json()["id"]
        self.socket = await connect(
            f"{self.site.server.ws_url}/ws/interviews/{self.id}/",
            additional_headers={"Cookie": self.account.cookie, "Origin": self.site.server.url},
            proxy=None,
            open_timeout=PATIENCE_S,
            ping_interval=None,  # a browser sends none
        )
        await self.until("waiting")
        await self.say()

    async def say(self, text: str = "") -> Reply:
        self.sent.append(text or answer(self.chance, self.language, self.asked))
        began = time.perf_counter()
        await self.socket.send(json.dumps({"type": "answer", "id": uuid.uuid4().hex, "text": self.sent[-1]}))
        seen = await self.until("waiting", "finished")
        if not {"answer", "interviewer"} <= seen.keys():
            raise Fault(f"An answer got only {sorted(seen)}.")
        first = min(seen.get("delta", seen["interviewer"]), seen["interviewer"])
        return Reply(1000 * (first - began), 1000 * (seen["interviewer"] - began))

    async def finish(self, questions: int) -> float:
        """Sit a whole interview. Returns the milliseconds from the last answer to `report_ready`."""
        await self.enter(questions)
        while not self.finished:
            began = time.perf_counter()
            none = {"en": "No, thank you.", "zh": "没有了，谢谢。"}[self.language]
            await self.say("" if "question" in self.asked else none)
        ready = (await self.until("report_ready"))["report_ready"]
        await self.socket.close()
        return 1000 * (ready - began)

    async def until(self, *types: str) -> dict[str, float]:
        """When each type of frame first came, up to one of these."""
        seen: dict[str, float] = {}
        async with asyncio.timeout(PATIENCE_S):
            while seen.keys().isdisjoint(types):
                frame = json.loads(await self.socket.recv())
                seen.setdefault(frame["type"], time.perf_counter())
                self._read(frame)
        return seen

    def _read(self, frame: dict[str, Any]) -> None:
        if frame["type"] == "error":
            raise Fault(frame["message"])
        if "seq" in frame:
            self.seq += 1
            if frame["seq"] != self.seq:
                raise Fault(f"Event {frame['seq']} came in place of {self.seq}.")
        if frame["type"] == "interviewer":
            self.asked = frame
        self.finished |= frame["type"] == "finished"
