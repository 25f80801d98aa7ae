"""Each provider's quirk as its documentation or bug reports describe it, through the real SDK."""

import asyncio

import pytest

from agents.llm.chat import THINKING, Message, ModelError, ToolSchema
from agents.llm.dialect import Dialect
from agents.llm.server import ServedModel
from tests.support.model_server import ModelServer, Page, Refusal, Stream
from tests.support.server import free_port

HELLO = [Message(role="system", content="Be brief."), Message(role="user", content="Hello")]
TOOLS = [ToolSchema(name="look", description="Look.", parameters={"type": "object", "properties": {}})]


def complete(url, *conversations, options=None):
    """The completion of the last conversation, all on one client."""

    async def run():
        model = ServedModel("m", url, "sk-test-secret", options)
        try:
            return [
                [part async for part in model.stream(each, TOOLS)][-1] for each in conversations or [HELLO]
            ][-1]
        finally:
            await model.close()

    return asyncio.run(run())


def test_the_first_request_has_our_sampling_and_no_tool_choice():
    with ModelServer(
        lambda request: Stream(["Hi"], usage={"prompt_tokens": 9, "completion_tokens": 2})
    ) as server:
        completion = complete(server.url, options={"seed": 7, "top_p": None})

    body = server.requests[0].body
    assert (body["temperature"], body["seed"]) == (0.3, 7)
    assert not {"top_p", "tool_choice"} & set(body)
    assert (completion.message.content, completion.prompt_tokens) == ("Hi", 9)


@pytest.mark.parametrize(
    ("parameter", "status", "complaint"),
    [
        ("temperature", 400, "Unsupported value: 'temperature' does not support 0.3 with this model."),
        ("top_p", 400, "invalid top_p: only 0.95 is allowed for this model"),
        ("max_tokens", 400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        ("stream_options", 422, "Extra inputs are not permitted: stream_options"),
        ("stream_options", 400, "API 调用参数有误，请检查文档。"),
        ("tools", 400, "gemma3 does not support tools"),
        ("tools", 400, '"auto" tool choice requires --enable-auto-tool-choice to be set'),
        ("tools", 500, "tools param requires --jinja flag"),
        ("tools", 400, "Bad request"),
    ],
)
def test_a_refused_parameter_is_dropped_and_stays_dropped(parameter, status, complaint):
    with ModelServer(
        lambda request: Refusal(status, complaint) if parameter in request.body else "Hi"
    ) as server:
        assert complete(server.url, HELLO, HELLO).message.content == "Hi"

    assert [parameter in request.body for request in server.requests][-3:] == [True, False, False]
    assert {"max_tokens", "max_completion_tokens"} & set(server.requests[-1].body)


def test_a_refusal_that_nothing_cures_teaches_nothing():
    async def run(url):
        model = ServedModel("m", url)
        with pytest.raises(ModelError, match="refused"):
            await anext(model.stream(HELLO, TOOLS))
        await model.close()
        return model.dialect

    with ModelServer(lambda request: Refusal(400, "Input data may contain inappropriate content.")) as server:
        dialect = asyncio.run(run(server.url))

    assert dialect.tools
    assert dialect.options["temperature"] == 0.3


@pytest.mark.parametrize(
    ("base_url", "option"),
    [
        ("https://api.deepseek.com/v1", "thinking"),
        ("https://api.moonshot.cn/v1", "thinking"),
        ("https://open.bigmodel.cn/api/paas/v4", "thinking"),
        ("https://dashscope.aliyuncs.com/compatible-mode/v1", "enable_thinking"),
        ("https://generativelanguage.googleapis.com/v1beta/openai", "reasoning_effort"),
        ("https://openrouter.ai/api/v1", "reasoning"),
        ("http://localhost:11434/v1", "reasoning_effort"),
        ("http://localhost:8080/v1", "chat_template_kwargs"),
    ],
)
def test_providers_that_think_by_default_are_told_not_to(base_url, option):
    assert option in Dialect.first_guess(base_url, {}).options
    assert option not in Dialect.first_guess(base_url, {"think": True, option: None}).options


def test_a_users_own_cap_and_thinking_option_replace_ours():
    own = {"max_completion_tokens": 16_000, "enable_thinking": True}
    options = Dialect.first_guess("http://localhost:8080/v1", own).options
    assert {name: options[name] for name in options if "token" in name or "thinking" in name} == own
    assert not {"reasoning_effort", "chat_template_kwargs"} & set(options)


def reasoner(efforts, tools_need_none=False):
    """One of OpenAI's reasoning models, which complains of one thing at a time."""

    def script(request):
        body = request.body
        if "chat_template_kwargs" in body:
            return Refusal(400, "Unknown parameter: 'chat_template_kwargs'.")
        if "max_tokens" in body:
            return Refusal(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if (effort := body.get("reasoning_effort", "medium")) not in efforts:
            return Refusal(400, f"'reasoning_effort' does not support '{effort}'. Supported: {efforts}.")
        if tools_need_none and "tools" in body and effort != "none":
            return Refusal(400, "Function tools with reasoning_effort are not supported. Set it to 'none'.")
        return Refusal(400, "'temperature' does not support 0.3.") if "temperature" in body else "Hi"

    return script


@pytest.mark.parametrize(
    ("script", "options", "effort"),
    [
        (reasoner(["minimal", "low", "medium", "high"]), {}, "minimal"),
        (reasoner(["low", "medium", "high"]), {}, "low"),
        (reasoner(["none", "low", "medium"], tools_need_none=True), {}, "none"),
        (reasoner(["none", "low", "medium"], tools_need_none=True), {"reasoning_effort": "low"}, "none"),
        (reasoner(["none", "low", "medium"], tools_need_none=True), {"reasoning_effort": None}, "none"),
    ],
)
def test_refusals_teach_the_least_effort_and_cost_neither_the_tools_nor_the_cap(script, options, effort):
    with ModelServer(script) as server:
        complete(server.url, HELLO, HELLO, options=options | {"max_tokens": 16_000})

    learnt, again = (request.body for request in server.requests[-2:])
    assert learnt == again
    assert (again["reasoning_effort"], again["max_completion_tokens"]) == (effort, 16_000)
    assert again["tools"]


@pytest.mark.parametrize(
    ("complaint", "taken"),
    [
        ("Budget 0 is invalid. This model only works in thinking mode.", "low"),
        ("Reasoning is mandatory for this endpoint and cannot be disabled.", "low"),
        ("Unrecognized request argument supplied: reasoning_effort", None),
    ],
)
def test_a_model_that_cannot_be_told_not_to_think(complaint, taken):
    with ModelServer(
        lambda request: "Hi" if request.body.get("reasoning_effort") == taken else Refusal(400, complaint)
    ) as server:
        complete(server.url)

    assert {"tools", "temperature", "max_tokens"} <= set(server.requests[-1].body)


@pytest.mark.parametrize(
    "complaint",
    [
        "This model's maximum context length is 4096 tokens. You requested 8192 in the completion.",
        "Range of max_tokens should be [1, 4096]",
        "API 调用参数有误，请检查文档。",
    ],
)
def test_a_server_with_less_room_than_our_cap_keeps_its_tools(complaint):
    with ModelServer(
        lambda request: Refusal(400, complaint) if "max_tokens" in request.body else "Hi"
    ) as server:
        assert complete(server.url).message.content == "Hi"

    assert "tools" in server.requests[-1].body


@pytest.mark.parametrize(
    "thinking",
    [[{"reasoning": "Hm. " * 7000}], [{"content": "<think>"}, {"content": "Hm. " * 7000}, "</think>"]],
)
def test_long_thinking_fits_and_is_announced(thinking):
    async def run(url):
        model = ServedModel("m", url)
        parts = [part async for part in model.stream(HELLO)]
        await model.close()
        return parts

    def script(request):
        return Stream([*thinking, "Hi"], finish="stop" if request.body["max_tokens"] > 7000 else "length")

    with ModelServer(script) as server:
        parts = asyncio.run(run(server.url))

    assert THINKING in parts
    assert parts[-1].message.content.endswith("Hi")


def test_openrouters_signed_reasoning_goes_back_whole():
    block = {"type": "reasoning.text", "index": 0}
    sealed = {"type": "reasoning.encrypted", "index": 0, "data": "xyz"}
    pieces = [block | {"text": "Let me "}, block | {"text": "look."}, block | {"signature": "abc"}, sealed]
    stream = Stream([*({"reasoning_details": [each]} for each in pieces), call(id="a", name="look")])
    with ModelServer(lambda request: stream) as server:
        complete(server.url, [*HELLO, complete(server.url).message])

    sent = server.requests[-1].body["messages"][2]["reasoning_details"]
    assert sent == [block | {"text": "Let me look.", "signature": "abc"}, sealed]


def test_the_key_does_not_follow_a_redirect_to_another_server():
    with ModelServer(lambda request: Refusal(401, "No key.")) as other:
        moved = Refusal(307, "Moved.", headers={"Location": f"{other.url}/chat/completions"})
        with ModelServer(lambda request: moved) as server, pytest.raises(ModelError) as raised:
            complete(server.url)

    assert "sk-test-secret" in server.requests[0].headers["authorization"]
    assert "sk-test-secret" not in str(other.requests[0])
    assert raised.value.fault == "wrong_address"
    assert f"redirects to {other.url}" in raised.value.detail


def call(**fields):
    function = {name: fields.pop(name) for name in ("name", "arguments") if name in fields}
    return {"tool_calls": [{**fields, "function": function}]}


@pytest.mark.parametrize(
    "stream",
    [
        pytest.param(
            Stream(
                [
                    call(index=0, id="a", name="look", arguments='{"n"'),
                    call(index=1, id="b", name="look", arguments="{}"),
                    call(index=0, id="", name="", arguments=":1}"),
                ],
                "tool_calls",
            ),
            id="Qwen: empty ids",
        ),
        pytest.param(
            Stream(
                [
                    call(id="a", name="look", arguments='{"n"'),
                    call(arguments=":1}"),
                    call(name="look", arguments="{}"),
                ]
            ),
            id="Gemini: no index, finished with stop",
        ),
        pytest.param(
            Stream(
                [
                    call(index=0, id="a", name="look", arguments='{"n":1}'),
                    call(index=0, id="b", name="look", arguments={}),
                ]
            ),
            id="Ollama: index always 0",
        ),
    ],
)
def test_tool_calls_are_put_together(stream):
    with ModelServer(lambda request: stream) as server:
        calls = complete(server.url).message.tool_calls

    assert [(each.name, each.arguments) for each in calls] == [("look", '{"n":1}'), ("look", "{}")]
    assert len({each.id for each in calls} - {""}) == 2


@pytest.mark.parametrize(
    ("field", "thought"), [("reasoning_content", ""), ("reasoning_content", "Hm."), ("reasoning", "Hm.")]
)
def test_reasoning_and_signatures_go_back_with_a_tool_call(field, thought):
    signature = {"google": {"thought_signature": "abc"}}
    stream = Stream(
        [{field: thought}, call(index=0, id="a", name="look", extra_content=signature)], "tool_calls"
    )
    with ModelServer(lambda request: stream) as server:
        message = complete(server.url).message
        complete(server.url, [*HELLO, message, Message(role="tool", tool_call_id="a", content="Seen.")])

    sent = server.requests[-1].body["messages"][2]
    assert (sent["content"], sent["reasoning_content"]) == ("", thought)
    assert sent["tool_calls"][0]["extra_content"] == signature


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (Refusal(401, "Incorrect API key provided: sk-test-secret"), "bad_key"),
        (Refusal(400, "API key not valid."), "bad_key"),
        (Refusal(402, "Insufficient Balance"), "no_quota"),
        (Refusal(429, "You exceeded your quota.", {"type": "insufficient_quota"}), "no_quota"),
        (Refusal(429, "余额不足或无可用资源包"), "no_quota"),
        (Refusal(429, "Rate limit reached."), "rate_limited"),
        (Refusal(429, "Allocated quota exceeded.", {"code": "insufficient_quota"}), "rate_limited"),
        (Refusal(429, "Over quota: error-code#token-limit", {"type": "insufficient_quota"}), "rate_limited"),
        (Refusal(404, "Not found."), "wrong_address"),
        (Page(b"<html>Welcome</html>"), "wrong_address"),
        (Refusal(500, "x" * 2**21), "too_long"),
        (Refusal(429, "Check your plan and billing details. Please retry in 20s."), "rate_limited"),
        (Refusal(400, "This model's maximum context length is 4096 tokens."), "too_long"),
        (Refusal(404, "The model does not exist."), "no_such_model"),
        (Refusal(503, "Overloaded"), "server_error"),
        (Stream(["Hi"], finish=None), "cut_short"),
        (Stream(["Hi"], finish="length"), "too_long"),
        (Stream(["Hi"], finish="sensitive"), "cut_short"),
        (Stream(["Hi", b'data: {"error": {"message": "boom"}}\n\n']), "cut_short"),
        (Stream([b"data: <html>\n\n"]), "unreadable"),
        (Stream([b'data: {"choices": "many"}\n\n']), "unreadable"),
        (Stream([b"data: \xff\xfe\n\n"]), "unreadable"),
        (Stream([{"content": "x" * 30_000}]), "too_long"),
    ],
)
def test_a_fault_is_named_after_one_request_and_never_shows_the_key(reply, fault):
    with ModelServer(lambda request: reply) as server, pytest.raises(ModelError) as raised:
        complete(server.url)

    assert raised.value.fault == fault
    assert "sk-test-secret" not in str(raised.value)
    assert server.url in raised.value.detail
    assert len(server.requests) == 1


def test_a_server_that_is_not_there():
    with pytest.raises(ModelError, match="unreachable"):
        complete(f"http://127.0.0.1:{free_port()}/v1")
