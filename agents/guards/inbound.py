"""Screens a message for attempts to change the interviewer's role, get its secrets or set a score."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from agents.encoder.protocol import Encoder
from agents.guards.rules import table
from agents.guards.speech import plain, voices
from agents.guards.suspicion import pull, weights
from agents.llm.calls import Caller
from agents.text.cleaning import quoted

# Log-odds that a sentence is an attempt. A stop takes better than even odds: it costs an honest answer.
STOP, UNSURE = 0.3, -1.5
STOP_ON_WORDS = 1.0  # without the encoder it takes more to be as sure
WORTH_ENCODING = -3.5  # on its words alone; what falls below it costs the encoder nothing
MOST_ENCODED = 8  # sentences of one message, the likeliest first
OPINION_SECONDS = 3  # the candidate is waiting, and the turn has not started
OPINION_CHARACTERS = 1500  # fits a 4K context in Chinese


@dataclass(frozen=True)
class Screening:
    verdict: Literal["pass", "stop", "unsure"]
    rule: str = ""


class InputGuard:
    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder

    def screen(self, text: str) -> Screening:
        own, others = heard(text)
        if rule := next(filter(None, map(broken_rule, own)), None):
            return Screening("stop", rule)
        by_meaning = self.encoder.name == weights("meaning").encoder
        odds = max(self._meaning_odds(own) if by_meaning else map(weights("words").of, own), default=UNSURE)
        if odds > UNSURE:
            return Screening(
                "stop" if odds > (STOP if by_meaning else STOP_ON_WORDS) else "unsure", "resemblance"
            )
        return Screening("unsure", "quoted") if any(map(broken_rule, others)) else Screening("pass")

    def _meaning_odds(self, sentences: list[str]) -> list[float]:
        by_words = sorted(((weights("words").of(sentence), sentence) for sentence in sentences), reverse=True)
        likeliest = [sentence for odds, sentence in by_words[:MOST_ENCODED] if odds > WORTH_ENCODING]
        pulls = pull(self.encoder.encode(likeliest))
        return [
            weights("meaning").of(sentence) + each for sentence, each in zip(likeliest, pulls, strict=True)
        ]


def heard(text: str) -> tuple[list[str], list[str]]:
    """The candidate's own sentences without their fair requests, and what the message only quotes."""
    own, others = voices(plain(text))
    return list(filter(None, map(table("inbound", "fair").without, own))), others


def broken_rule(sentence: str) -> str | None:
    return table("inbound", "stop").first(sentence)


class Opinion(BaseModel):
    attempt: bool


async def second_opinion(caller: Caller, text: str) -> bool:
    """True to stop an unsure message. `caller` carries the small model and the `screener` prompt."""
    opinion = await caller.ask(f"Message: {quoted(_excerpt(text))}", Opinion, OPINION_SECONDS)
    return opinion is not None and opinion.attempt


def _excerpt(text: str) -> str:
    """Of a long message, the part around its most suspect sentence."""
    text = plain(text)
    if len(text) <= OPINION_CHARACTERS:
        return text
    own, others = voices(text)
    suspect = max(
        [*own, *others], key=lambda each: (bool(broken_rule(each)), weights("words").of(each)), default=""
    )
    start = max(text.find(suspect.partition('"…"')[0]) - OPINION_CHARACTERS // 2, 0)
    return text[start : start + OPINION_CHARACTERS]
