from collections.abc import Awaitable, Callable

from pydantic import Field

from agents.tools.tool import Arguments, Tool


class TestRequest(Arguments):
    input: str = Field("", max_length=1000, description="written like an example's; empty runs the examples")


def run_code(run: Callable[[str], Awaitable[str]]) -> Tool[TestRequest]:
    """`run` is already bound to the candidate's latest code, so a model never supplies any."""

    async def attempt(trial: TestRequest) -> str:
        return await run(trial.input)

    return Tool(
        "run_code", "Run the candidate's latest code on the examples, or on an input.", TestRequest, attempt
    )
