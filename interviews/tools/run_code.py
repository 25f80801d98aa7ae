"""The sandbox as a tool: for the interviewer, on the candidate's code; for an MCP client, on its own."""

import json
from functools import partial
from typing import Any, Literal

from pydantic import BaseModel, Field

from agents.tools.run_code import run_code
from agents.tools.tool import Tool, ToolFailed
from interviews.coding.judging import try_code
from interviews.models import Run
from sandbox.languages import LANGUAGES
from sandbox.runs import Busy, Limits, Program, Verdict
from sandbox.tasks.judgement import BadInput
from services.sandbox import current_sandbox

BUSY = "The sandbox is busy. Try again in a moment."


class WholeProgram(BaseModel, extra="forbid"):
    language: Literal["python", "javascript", "java", "cpp", "go"]
    code: str = Field(min_length=1, max_length=Limits().source_bytes, description="Java's class is Main")
    stdin: str = ""


def for_interviewer(run: Run) -> Tool[Any]:
    return run_code(partial(_try_input, run))


def for_client(candidate_id: int) -> Tool[WholeProgram]:
    description = "Run a whole program in the sandbox: no network, no files, a few seconds."
    return Tool("run_code", description, WholeProgram, partial(_run_program, candidate_id))


async def _try_input(run: Run, own_input: str) -> str:
    """Never the hidden cases: what a model has seen, it may say."""
    try:
        judgement = await try_code(run, submit=False, own_input=own_input)
    except Busy:
        raise ToolFailed(BUSY) from None
    except BadInput as error:
        raise ToolFailed(f"input: {error}") from None
    own = [case for case in judgement.cases if case.expected is None]
    failed = [case for case in judgement.cases if case.verdict is not Verdict.ACCEPTED]
    lines = [
        f"{case.verdict}: {case.input} gave {case.got or case.stderr[-120:]}"
        + (f", expected {case.expected}" if case.expected else "")
        for case in own or failed or judgement.cases
    ]
    return "\n".join(lines) or f"{judgement.verdict}: {judgement.message}"


async def _run_program(candidate_id: int, given: WholeProgram) -> str:
    program = Program(given.language, {LANGUAGES[given.language].main_file: given.code})
    try:
        result = await current_sandbox().run(program, [given.stdin], owner=str(candidate_id))
    except Busy:
        raise ToolFailed(BUSY) from None
    stdout, stderr = (
        (result.cases[0].stdout, result.cases[0].stderr) if result.cases else ("", result.message)
    )
    return json.dumps({"verdict": result.verdict, "stdout": stdout, "stderr": stderr}, ensure_ascii=False)
