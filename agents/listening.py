"""Work out what a message is and what it shows, before anyone decides what to do about it."""

import hashlib
import re

from pydantic import BaseModel

from agents import intent as intents
from agents.claims import Claim, find_claims, find_claims_in_passing
from agents.grading.match import Match, PointMatch, without_stray_stretch
from agents.grading.matcher import Matcher
from agents.intent import Intent
from agents.moves import UNSETTLED, Assessment, Move
from agents.notebook import Notebook
from agents.plan import Plan
from agents.rubric import Rubric
from agents.scoring.impartial import match_impartially

# Shares of a rubric's weight. Solid leaves room for one light point to go unsaid.
SOLID, PARTIAL = 0.7, 0.12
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
_WORTH = {"hit": 1.0, "partial": 0.5}


class Submission(BaseModel, frozen=True):
    """How submitted code did. It holds nothing of a hidden case but its kind."""

    verdict: str
    passed: int = 0
    total: int = 0
    examples: tuple[str, ...] = ()  # the verdict of each visible case
    failed_kind: str = ""
    language: str = ""
    code: str = ""


class Heard(BaseModel, frozen=True):
    text: str = ""
    intent: Intent = "answer"
    match: Match | None = None  # only for an answer to a question
    assessment: Assessment = "missed"
    claims: tuple[Claim, ...] = ()
    repeated: bool = False  # word for word an earlier answer to this question
    submission: Submission | None = None  # in place of words
    cut_in: bool = False  # under pressure, it ran over

    @property
    def digest(self) -> str:
        return hashlib.sha256("".join(filter(str.isalnum, self.text.lower())).encode()).hexdigest()[:12]


def listen(
    text: str, intent: Intent, notebook: Notebook, plan: Plan, rubric: Rubric | None, matcher: Matcher
) -> Heard:
    """`intent` is the button that was pressed, or `intent_of` the text."""
    question = notebook.open_question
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
    match = without_stray_stretch(match_impartially(matcher, rubric, text, question.probed), question.probed)
    if not _shows_something(match) and (request := intents.asks_to_move_on(text)):
        return Heard(text=text, intent=request)
    if _only_asks(text, match):
        return Heard(text=text, intent="clarify")
    claims = tuple(find_claims_in_passing(text, plan.aliases))
    return Heard(text=text, match=match, assessment=assess(match, rubric, question.pending), claims=claims)


def submitted(submission: Submission) -> Heard:
    assessment: Assessment = "solid" if submission.verdict == "accepted" else "missed"
    return Heard(intent="submit", submission=submission, assessment=assessment)


def assess(match: Match, rubric: Rubric, follow_up: Move | None) -> Assessment:
    """A first answer is judged on the whole rubric, a reply on what its follow-up was after."""
    worth = {point_id: _WORTH.get(point.status, 0.0) for point_id, point in match.points.items()}
    if follow_up is None:
        asked = [point for point in rubric.key_points if not point.after_code] or rubric.key_points
        share = sum(point.weight * worth[point.id] for point in asked) / sum(point.weight for point in asked)
        wrong = match.misconceptions or any(each.status == "contradicted" for each in match.points.values())
        if share >= SOLID and not wrong:
            return "solid"
        return "partial" if share >= PARTIAL else "missed"
    if follow_up.reason in UNSETTLED:  # asked to expand on their own words, they may do so in any direction
        shown = worth[follow_up.target] or max(worth.values()) / 2
    elif follow_up.kind != "challenge":
        shown = worth[follow_up.target]
    elif follow_up.target in match.misconceptions:
        shown = 0.0
    else:
        shown = worth.get(rubric.misconception(follow_up.target).point or "") or max(worth.values()) / 2
    return "solid" if shown == 1 else "partial" if shown else "missed"


def intent_of(text: str, notebook: Notebook) -> Intent:
    if notebook.confirming_end and (confirmed := intents.confirms_end(text)) is not None:
        return "end" if confirmed else "resume"
    if notebook.stage == "their_questions" and intents.has_no_questions(text):
        return "skip"
    intent = intents.detect(text, notebook.prompt)
    return "resume" if notebook.paused and intent == "filler" else intent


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
