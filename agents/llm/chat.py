"""What passes between us and a chat model, whoever serves it."""

from collections.abc import AsyncGenerator, Sequence
from typing import Any, Literal, Protocol

from pydantic import BaseModel

Fault = Literal[
    "bad_key",
    "no_quota",
    "no_such_model",
    "wrong_address",
    "rate_limited",
    "refused",
    "server_error",
    "unreachable",
    "cut_short",
    "too_long",
    "too_slow",
    "over_budget",
    "endless_tools",
    "unreadable",
]
# Only the operator can mend these.
FATAL: tuple[Fault, ...] = ("bad_key", "no_quota", "no_such_model", "wrong_address")
PASSING: tuple[Fault, ...] = ("rate_limited", "server_error", "unreachable", "cut_short")  # worth another try
THINKING = ""  # in a stream: there is no text yet, because the model is thinking


class ModelError(Exception):
    def __init__(self, fault: Fault, detail: str = "") -> None:
        super().__init__(f"{fault}: {detail}" if detail else fault)
        self.fault, self.detail = fault, detail
        self.retry_after: float | None = None  # seconds, if the server said


class ToolCall(BaseModel):
    id: str = ""
    name: str = ""
    arguments: str = ""
    extra_content: Any = None  # Gemini's signature, which it wants back


class Message(BaseModel):
    role: Literal["system", "user", "assistant", "tool"]
    content: str = ""
    tool_calls: list[ToolCall] = []
    tool_call_id: str = ""
    reasoning: str | None = None  # DeepSeek and Moonshot want it back with a tool call, even when empty
    reasoning_details: list[dict[str, Any]] = []  # OpenRouter's signed form of it, wanted back likewise


class ToolSchema(BaseModel):
    name: str
    description: str
    parameters: dict[str, Any]


class Completion(BaseModel):
    message: Message
    prompt_tokens: int | None = None  # servers may not say
    completion_tokens: int | None = None


class ChatModel(Protocol):
    name: str

    def stream(
        self, messages: Sequence[Message], tools: Sequence[ToolSchema] = ()
    ) -> AsyncGenerator[str | Completion]:
        """The text as it arrives, or THINKING, then the whole completion. Raises ModelError."""


def estimate_tokens(text: str) -> int:
    """On the high side: 3.5 ASCII characters a token, and 1.3 tokens a Chinese character."""
    ascii_characters = len(text.encode("ascii", "ignore"))
    return round(ascii_characters / 3.5 + (len(text) - ascii_characters) * 1.3)


def size_of(messages: Sequence[Message], tools: Sequence[ToolSchema] = ()) -> int:
    parts: list[BaseModel] = [*tools, *(call for message in messages for call in message.tool_calls)]
    texts = [message.content + (message.reasoning or "") for message in messages]
    return estimate_tokens("".join([*texts, *(part.model_dump_json() for part in parts)]))
