"""Work out what an understood message shows, before anyone decides what to do about it."""

import re

from agents.judge.checks import is_option
from agents.judge.falsehoods import falsehoods
from agents.judge.impartial import match_impartially
from agents.judge.judge import Judge
from agents.listening import intent as intents
from agents.listening.claims import find_claims, find_claims_in_passing
from agents.matching.match import Match, PointMatch
from agents.rubric import Rubric
from agents.rules.assessment import assess
from agents.rules.heard import Heard, Intent
from agents.rules.notebook import Notebook
from agents.rules.plan import Plan

LONGEST_SHORT_REPLY = 12  # characters: "no" or "O(n)" can rightly answer two follow-ups
_GUESSES = re.compile(
    r"maybe|perhaps|probably|possibly|\bi(?:['’]d| would)? (?:think|guess|believe|suppose|reckon|say)\b"
    r"|\bsomething like\b|, (?:right|no)\?"
    r"|^(?:(?:u+[mh]+|e+r+m*|h+m+|oh|well)\W+)*(?:(?:is|would|could) it|(?:a|an|the|use|with|by|it|it['’]s"
    r"|they|because|after|once|until|never|only) "
    # "When it returns?" answers, and "when does it return?" asks.
    r"|(?:when|whenever|where) (?!(?:is|are|was|were|do|does|did|will|would|should|can|you|exactly)\b))"
    r"|是不是|应该|可能|也许|大概|好像|估计|我(?:觉得|猜|记得|认为)|^用|^因为|吧[?？]",
    re.I,
)


def listen(
    text: str, intent: Intent, notebook: Notebook, plan: Plan, rubric: Rubric | None, judge: Judge
) -> Heard:
    """`intent` is what `understand` made of it. Only the rubric can still show that to be wrong."""
    question = notebook.open_question
    if question and question.checking and rubric:
        check = question.checks[-1]
        # An option such as "Skip it" or "不会" would pass for a request.
        if (chose := is_option(text, falsehoods(rubric)[check.target])) or intent == "answer":
            match = judge.settle(rubric, text, check.target)
            if not chose and Heard(text=text).digest in question.answers:  # said before it was asked
                match = match.model_copy(update={"check": "unclear"})
            if match.check == "unclear" and "clarify" not in notebook.asides:  # so it is asked once more
                return Heard(text=text, intent="clarify")
            return Heard(text=text, match=match, assessment=assess(match, rubric, check))
    if intent == "dont_know" and (admitted := tuple(find_claims(text, plan.aliases))):
        # "I have never used Kafka" is worth remembering, and as an introduction it is no refusal.
        gaps = tuple(claim.model_copy(update={"knows": False}) for claim in admitted)
        return Heard(text=text, intent=intent if question else "answer", claims=gaps)
    if intent != "answer" and not (question and _is_code_word(text, rubric)):
        return Heard(text=text, intent=intent)
    if notebook.stage == "introduction":
        return Heard(text=text, claims=tuple(find_claims(text, plan.aliases)))
    if question is None or rubric is None:
        return Heard(text=text)
    if len(text) > LONGEST_SHORT_REPLY and Heard(text=text).digest in question.answers:
        nothing_new = Match(points={point.id: PointMatch(status="missed") for point in rubric.all_points})
        return Heard(text=text, match=nothing_new, repeated=True)
    match = match_impartially(judge, rubric, text, question.probed)
    if not _shows_something(match) and (request := intents.asks_to_move_on(text)):
        return Heard(text=text, intent=request)
    if _only_asks(text, match):
        return Heard(text=text, intent="clarify")
    claims = tuple(find_claims_in_passing(text, plan.aliases))
    return Heard(text=text, match=match, assessment=assess(match, rubric, question.pending), claims=claims)


def _is_code_word(text: str, rubric: Rubric | None) -> bool:
    """`pass`, `next` and `wait()` are answers where the rubric has them as code."""
    word = text.strip(" .")
    if rubric is None or not (word.isascii() and word.isalpha()):
        return False
    wordings = [wording for point in rubric.all_points for wording in (point.text, *point.also)]
    return any(f"`{word}`" in wording or f"{word}(" in wording for wording in wordings)


def _shows_something(match: Match) -> bool:
    return bool(match.misconceptions) or any(point.status != "missed" for point in match.points.values())


def _only_asks(text: str, match: Match) -> bool:
    """One short question that shows nothing, right or wrong, is a request to clarify."""
    is_short_question = len(text) <= intents.LONGEST_REQUEST and text.rstrip().endswith(("?", "？"))
    return (
        is_short_question
        and not _shows_something(match)
        and not _GUESSES.search(text)
        and not any(stop in text for stop in (". ", "。"))
    )
