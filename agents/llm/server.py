"""A model on any OpenAI-compatible server."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Mapping, Sequence
from typing import Any

import httpx2
import openai
from openai.types.chat import ChatCompletionChunk

from agents.llm.address import OPENAI, is_local, shown
from agents.llm.chat import THINKING, Completion, Fault, Message, ModelError, ToolSchema
from agents.llm.chunks import Assembler
from agents.llm.dialect import Dialect
from agents.llm.faults import fault_of, retry_after
from agents.llm.redaction import Redactor, described

CONNECT_SECONDS = 5  # every other deadline is the caller's: the SDK's timeout is per read, so a drip beats it
# Of one response. The SDK holds an error's body, or a line of a stream, whole however long it is.
MOST_BYTES = {"error": 2**20, "reply": 32 * 2**20}


class ServedModel:
    def __init__(
        self, name: str, base_url: str = "", api_key: str = "", options: Mapping[str, Any] | None = None
    ):
        self.name = name
        self._api_key, self._address = api_key, shown(base_url)
        self._client = openai.AsyncOpenAI(
            base_url=base_url or OPENAI,
            api_key=api_key or "none",  # local servers want none, but the SDK insists
            max_retries=0,  # whether to wait is the caller's choice
            timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
            # It follows redirects, and leaves the key out of one that goes to another host or port.
            http_client=openai.DefaultAsyncHttpxClient(
                trust_env=not is_local(base_url), event_hooks={"response": [_bound]}
            ),
        )
        self.dialect = Dialect.first_guess(str(self._client.base_url), options or {})
        self._thinks_unseen = False  # its last reply was billed for thinking

    async def stream(
        self, messages: Sequence[Message], tools: Sequence[ToolSchema] = ()
    ) -> AsyncGenerator[str | Completion]:
        assembler, redactor = Assembler(), Redactor(self._api_key)
        try:
            if self._thinks():
                yield THINKING
            async with await self._open(messages, tools) as chunks:
                if self._thinks():  # which a refusal may just have taught
                    yield THINKING
                async for chunk in chunks:
                    text = redactor.feed(assembler.add(chunk))
                    if assembler.thinking:
                        yield THINKING
                    if text:
                        yield text
            kind = chunks.response.headers.get("content-type", "nothing")
            if not assembler.begun and "event-stream" not in kind:
                raise ModelError("wrong_address", f"it answered with {kind}, and not with a chat stream")
            completion = assembler.finish()
        except ModelError as error:  # it may quote the server
            raise self._error(error.fault, error.detail) from None
        except openai.APIStatusError as error:
            raise self._refusal(error) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            if isinstance(cause := error.__cause__, ModelError):
                raise self._error(cause.fault, cause.detail) from None
            raise self._error("unreachable", cause or error) from None
        except openai.APIError as error:
            raise self._error("cut_short", error) from None
        except (ValueError, RecursionError) as error:
            raise self._error("unreadable", error) from None
        self._thinks_unseen = assembler.billed_for_thinking
        if text := redactor.rest():
            yield text
        yield redactor.whole(completion)

    async def close(self) -> None:
        await self._client.close()

    def _thinks(self) -> bool:
        return self._thinks_unseen or self.dialect.effort not in (None, "none")

    async def _open(
        self, messages: Sequence[Message], tools: Sequence[ToolSchema]
    ) -> openai.AsyncStream[ChatCompletionChunk]:
        """Each retry is in a new dialect, which is remembered only once a request goes through."""
        tried = [self.dialect]
        while True:
            body = tried[-1].body(messages, tools)
            try:
                chunks = await self._client.chat.completions.create(
                    model=self.name, messages=body.pop("messages"), stream=True, extra_body=body
                )
            except openai.APIStatusError as error:
                untried = (each for each in _remedies(tried[-1], error, bool(tools)) if each not in tried)
                if (remedy := next(untried, None)) is None:
                    raise
                tried.append(remedy)
            else:
                if len(tried) > 1:
                    self.dialect = tried[-1]
                return chunks

    def _refusal(self, error: openai.APIStatusError) -> ModelError:
        response = error.response
        if response.url.netloc != self._client.base_url.netloc:
            return self._error("wrong_address", f"it redirects to {shown(str(response.url))}")
        refusal = self._error(fault_of(response, _complaint(error)), error)
        refusal.retry_after = retry_after(response)
        return refusal

    def _error(self, fault: Fault, cause: BaseException | str) -> ModelError:
        return ModelError(fault, described(cause, self._api_key, self._address))


def _complaint(error: openai.APIStatusError) -> str:
    return f"{error.message} {error.body}"


def _remedies(dialect: Dialect, error: openai.APIStatusError, sent_tools: bool) -> Iterator[Dialect]:
    fault = fault_of(error.response, _complaint(error))
    if fault == "too_long" and any(word in error.message for word in ("completion", "max_tokens", "output")):
        yield dialect.uncapped()
    # llama.cpp answers 500 when it was started without tool support.
    if fault == "refused" or error.status_code == 500:
        yield from dialect.mended(_complaint(error), sent_tools)
    if fault == "refused":
        yield from dialect.plainer(sent_tools)


class _Bounded(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, most_bytes: int) -> None:
        self._stream, self._most_bytes = stream, most_bytes

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for part in self._stream:
            size += len(part)
            if size > self._most_bytes:
                raise ModelError("too_long", f"its response is over {self._most_bytes // 2**20} MB")
            yield part

    async def aclose(self) -> None:
        await self._stream.aclose()


async def _bound(response: httpx2.Response) -> None:
    if isinstance(response.stream, httpx2.AsyncByteStream):
        response.stream = _Bounded(response.stream, MOST_BYTES["reply" if response.is_success else "error"])
