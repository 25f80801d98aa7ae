"""The model grader. It only finds points; code checks each quote, derives the score and cross-checks it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from agents.grading.evaluator import from_matches
from agents.grading.formula import CREDIT, SERIOUS_DOUBT
from agents.grading.grade import Exchange, Flag, Grade
from agents.grading.precedents import Precedent
from agents.grading.quotes import bears_on, locate
from agents.guards.inbound import InputGuard
from agents.judge.impartial import blanked, match_impartially
from agents.judge.judge import Judge
from agents.llm.calls import Caller
from agents.llm.chat import estimate_tokens
from agents.llm.window import Remark, compact, render
from agents.matching.match import Match, PointMatch, Status
from agents.rubric import STRETCH, KeyPoint, Misconception, Rubric
from agents.text.cleaning import quoted, shorten

DISAGREEMENT = 0.25  # of the rubric: one point in five
EXAMPLES, LONGEST_EXAMPLE = 3, 400  # precedents in the prompt; characters of each
SPARE_TOKENS = 300  # for a repair call

_Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else str(value).strip())]


_SYNONYMS = {"miss": "missed", "missing": "missed", "partly": "partial", "wrong": "contradicted"}


def _status(value: object) -> str:
    word = str(value).strip().lower()
    return _SYNONYMS.get(word, word)


class Quoted(BaseModel):
    id: _Text
    quote: _Text = ""


class PointVerdict(Quoted):
    status: Annotated[Status, BeforeValidator(_status)]


class Verdicts(BaseModel):
    points: list[PointVerdict]
    misconceptions: Annotated[list[Quoted], BeforeValidator(lambda value: value or [])] = []


@dataclass(frozen=True)
class ModelGrader:
    caller: Caller
    judge: Judge
    guard: InputGuard

    async def grade(
        self,
        rubric: Rubric,
        exchanges: Sequence[Exchange],
        builtin: Grade,
        precedents: Sequence[Precedent] = (),
    ) -> Grade:
        """`builtin` is the cross-check, and the result if the model fails. Precedents come nearest first."""
        attempts = [each for each in exchanges if each.is_attempt]
        if (builtin.share is None and not builtin.held) or not any(
            each.intent == "answer" and not each.is_check_reply for each in attempts
        ):
            return builtin
        briefing = self._briefing(rubric, attempts, precedents)
        grades: list[Grade] = []
        while len(grades) < 2 and (findings := await self.caller.ask(briefing, Verdicts)):
            grades.append(await asyncio.to_thread(self._verified, rubric, attempts, findings, builtin))
            if not builtin.held and _gap(grades[0], builtin) <= DISAGREEMENT:
                break
        if not grades:
            return builtin
        if builtin.share is None:
            return _unchecked(grades, builtin)
        # Of the model's two and the built-in one, the middle grade.
        chosen = min(grades, key=lambda grade: _gap(grade, builtin))
        spread, gap = _gap(grades[0], grades[-1]), _gap(chosen, builtin)
        flags: set[Flag] = {*builtin.flags, *(flag for grade in grades for flag in grade.flags)}
        if max(spread, gap) > DISAGREEMENT:
            flags.add("disagreement")
        share = chosen.share or 0.0
        return chosen.model_copy(
            update={
                # A reviewer's decision on a near-identical answer outranks the model.
                "share": share + builtin.pull * (builtin.share - share),
                "matched_share": builtin.matched_share,
                "pull": builtin.pull,
                "grader": "model",
                "spread": spread,
                "confidence": max(0.0, 1 - gap - spread),
                "flags": tuple(sorted(flags)),
            }
        )

    def _briefing(self, rubric: Rubric, attempts: Sequence[Exchange], precedents: Sequence[Precedent]) -> str:
        stretched = any(each.probed == STRETCH for each in attempts)
        lines = [f"Question: {rubric.text}", "Key points:"]
        lines += [
            f"- {point.id}: {point.text}" for point in (rubric.all_points if stretched else rubric.key_points)
        ]
        lines += [f"Misconception {item.id}: {item.text}" for item in rubric.misconceptions]
        for example in [each for each in precedents if each.text][:EXAMPLES]:
            marks = (
                ", ".join(f"{point} {status}" for point, status in example.marks.items())
                or f"{example.share:.0%}"
            )
            lines.append(
                f"Another answer, which a reviewer marked {marks}: "
                f"{quoted(shorten(example.text, LONGEST_EXAMPLE))}"
            )
        remarks = []
        for each in (each for each in attempts if not each.is_check_reply):  # code has settled those
            remarks += [Remark(each.follow_up_seq, "interviewer", each.asked)] * bool(each.asked)
            remarks.append(Remark(each.seq, "candidate", " ".join(blanked(each.text).split())))
        head = "\n".join(lines)
        room = (
            self.caller.limits.prompt_tokens - estimate_tokens(self.caller.prompt.text + head) - SPARE_TOKENS
        )
        return f"{head}\n{render(compact(remarks, room, cited=[each.seq for each in attempts]))}"

    def _verified(
        self, rubric: Rubric, attempts: Sequence[Exchange], findings: Verdicts, builtin: Grade
    ) -> Grade:
        """A model that cannot back one finding is not believed on any that would raise the score."""
        answers = [each for each in attempts if each.intent == "answer" and not each.is_check_reply]
        heard = {
            each.seq: each.match or match_impartially(self.judge, rubric, each.text, each.probed)
            for each in answers
        }
        points: dict[int, dict[str, PointMatch]] = {seq: {} for seq in heard}
        misconceptions: dict[int, dict[str, str]] = {seq: {} for seq in heard}
        by_id = {each.id: each for each in findings.points}
        backed = all(point.id in by_id for point in rubric.key_points)
        for point in rubric.all_points:
            finding = by_id.get(point.id)
            if finding and finding.status == "missed":
                continue
            if finding and (found := self._find(finding.quote, point, rubric, answers, heard)):
                points[found[0]][point.id] = PointMatch(
                    status=finding.status, quote=found[1], credit=CREDIT[finding.status]
                )
                continue
            backed = backed and finding is None
            for seq, match in heard.items():  # the model's slip is not the candidate's zero
                points[seq][point.id] = match.points[point.id]
        for item in rubric.misconceptions:
            voiced = next((each for each in findings.misconceptions if each.id == item.id), None)
            if voiced and (found := self._find(voiced.quote, item, rubric, answers, heard)):
                misconceptions[found[0]][item.id] = found[1]

        def as_found(exchange: Exchange) -> Exchange:
            if (seq := exchange.seq) not in heard:
                return exchange
            missed = {point.id: PointMatch(status="missed") for point in rubric.all_points}
            on_topic = heard[seq].on_topic or any(each.quote for each in points[seq].values())
            update = {
                "points": missed | points[seq],
                "misconceptions": misconceptions[seq],
                "on_topic": on_topic,
                "held": False,
                # Beside a model's grade, what no check has settled is shown as a doubt and costs nothing.
                "suspects": tuple(
                    each
                    if each.chance == 1
                    else each.model_copy(update={"chance": min(each.chance, SERIOUS_DOUBT - 0.01)})
                    for each in heard[seq].suspects
                ),
            }
            return replace(exchange, match=heard[seq].model_copy(update=update))

        grade = from_matches(rubric, [as_found(each) for each in attempts])
        suspect = "guard" in builtin.flags or any(
            self.guard.screen(each.text).verdict != "pass" for each in answers
        )
        if (suspect or not backed) and (grade.share or 0) > (builtin.share or 0):
            grade = builtin
        if not backed:
            self.caller.trace.anomaly("evaluator", "output", "missing_evidence", "warning")
        return grade.model_copy(update={"flags": () if backed else ("missing_evidence",)})

    def _find(
        self,
        quote: str,
        part: KeyPoint | Misconception,
        rubric: Rubric,
        answers: Sequence[Exchange],
        heard: dict[int, Match],
    ) -> tuple[int, str] | None:
        # The reply to this point's own follow-up first: a bare "no" may stand in several turns.
        located = (
            locate(quote, sorted(answers, key=lambda each: each.probed != part.id))
            if len(quote) < 12
            else None
        )
        located = located or locate(quote, answers)
        if located is None or self.guard.screen(located[1]).verdict != "pass":
            return None
        exchange, words = located
        shown = heard[exchange.seq].points.get(part.id)
        matcher_agrees = (
            shown is not None and bool(shown.quote) and (words in shown.quote or shown.quote in words)
        )
        encoder = self.judge.encoder
        related = matcher_agrees or not encoder.semantic or bears_on(words, part, rubric, encoder)
        return (exchange.seq, words) if related else None


def _unchecked(grades: Sequence[Grade], held: Grade) -> Grade:
    """With no encoder, the model's two grades are the only check on each other."""
    if len(grades) < 2 or any(each.held or each.flags for each in grades):
        return held
    spread, lower = _gap(*grades), min(grades, key=lambda each: each.share or 0)
    flags = (*held.flags, *(["disagreement"] if spread > DISAGREEMENT else []))
    return lower.model_copy(
        update={"grader": "model", "spread": spread, "confidence": 1 - spread, "flags": flags}
    )


def _gap(one: Grade, other: Grade) -> float:
    return abs((one.share or 0.0) - (other.share or 0.0))
