"""Put a streamed completion back together, whatever a server leaves out."""

import json
from typing import Any

from pydantic import BaseModel, ValidationError

from agents.llm.chat import Completion, Message, ModelError, ToolCall
from agents.text.cleaning import clean, clean_json

# In characters, for a server that ignores max_tokens.
LONGEST = {"output": 24_000, "thinking": 400_000}
_FINISHED = ("stop", "tool_calls", "function_call")


# The SDK does not validate what it is sent, so these do.
class _Function(BaseModel):
    name: str | None = None
    arguments: str | dict[str, Any] | None = None


class _Call(BaseModel):
    index: int | None = None
    id: str | None = None
    function: _Function | None = None
    extra_content: Any = None


class _Delta(BaseModel):
    content: str | None = None
    reasoning_content: str | None = None
    reasoning: str | None = None
    reasoning_details: list[dict[str, Any]] | None = None
    tool_calls: list[_Call] | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    finish_reason: str | None = None


class _Spent(BaseModel):
    reasoning_tokens: int | None = None


class _Usage(BaseModel):
    completion_tokens_details: _Spent | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None


class Assembler:
    def __init__(self) -> None:
        self._message = Message(role="assistant")
        self._by_index: dict[int, ToolCall] = {}
        self._usage = _Usage()
        self._finish_reason: str | None = None
        self._sizes = dict.fromkeys(LONGEST, 0)
        self.begun = False
        self.thinking = False  # in the latest chunk

    @property
    def billed_for_thinking(self) -> bool:
        spent = self._usage.completion_tokens_details
        return bool(spent and spent.reasoning_tokens)

    def add(self, raw: object) -> str:
        """Returns the chunk's visible text."""
        try:
            chunk = _Chunk.model_validate(raw, from_attributes=True)
        except ValidationError:  # its text quotes the chunk, which may echo the key
            raise ModelError("unreadable", "the server sent a chunk that is no chat completion") from None
        self.begun = True
        self._usage = chunk.usage or self._usage
        choice = chunk.choices[0] if chunk.choices else _Choice()
        self._finish_reason = choice.finish_reason or self._finish_reason
        delta = choice.delta or _Delta()
        thought = delta.reasoning if delta.reasoning_content is None else delta.reasoning_content
        if thought is not None:
            self._message.reasoning = (self._message.reasoning or "") + self._counted(thought, "thinking")
        for detail in delta.reasoning_details or ():
            self._merge_reasoning(detail)
        for call in delta.tool_calls or ():
            self._merge(call)
        said = self._message.content
        in_tags = said[:20].lstrip().startswith("<think>") and "</think>" not in said
        self.thinking = bool(thought or delta.reasoning_details or in_tags)
        text = self._counted(delta.content or "", "thinking" if in_tags else "output")
        self._message.content += text
        return text

    def finish(self) -> Completion:
        if self._finish_reason == "length":  # it would only happen again
            raise ModelError("too_long", "the reply reached max_tokens or the end of the context")
        if self._finish_reason not in _FINISHED:
            raise ModelError("cut_short", f"finish_reason was {self._finish_reason}")
        for number, call in enumerate(self._message.tool_calls):
            call.id = call.id or f"call_{number}"
        counts = self._usage.model_dump(include={"prompt_tokens", "completion_tokens"})
        return Completion(message=self._message, **counts)

    def _merge_reasoning(self, part: dict[str, Any]) -> None:
        """A block's text comes in pieces, and its signature with the last."""
        self._counted("".join(str(value) for value in part.values() if value), "thinking")
        part, blocks = clean_json(part), self._message.reasoning_details
        words = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(str(part.get("type")))
        if words and blocks and all(blocks[-1].get(name) == part.get(name) for name in ("type", "index")):
            joined = f"{blocks[-1].get(words) or ''}{part.get(words) or ''}"
            blocks[-1] |= {name: value for name, value in part.items() if value} | {words: joined}
        else:
            blocks.append(part)

    def _merge(self, part: _Call) -> None:
        """By id, then by index, then into the latest call. An empty field never overwrites."""
        calls = self._message.tool_calls
        if part.id:
            call = next((each for each in calls if each.id == part.id), None)
        elif part.index is not None:
            call = self._by_index.get(part.index)
        else:
            call = calls[-1] if calls and not (part.function and part.function.name) else None
        if call is None:
            call = ToolCall(id=self._counted(part.id or ""))
            calls.append(call)
        if part.index is not None:
            self._by_index[part.index] = call
        call.extra_content = part.extra_content or call.extra_content
        if function := part.function:
            call.name = call.name or self._counted(function.name or "")
            arguments = function.arguments
            call.arguments += self._counted(
                json.dumps(arguments) if isinstance(arguments, dict) else arguments or ""
            )

    def _counted(self, text: str, kind: str = "output") -> str:
        self._sizes[kind] += len(text)
        if self._sizes[kind] > LONGEST[kind]:
            raise ModelError("too_long", f"more than {LONGEST[kind]} characters of {kind}")
        return clean(text)
