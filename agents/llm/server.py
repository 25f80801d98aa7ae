"""A model on any OpenAI-compatible server."""

import re
from collections.abc import AsyncGenerator, Mapping, Sequence
from typing import Any

import httpx2
import openai
from openai.types.chat import ChatCompletionChunk

from agents.llm.chat import Completion, Fault, Message, ModelError, ToolSchema
from agents.llm.chunks import Assembler
from agents.llm.dialect import Dialect
from agents.llm.redaction import HIDDEN, Redactor
from agents.text.cleaning import clean

CONNECT_SECONDS = 5  # every other deadline is the caller's: the SDK's timeout is per read, so a drip beats it
_NO_CREDIT = re.compile(r"insufficient|balance|arrear|余额|欠费|资源包", re.I)

_OVERFLOWS = re.compile(r"context (?:length|size|window)|too many tokens|prompt is too long", re.I)


class ServedModel:
    def __init__(
        self, name: str, base_url: str = "", api_key: str = "", options: Mapping[str, Any] | None = None
    ):
        self.name = name
        self._api_key = api_key
        self._client = openai.AsyncOpenAI(
            base_url=base_url or "https://api.openai.com/v1",
            api_key=api_key or "none",  # local servers want none, but the SDK insists
            max_retries=0,  # the built-in interviewer is a better answer to a fault than a wait
            timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
        )
        self.dialect = Dialect.first_guess(str(self._client.base_url), options or {})

    async def stream(
        self, messages: Sequence[Message], tools: Sequence[ToolSchema] = ()
    ) -> AsyncGenerator[str | Completion]:
        assembler, redactor = Assembler(), Redactor(self._api_key)
        try:
            async with await self._open(messages, tools) as chunks:
                async for chunk in chunks:
                    if text := redactor.feed(assembler.add(chunk)):
                        yield text
        except openai.APIStatusError as error:
            raise ModelError(_fault(error), self._describe(error)) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            raise ModelError("unreachable", self._describe(error.__cause__ or error)) from None
        except openai.APIError as error:
            raise ModelError("cut_short", self._describe(error)) from None
        except (ValueError, RecursionError) as error:
            raise ModelError("unreadable", self._describe(error)) from None
        if text := redactor.rest():
            yield text
        try:
            completion = assembler.finish()
        except ModelError as error:  # it quotes the server's finish_reason
            raise ModelError(error.fault, self._describe(error.detail)) from None
        yield redactor.whole(completion)

    async def close(self) -> None:
        await self._client.close()

    async def _open(
        self, messages: Sequence[Message], tools: Sequence[ToolSchema]
    ) -> openai.AsyncStream[ChatCompletionChunk]:
        """Each retry sends less. What was dropped is remembered only once a request goes through."""
        dialect = first = self.dialect
        while True:
            body = dialect.body(messages, tools)
            try:
                chunks = await self._client.chat.completions.create(
                    model=self.name, messages=body.pop("messages"), stream=True, extra_body=body
                )
            except openai.APIStatusError as error:
                if _OVERFLOWS.search(error.message):
                    raise ModelError("too_long", self._describe(error)) from None
                # llama.cpp answers 500 when it was started without tool support.
                named = dialect.without_what_is_named(error.message, bool(tools))
                vague = dialect.plainer(bool(tools)) if _fault(error) == "refused" else None
                if _fault(error) not in ("refused", "server_error") or not (retry := named or vague):
                    raise
                dialect = retry
            else:
                if dialect is not first:
                    self.dialect = dialect
                return chunks

    def _describe(self, error: BaseException | str) -> str:
        """Servers echo a bad key in their complaint."""
        text = clean(str(error) or type(error).__name__)
        return (text.replace(self._api_key, HIDDEN) if self._api_key else text)[:300]


def _fault(error: openai.APIStatusError) -> Fault:
    status = error.status_code
    if status == 402 or (status in (400, 403, 429) and _NO_CREDIT.search(f"{error.message} {error.body}")):
        return "no_quota"
    if status in (401, 403) or (status == 400 and re.search(r"api.?key", error.message, re.I)):
        return "bad_key"  # Gemini says so with a 400
    faults: dict[int, Fault] = {404: "no_such_model", 408: "too_slow", 429: "rate_limited"}
    return faults.get(status, "server_error" if status >= 500 else "refused")
