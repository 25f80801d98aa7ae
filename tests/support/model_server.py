"""A scripted OpenAI-compatible server on loopback: the one thing, with the clock, that tests fake.

    with ModelServer(sensible) as model:
        Server(home, model.env)

A script takes a Request and returns text, or a Stream, a Refusal or a Page.
"""

import itertools
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

LONGEST_HANG_S = 120


@dataclass
class Request:
    body: dict
    headers: dict

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def briefing(self):
        return self.body["messages"][1]["content"]

    @property
    def observations(self):
        return [message["content"] for message in self.body["messages"] if message["role"] == "tool"]

    @property
    def is_turn(self):
        return bool(re.search(r"^Legal moves", self.briefing, re.M))

    def legal(self, assessment):
        lines = re.findall(r"^if ([a-z|]+): (.*)$", self.briefing, re.M)
        return next((moves for when, moves in lines if assessment in when.split("|")), lines[0][1]).split(
            ", "
        )


@dataclass
class Refusal:
    status: int
    message: str
    extra: dict = field(default_factory=dict)
    # So that a background call's further tries cost a test no time.
    headers: dict = field(default_factory=lambda: {"Retry-After": "0"})


@dataclass
class Page:
    """Any other response."""

    body: bytes
    content_type: str = "text/html"


@dataclass
class Stream:
    """Parts in order: text, a delta (dict), raw bytes, seconds to wait (float) or an Event to wait for."""

    parts: list
    finish: str | None = "stop"  # None: the stream just ends
    usage: dict | None = None


def header(assessment, move, **more):
    return json.dumps({"assessment": assessment, "move": move, "note": "scripted", **more}) + "\n"


def tool_call(name, arguments, call_id="call_1"):
    arguments = arguments if isinstance(arguments, str) else json.dumps(arguments)
    call = {"index": 0, "id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}
    return Stream([{"tool_calls": [call]}], finish="tool_calls")


_numbers = itertools.count(1)


def words_for(request, move):
    chinese, number = "Speak Simplified Chinese" in request.briefing, next(_numbers)
    if move in ("next", "comment", "clarify", "code", "listen", "debug", "reread"):
        return f"好，第 {number} 条我记下了。" if chinese else f"Noted, that is item {number}."
    if chinese:
        return f"我听到了你的思路。能结合第 {number} 个场景再展开一下吗？"
    return f"I follow your reasoning. Could you take that further for case {number}?"


def sensible(request, assessment="partial"):
    """A well-behaved model that takes the first legal move. It has nothing to say to any other agent."""
    if not request.is_turn:
        return Refusal(503, "This script only interviews.")
    move = request.legal(assessment)[0]
    return header(assessment, move) + words_for(request, move)


class ModelServer:
    def __init__(self, script=sensible):
        self.script = script
        self.requests = []
        self.models = ["scripted"]  # what it lists: names, a Refusal or a Page
        self.listings = []  # the headers of each request for that list
        self.closing = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.daemon_threads = True
        self._http.model = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        self.env = {
            "MASHANG_MODEL": "scripted",
            "OPENAI_BASE_URL": self.url,
            "OPENAI_API_KEY": "sk-test-secret",
        }

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    @property
    def turns(self):
        return [request for request in self.requests if request.is_turn]


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self):
        model = self.server.model
        request = Request(
            json.loads(self.rfile.read(int(self.headers["Content-Length"]))),
            {name.lower(): value for name, value in self.headers.items()},
        )
        model.requests.append(request)
        self._reply(model.script(request))

    def do_GET(self):
        model = self.server.model
        model.listings.append({name.lower(): value for name, value in self.headers.items()})
        reply = model.models if self.path == "/v1/models" else Refusal(404, "Not found.")
        if isinstance(reply, list):
            reply = Page(json.dumps({"data": [{"id": name} for name in reply]}).encode(), "application/json")
        self._reply(reply)

    def _reply(self, reply):
        try:
            if isinstance(reply, Page):
                self._start(200, reply.content_type)
                self.wfile.write(reply.body)
            elif isinstance(reply, Refusal):
                self._start(reply.status, "application/json", reply.headers)
                self.wfile.write(json.dumps({"error": {"message": reply.message, **reply.extra}}).encode())
            else:
                self._stream(reply if isinstance(reply, Stream) else Stream([reply]))
        except OSError:
            pass  # the client gave up, as it should

    def _stream(self, stream):
        self._start(200, "text/event-stream")
        for part in stream.parts:
            if isinstance(part, float):
                if self.server.model.closing.wait(part):
                    return
            elif isinstance(part, threading.Event):
                part.wait(LONGEST_HANG_S)
            elif isinstance(part, bytes):
                self.wfile.write(part)
            elif isinstance(part, dict):
                self._chunk([{"index": 0, "delta": part}])
            else:
                for start in range(0, len(part), 7):  # so that tags and sentences straddle chunks
                    self._chunk([{"index": 0, "delta": {"content": part[start : start + 7]}}])
        if stream.finish:
            self._chunk([{"index": 0, "delta": {}, "finish_reason": stream.finish}])
            if stream.usage:
                self._chunk([], usage=stream.usage)
            self.wfile.write(b"data: [DONE]\n\n")

    def _start(self, status, content_type, headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.send_header("Content-Type", content_type)
        self.end_headers()

    def _chunk(self, choices, **more):
        chunk = {
            "id": "1",
            "object": "chat.completion.chunk",
            "created": 0,
            "model": "scripted",
            "choices": choices,
        }
        self.wfile.write(f"data: {json.dumps(chunk | more)}\n\n".encode())

    def log_message(self, *arguments):
        pass
