"""What an interview costs in prompt tokens, counted at a scripted model server.

    ./run dev python -m benchmarks.prompt_tokens

It counts with GPT-2's vocabulary, which needs somewhat more tokens for English than today's models do.
"""

import json
import re
import tempfile
from collections import Counter
from itertools import takewhile
from operator import eq
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from agents.prompts import prompt
from tests.support.api import Api, small_bank_server
from tests.support.candidates import ANSWERS, INTRODUCTION, NO_MORE
from tests.support.model_server import ModelServer, Request, header, words_for

VOCABULARY = Tokenizer.from_file(hf_hub_download("openai-community/gpt2", "tokenizer.json")).compile()
QUESTIONS, ANSWERS_EACH, ANSWER_TOKENS = 4, 3, 80
AGENTS = ("interviewer", "evaluator", "reporter", "summariser", "screener")


def agent_of(request: Request) -> str:
    return next(agent for agent in AGENTS if request.system == prompt(agent).text)


def tokens_of(request: Request) -> list[int]:
    """In the order that providers cache them: the tools, then the messages."""
    tools = [json.dumps(each["function"], separators=(",", ":")) for each in request.body.get("tools", [])]
    return list(
        VOCABULARY.encode("\n".join([*tools, *(each["content"] for each in request.body["messages"])])).ids
    )


def shared(one: list[int], other: list[int]) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))


def script(request: Request) -> str:
    match agent_of(request):
        case "interviewer":
            left = re.search(r"^Follow-ups left: (\d)", request.briefing, re.M)
            is_last = left is None or int(left[1]) <= 4 - ANSWERS_EACH
            move = next(each for each in request.legal("partial") if (each == "next") == is_last)
            words = words_for(request, move)
            return header("partial", move) + (
                words if is_last else f"{words} Take a busy service as the case."
            )
        case "evaluator":
            points = [
                {"id": each, "status": "missed"}
                for each in re.findall(r"^- ([\w-]+)", request.briefing, re.M)
            ]
            feedback = "You named the parts, but not how they work together or where they fail. " * 3
            return json.dumps({"points": points, "feedback": feedback})
    return json.dumps(
        {"summary": "You knew the basics, and the follow-ups showed where the details ran out."}
    )


def answer(slug: str, turn: int) -> str:
    """A different 80 tokens each time."""
    texts = ANSWERS[slug]["en"]
    parts = [texts["partial"], texts["wrong"], texts["strong_more"]]
    text = f"Point {turn}: " + " ".join((parts[turn % 3 :] + parts) * 2)
    words = text.split()
    while len(VOCABULARY.encode(" ".join(words)).ids) > ANSWER_TOKENS:
        words.pop()
    return " ".join(words)


def sit(api: Api) -> int:
    """Returns the number of answers to questions."""
    sitting = api.start(questions=QUESTIONS, minutes=180)
    reply, turns = sitting.say(INTRODUCTION["en"]), 0
    while "question" in reply:
        reply, turns = sitting.say(answer(reply["question"], turns)), turns + 1
    sitting.say(NO_MORE["en"])
    sitting.report()
    return turns


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ModelServer(script) as model,
        small_bank_server(Path(folder) / "home", model.env) as server,
    ):
        answers = sit(Api(server))
    calls, tokens, cached = Counter(map(agent_of, model.requests)), Counter[str](), 0
    prompts = list(map(tokens_of, model.requests))
    for at, (request, sent) in enumerate(zip(model.requests, prompts, strict=True)):
        tokens[agent_of(request)] += len(sent)
        cached += max((shared(sent, earlier) for earlier in prompts[:at]), default=0)
    print(f"{QUESTIONS} questions, {answers} answers: {tokens.total()} prompt tokens, tools included")
    for agent in calls:
        print(f"  {agent}: {tokens[agent]} in {calls[agent]} calls")
    print(f"  a prefix that had been sent before: {cached / tokens.total():.0%}")


if __name__ == "__main__":
    main()
