"""A candidate who sits one interview after another, as a careful client would, and writes down all it saw."""

import json
import random
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from tests.support.candidates import Candidate
from tests.support.tasks import APPROACH, COST, RIGHT

Event = dict[str, Any]

GIVE_UP_S = 180  # well past the target, so that a miss is measured
RECONNECT_S = 0.3
TIMEOUT_S = 15


@dataclass
class Record:
    """Of one interview."""

    id: str
    token: str
    seen: list[Event] = field(default_factory=list)  # on its sockets, in the order of arrival
    acknowledged: dict[str, str] = field(default_factory=dict)  # the text of each answer, by id
    runs: set[str] = field(default_factory=set)  # acknowledged
    waits: list[float] = field(
        default_factory=list
    )  # seconds from wanting to speak to having the floor again
    report_wait: float | None = None


class Client(threading.Thread):
    def __init__(self, ports: list[int], token: str, seed: str, think_s: float) -> None:
        super().__init__(daemon=True)
        self.records: list[Record] = []
        self.problems: list[str] = []
        self.closing = threading.Event()  # sit this interview to its end without pausing, and no other
        self._ports, self._token, self._think_s = ports, token, think_s
        # Apart, so that how often it had to reconnect does not change what it says.
        self._random, self._balancer = random.Random(seed), random.Random(seed)
        self._headers = {"Authorization": f"Bearer {token}"}
        self._http = httpx.Client(headers=self._headers, trust_env=False, timeout=TIMEOUT_S)
        self._socket: ClientConnection | None = None
        self._spoke_at = 0  # how many events it had seen when it last spoke

    def drop_socket(self) -> bool:
        """With no closing handshake. False if none was open."""
        with suppress(OSError):
            if connection := self._socket:
                connection.socket.shutdown(socket.SHUT_RDWR)
                return True
        return False

    def run(self) -> None:
        try:
            while not self.closing.is_set():
                self._sit()
        except Exception as error:  # noqa: BLE001 - whatever stops a candidate is a finding
            self.problems.append(f"{self.records[-1].id if self.records else 'No interview'}: {error!r}")
        finally:
            self._hang_up()
            self._http.close()

    def _sit(self) -> None:
        language, coding = self._random.choice(["en", "zh"]), self._random.random() < 0.5
        candidate = Candidate(self._random.choice(["strong", "partial", "wrong"]), language)
        choices = {"track": "backend", "level": "mid", "language": language, "questions": 1, "coding": coding}
        self._since = time.monotonic()
        self._record = record = Record(self._post("", choices)["id"], self._token)
        self.records.append(record)
        while True:
            self._listen(lambda: self._has_floor() or self._saw("finished"))
            record.waits.append(time.monotonic() - self._since)
            if self._saw("finished"):
                break
            self.closing.wait(self._random.uniform(0, 2 * self._think_s))
            self._since, self._spoke_at = time.monotonic(), len(record.seen)
            self._speak(candidate)
        self._since, self._spoke_at = time.monotonic(), 0
        self._listen(lambda: self._saw("report_ready"))
        record.report_wait = time.monotonic() - self._since
        self._hang_up()

    def _has_floor(self) -> bool:
        return any(event["type"] == "waiting" for event in self._record.seen[self._spoke_at :])

    def _saw(self, kind: str, **fields: str) -> bool:
        return any(event.items() >= {"type": kind, **fields}.items() for event in self._record.seen)

    def _speak(self, candidate: Candidate) -> None:
        record = self._record
        key, phase = f"after-{len(record.seen)}", record.seen[-1].get("phase")
        if phase == "writing":
            code = {"id": key, "language": "python", "code": RIGHT, "submit": bool(record.runs)}
            self._post(f"{record.id}/runs/", code)
            record.runs.add(key)
            return
        text = {"approach": APPROACH, "review": COST}[phase] if phase else candidate.reply(record.seen)
        answer = {"id": key, "text": text}
        if self._random.random() < 0.5:
            self._post(f"{record.id}/answers/", answer)
        else:
            self._listen(lambda: self._saw("answer", id=key), {"type": "answer", **answer})
        record.acknowledged[key] = text  # and so never sent again

    def _post(self, path: str, body: Event) -> Any:
        while True:
            url = f"http://127.0.0.1:{self._balancer.choice(self._ports)}/api/v1/interviews/{path}"
            with suppress(httpx.TransportError):
                response = self._http.post(url, json=body)
                if response.status_code != 503:
                    return response.raise_for_status().json() if response.content else None
            self._pause()

    def _listen(self, done: Callable[[], bool], frame: Event | None = None) -> None:
        """Sends the frame, and again after each failure, until `done`."""
        while not done():
            try:
                connection = self._socket = self._socket or self._connect()
                if frame:
                    connection.send(json.dumps(frame))
                while not done() and self._receive(connection):
                    pass
            except (OSError, WebSocketException):
                self._hang_up()
            if not done():
                self._pause()

    def _receive(self, connection: ClientConnection) -> bool:
        """False if the server could not store the frame."""
        message = json.loads(connection.recv(max(0, self._since + GIVE_UP_S - time.monotonic())))
        if "seq" in message:
            self._record.seen.append(message)
        if message["type"] == "error" and message["code"] != "unavailable":
            raise RuntimeError(f"A frame was refused: {message}")
        return bool(message["type"] != "error")

    def _connect(self) -> ClientConnection:
        record, port = self._record, self._balancer.choice(self._ports)
        after = record.seen[-1]["seq"] if record.seen else 0
        url = f"ws://127.0.0.1:{port}/ws/interviews/{record.id}/?after={after}"
        opening = connect(url, additional_headers=self._headers, proxy=None, open_timeout=TIMEOUT_S)
        return opening.__enter__()

    def _hang_up(self) -> None:
        connection, self._socket = self._socket, None
        if connection:
            connection.close()

    def _pause(self) -> None:
        if time.monotonic() > self._since + GIVE_UP_S:
            raise RuntimeError(f"No progress in {GIVE_UP_S} s.")
        time.sleep(RECONNECT_S)
