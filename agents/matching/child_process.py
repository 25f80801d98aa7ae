"""The matcher in a process of its own.

A match is thousands of small array operations, and each lets go of the interpreter. Beside a server's other
threads, they all spend their time handing it over. The encoder needs no interpreter, so it stays behind, and
its readings go with each call. Long answers get a second process, which gives way to everything else.
"""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, Pipe
from queue import LifoQueue
from typing import Any

import numpy as np

from agents.encoder.protocol import Reading, Vectors
from agents.matching.match import Match
from agents.matching.matcher import Matcher, texts_to_encode
from agents.matching.prepared_rubric import statements
from agents.rubric import Rubric
from agents.text.cleaning import is_long

logger = logging.getLogger(__name__)

PIPES = 2 * (os.cpu_count() or 2) + 6  # calls at once: more than there are threads to make them
RESTART_AFTER = (
    60  # seconds from a process's start, so that one which cannot run is not started for each call
)
LONG_NICENESS = 10


class ChildMatcher(Matcher):
    """An ordinary matcher outside `running`, and while its process is lost."""

    _children: "dict[bool, _Child] | None" = None  # by whether it is the one for long answers
    _starting = threading.Lock()

    @contextmanager
    def running(self) -> Iterator[int]:
        """Yields the first process's id. Each ends when its pipes close, so none can outlive this one."""
        self._children = children = {False: _Child(niceness=0)}
        try:
            yield children[False].process.pid
        finally:
            with self._starting:
                self._children = None
            for child in children.values():
                child.stop()

    def warm(self, rubric: Rubric) -> None:
        texts = [text for text, _, _ in statements(rubric)]
        self.encoder.persist(texts)
        self._call("warm", texts, rubric)

    def match(self, rubric: Rubric, answer: str, probed: str | None = None) -> Match:
        texts = texts_to_encode(rubric, answer, probed)
        found: Match = self._call("match", texts, rubric, answer, probed, long=is_long(answer))
        return found

    def _call(self, method: str, texts: list[str], *arguments: object, long: bool = False) -> Any:
        if child := self._child(long):
            readings = dict(zip(texts, self.encoder.read(texts), strict=True))
            worked, result = child.call(method, readings, arguments)
            if worked:
                return result
        return getattr(super(), method)(*arguments)  # a bug shows again here, with its traceback

    def _child(self, long: bool) -> "_Child | None":
        with self._starting:
            if self._children is None:
                return None
            child = self._children.get(long)
            if child is None or (child.lost and time.time() - child.started_at > RESTART_AFTER):
                with suppress(OSError):  # no room for a process
                    child = self._children[long] = _Child(LONG_NICENESS * long)
            return child if child and not child.lost else None


class _Child:
    """The other process, as this one sees it."""

    def __init__(self, niceness: int) -> None:
        self.lost, self.started_at = False, time.time()
        ours, theirs = zip(*(Pipe() for _ in range(PIPES)), strict=True)
        numbers = [each.fileno() for each in theirs]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *map(str, [niceness, *numbers])],
            pass_fds=numbers,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.DEVNULL,
            process_group=0,  # Ctrl-C must leave it for the turns that are finishing
        )
        self._idle: LifoQueue[Connection[Any, Any]] = LifoQueue()
        for pipe, other_end in zip(ours, theirs, strict=True):
            other_end.close()
            self._idle.put(pipe)

    def call(
        self, method: str, readings: Mapping[str, Reading], arguments: Sequence[object]
    ) -> tuple[bool, Any]:
        """Whether it worked, and the result."""
        pipe = self._idle.get()
        try:
            pipe.send((method, readings, arguments))
            worked, result = pipe.recv()
        except Exception:  # the pipe is dead or out of step
            if not self.lost:
                logger.exception("The matcher's process is lost. Turns are slower until it starts again")
            self.stop()
            return False, None
        finally:
            self._idle.put(pipe)
        return worked, result

    def stop(self) -> None:
        self.lost = True
        self.process.kill()
        self.process.wait()


class _Server:
    """The other process. To its matcher, this is the encoder."""

    name, semantic = "given", True

    def __init__(self) -> None:
        self._matcher = Matcher(self)
        self._readings: Mapping[str, Reading] = {}
        self._turn = threading.Lock()  # two matches end sooner one after the other than interleaved

    def serve(self, pipe: "Connection[Any, Any]") -> None:
        with suppress(EOFError, OSError):
            while True:
                method, readings, arguments = pipe.recv()
                try:
                    with self._turn:
                        self._readings = readings
                        reply = True, getattr(self._matcher, method)(*arguments)
                except Exception:  # noqa: BLE001 - the caller tries it again, and so raises it
                    reply = False, None
                pipe.send(reply)

    def encode(self, texts: Sequence[str]) -> Vectors:
        return np.array([reading.vector for reading in self.read(texts)], dtype=np.float32)

    def read(self, texts: Sequence[str]) -> list[Reading]:
        return [self._readings[text] for text in texts]

    def persist(self, texts: Sequence[str]) -> None:
        """The parent has."""


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a supervisor may send it to every process
    os.nice(int(sys.argv[1]))
    server = _Server()
    for number in sys.argv[2:]:
        threading.Thread(target=server.serve, args=[Connection(int(number))]).start()
