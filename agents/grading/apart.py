"""The matcher in a process of its own.

A match is thousands of small array operations, and each lets go of the interpreter. Beside a server's other
threads, they all spend their time handing it over. The encoder needs no interpreter, so it stays behind and
is asked through the pipe.
"""

import logging
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, Pipe
from queue import LifoQueue
from typing import Any

from agents.encoder import Reading
from agents.encoder.protocol import Vectors
from agents.grading.match import Match
from agents.grading.matcher import Matcher
from agents.rubric import Rubric

logger = logging.getLogger(__name__)

PIPES = (os.cpu_count() or 2) + 8  # calls at once: more than there are threads to make them
LONG_ANSWER = 1500  # characters: from here a match would keep others waiting, so it shares the interpreter


class MatcherApart(Matcher):
    """An ordinary matcher outside `running`, and again if its process is lost."""

    _idle: "LifoQueue[Connection[Any, Any]] | None" = None

    @contextmanager
    def running(self) -> Iterator[int]:
        """Yields the process's id. It ends when its pipes close, so it cannot outlive this one."""
        ours, theirs = zip(*(Pipe() for _ in range(PIPES)), strict=True)
        numbers = [each.fileno() for each in theirs]
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(int(self.encoder.semantic)), *map(str, numbers)],
            pass_fds=numbers,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl-C must leave it for the turns that are finishing
        )
        self._idle = LifoQueue()
        for pipe, other_end in zip(ours, theirs, strict=True):
            other_end.close()
            self._idle.put(pipe)
        try:
            yield process.pid
        finally:
            self._idle = None
            process.kill()
            process.wait()

    def warm(self, rubric: Rubric) -> None:
        self._call("warm", rubric)

    def match(self, rubric: Rubric, answer: str, probed: str | None = None) -> Match:
        found: Match = self._call("match", rubric, answer, probed)
        return found

    def _call(self, method: str, *arguments: object) -> Any:
        if idle := self._idle:
            pipe = idle.get()
            try:
                pipe.send((method, arguments))
                kind, value = pipe.recv()
                while kind not in ("result", "failed"):
                    pipe.send(getattr(self.encoder, kind)(value))
                    kind, value = pipe.recv()
                if kind == "result":
                    return value
            except Exception:  # the pipe is dead or out of step
                if self._idle:
                    logger.exception("The matcher's process is lost. Turns are slower until a restart")
                self._idle = None
                pipe.close()
            finally:
                idle.put(pipe)
        return getattr(super(), method)(*arguments)  # a bug shows again here, with its traceback


class _Server:
    """The other process. To its matcher, this is the encoder."""

    name = "apart"

    def __init__(self, semantic: bool) -> None:
        self.semantic = semantic
        self._matcher, self._thread = Matcher(self), threading.local()
        self._turn = threading.Lock()  # two matches end sooner one after the other than interleaved

    def serve(self, pipe: "Connection[Any, Any]") -> None:
        self._thread.pipe = pipe
        with suppress(EOFError, OSError):
            while True:
                method, arguments = pipe.recv()
                long = method == "match" and len(arguments[1]) > LONG_ANSWER
                self._thread.turn = threading.Lock() if long else self._turn
                try:
                    with self._thread.turn:
                        reply = "result", getattr(self._matcher, method)(*arguments)
                except Exception:  # noqa: BLE001 - the caller tries it again, and so raises it
                    reply = "failed", None
                pipe.send(reply)

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors: Vectors = self._ask("encode", texts)
        return vectors

    def read(self, texts: Sequence[str]) -> list[Reading]:
        return self._ask("read", texts) if texts else []

    def shelve(self, texts: Sequence[str]) -> None:
        self._ask("shelve", texts)

    def _ask(self, method: str, texts: Sequence[str]) -> Any:
        self._thread.turn.release()
        try:
            self._thread.pipe.send((method, texts))
            return self._thread.pipe.recv()
        finally:
            self._thread.turn.acquire()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a supervisor may send it to every process
    server = _Server(semantic=sys.argv[1] == "1")
    for number in sys.argv[2:]:
        threading.Thread(target=server.serve, args=[Connection(int(number))]).start()
