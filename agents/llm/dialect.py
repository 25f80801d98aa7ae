"""Which optional parameters a server takes. We start by sending them all and learn from its refusals."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit

from agents.llm.chat import Message, ToolSchema

MAX_TOKENS = 8192  # a grade needs about 1,500, and a model's thinking counts against the cap too
CAPS = ("max_tokens", "max_completion_tokens")
EFFORTS = ("none", "minimal", "low", "medium", "high")

# Many models think before they speak unless told not to, and a candidate would wait for it.
_NO_THINKING: dict[str, dict[str, Any]] = {
    "deepseek.com": {"thinking": {"type": "disabled"}},
    "moonshot.cn": {"thinking": {"type": "disabled"}},
    "moonshot.ai": {"thinking": {"type": "disabled"}},
    "bigmodel.cn": {"thinking": {"type": "disabled"}},
    "z.ai": {"thinking": {"type": "disabled"}},
    "aliyuncs.com": {"enable_thinking": False},
    "anthropic.com": {},
    "googleapis.com": {"reasoning_effort": "none"},
    "openai.com": {"reasoning_effort": "none"},
    "openrouter.ai": {"reasoning": {"effort": "none"}},
}
# Ollama and most gateways read the first; vLLM and llama.cpp read the second.
_NO_THINKING_ELSEWHERE = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
_EFFORT_OPTIONS = ("reasoning_effort", "reasoning")
_THINKING_OPTIONS = (*_EFFORT_OPTIONS, "thinking", "enable_thinking", "chat_template_kwargs")


@dataclass(frozen=True)
class Dialect:
    options: Mapping[str, Any] = field(default_factory=dict)
    tools: bool = True
    thinks_beside_tools: bool = True  # some models take tools only with an effort of `none`

    @classmethod
    def first_guess(cls, base_url: str, overrides: Mapping[str, Any]) -> "Dialect":
        """An override of null removes a parameter. A cap or a thinking switch replaces ours by any name."""
        host = f".{urlsplit(base_url).hostname}"
        given = {name for name, value in overrides.items() if value is not None}
        listed = (extra for domain, extra in _NO_THINKING.items() if host.endswith(f".{domain}"))
        options = {
            "temperature": 0.3,
            "top_p": 0.9,
            "stream_options": {"include_usage": True},
            **({} if given.intersection(CAPS) else {"max_tokens": MAX_TOKENS}),
            **({} if given.intersection(_THINKING_OPTIONS) else next(listed, _NO_THINKING_ELSEWHERE)),
            **overrides,
        }
        return cls({name: value for name, value in options.items() if value is not None})

    @property
    def effort(self) -> str | None:
        """How hard the model is asked to think, if it is told at all."""
        nested = self.options.get("reasoning")
        effort = nested.get("effort") if isinstance(nested, dict) else self.options.get("reasoning_effort")
        return effort if isinstance(effort, str) else None

    def body(self, messages: Sequence[Message], tools: Sequence[ToolSchema]) -> dict[str, Any]:
        # No tool_choice: `auto` is the default and the only value that every server takes.
        body = {"messages": [_wire(message) for message in messages], **self.options}
        if tools and self.tools:
            body["tools"] = [{"type": "function", "function": tool.model_dump()} for tool in tools]
            if not self.thinks_beside_tools:
                body["reasoning_effort"] = "none"
        return body

    def mended(self, complaint: str, sent_tools: bool) -> Iterator["Dialect"]:
        """What to try after a refusal that names its cause, the least loss first."""
        words = set(re.findall(r"\w+", complaint.lower()))
        about_tools = sent_tools and self.tools and bool(re.search("tool|function", complaint, re.I))
        if "max_completion_tokens" in words and "max_tokens" in self.options:
            yield self._without(CAPS)._with(max_completion_tokens=self.options["max_tokens"])
        if named := words.intersection(self.options).difference(_EFFORT_OPTIONS):
            yield self._without(named)
        if about_tools and "reasoning_effort" in words and self.effort != "none":
            yield replace(self, thinks_beside_tools=False)
        elif not about_tools and re.search("reasoning|think", complaint, re.I):
            yield from self._thinking_more(words)
        if about_tools:
            yield replace(self, tools=False)
        if named := words.intersection(self.options):
            yield self._without(named)

    def uncapped(self) -> "Dialect":
        """For a server whose context has no room for the cap, and so is the tighter bound."""
        return self._without(CAPS)

    def plainer(self, sent_tools: bool) -> Iterator["Dialect"]:
        """For a refusal that names nothing. The cap goes last, since it bounds the bill."""
        yield self._without(set(self.options).difference(CAPS, _THINKING_OPTIONS))
        yield self._without(["chat_template_kwargs"])
        yield self._without(set(self.options).difference(CAPS))
        if sent_tools:
            yield replace(self, tools=False)
        if self.uncapped() != self:
            yield replace(self.uncapped(), tools=True)  # it may never have been the tools

    def _thinking_more(self, words: Collection[str]) -> Iterator["Dialect"]:
        """Left unsaid, the effort would be the model's own, which is far more than the least it takes."""
        if self.effort not in EFFORTS:
            return
        higher = EFFORTS[EFFORTS.index(self.effort) + 1 :]
        offered = [effort for effort in higher if effort in words]
        for effort in (offered or [effort for effort in higher if effort == "low"])[:1]:
            if "reasoning" in self.options:
                yield self._with(reasoning={"effort": effort})
            else:
                yield self._with(reasoning_effort=effort)

    def _with(self, **options: Any) -> "Dialect":
        return replace(self, options={**self.options, **options})

    def _without(self, names: Collection[str]) -> "Dialect":
        return replace(self, options={name: kept for name, kept in self.options.items() if name not in names})


def _wire(message: Message) -> dict[str, Any]:
    wire: dict[str, Any] = {"role": message.role, "content": message.content}
    if message.role == "tool":
        wire["tool_call_id"] = message.tool_call_id
    if message.tool_calls:
        wire["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": call.arguments or "{}"},
            }
            | ({"extra_content": call.extra_content} if call.extra_content else {})
            for call in message.tool_calls
        ]
        if message.reasoning is not None:
            wire["reasoning_content"] = message.reasoning
        if message.reasoning_details:
            wire["reasoning_details"] = message.reasoning_details
    return wire
