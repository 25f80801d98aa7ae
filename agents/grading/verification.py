"""From a model's findings to a grade. Only what rests on the candidate's own visible words is kept."""

from collections.abc import Iterator
from dataclasses import dataclass

from agents.grading import formula
from agents.grading.briefing import CONTROL, points_to_mark
from agents.grading.evaluator import help_with
from agents.grading.findings import ErrorFinding, Findings, Mark, PointFinding
from agents.grading.grade import (
    Evidence,
    FalseClaim,
    Flag,
    FollowUpGrade,
    Grade,
    Manner,
    PointGrade,
    StoryFlag,
)
from agents.grading.quotes import locate, too_thin
from agents.grading.transcript import Said, Transcript
from agents.judge.falsehoods import falsehoods
from agents.matching.match import Status
from agents.rubric import STRETCH, Rubric

MARKS: dict[Mark, tuple[Status, float]] = {
    "hit": ("hit", 1.0),
    "alternative": ("hit", 1.0),
    "mostly": ("partial", 0.75),
    "partial": ("partial", 0.5),
    "vague": ("partial", 0.25),
    "missed": ("missed", 0.0),
    "contradicted": ("contradicted", 0.0),
}
MOST_EXTRAS = 2
SHORT_QUOTE = 12  # UTF-8 bytes: a word or two
STRAYING_FOCUS = 0.7  # at most, with a digression: a quote shows only the start of one


@dataclass(frozen=True)
class Verification:
    rubric: Rubric
    transcript: Transcript
    findings: Findings
    builtin: Grade  # stands in where the model gave nothing that can be used

    def grade(self) -> Grade | None:
        """None if the reply is no reading of this answer: it credits the control, or mostly lacks quotes."""
        if not self._answers:  # they only submitted code
            return self.builtin.model_copy(update={"grader": "model"})
        wanted = [point.id for point in points_to_mark(self.rubric, self.transcript)]
        marks = {each.id: each for each in self.findings.points if each.id in wanted}
        quotes = {name: found for name, each in marks.items() if (found := self._quote_for(each))}
        credited = {name for name, each in marks.items() if MARKS[each.status][1]}
        earning = {name: quotes[name] for name in credited if name in quotes}
        for name in too_thin(earning, self._answers, self.rubric):
            del quotes[name]
        unbacked = credited - quotes.keys()
        if not marks or self._credits_the_control() or len(unbacked) > max(1, len(credited) / 2):
            return None

        points = {name: self._point(name, marks.get(name), quotes.get(name)) for name in wanted}
        errors = self._errors(points)
        is_whole = all(
            name in quotes or (name in marks and marks[name].status == "missed") for name in wanted
        ) and all(locate(each.quote, self.transcript.answers) for each in self.findings.errors)
        flags: tuple[Flag, ...] = () if is_whole else ("missing_evidence",)
        listed = {each.id for each in self.rubric.misconceptions}
        grade = Grade(
            grader="model",
            points=tuple(points[point.id] for point in self.rubric.key_points),
            stretch=points.get(STRETCH),
            errors=errors,
            misconceptions={each.about: each.evidence for each in errors if each.about in listed},
            extras=self._extras([*quotes.values(), *(each.evidence for each in errors)]),
            red_flags=self._red_flags(),
            follow_ups=tuple(self._follow_ups()),
            checks=self.builtin.checks,
            manner=self._manner(errors),
            attempt=self._answers[0].opening,
            flags=flags,
        )
        return formula.totalled(self.rubric, grade)

    @property
    def _answers(self) -> list[Said]:
        """Those that can earn. A check question gives its fact away."""
        return [each for each in self.transcript.answers if not each.exchange.is_check_reply]

    def _credits_the_control(self) -> bool:
        return any(each.id == CONTROL and MARKS[each.status][1] for each in self.findings.points)

    def _quote_for(self, finding: PointFinding) -> Evidence | None:
        if finding.status == "missed":
            return None
        answers = self._answers
        if len(finding.quote.encode()) < SHORT_QUOTE:  # a bare "no" may stand in several turns
            answers.sort(key=lambda each: each.exchange.probed != finding.id)
        return locate(finding.quote, answers)

    def _point(self, name: str, finding: PointFinding | None, quote: Evidence | None) -> PointGrade:
        if finding is None or (quote is None and finding.status != "missed"):
            return self._stand_in(name, MARKS[finding.status][1] if finding else 1.0)
        if quote is None:
            own = self._stand_in(name, 1.0)
            return own if own.evidence and self._was_hidden(own.evidence) else PointGrade(id=name)
        status, credit = MARKS[finding.status]
        helped = help_with(
            name, next(each.exchange for each in self._answers if each.exchange.seq == quote.seq)
        )
        return PointGrade(
            id=name,
            status=status,
            credit=credit * formula.WORTH[helped],
            help=helped,
            evidence=quote,
            alternative=finding.status == "alternative",
        )

    def _stand_in(self, name: str, most: float) -> PointGrade:
        """The model's slip is not the candidate's zero. The local judge may credit here, but not convict."""
        own = next(
            (each for each in (*self.builtin.points, self.builtin.stretch) if each and each.id == name), None
        )
        if own is None or not (credit := min(own.credit, most)):
            return PointGrade(id=name)
        return own.model_copy(update={"credit": credit})

    def _was_hidden(self, evidence: Evidence) -> bool:
        """An honest sentence that the guard doubts, say on prompt injection, must still be able to earn."""
        doubted = [
            each for each in self.transcript.said if each.doubted and each.exchange.seq == evidence.seq
        ]
        return bool(doubted) and locate(evidence.quote, doubted) is None

    def _errors(self, points: dict[str, PointGrade]) -> tuple[FalseClaim, ...]:
        """Each mistake once: failed checks, then the model's, then contradicted points that it left out."""
        known = falsehoods(self.rubric)
        failed = [each for each in self.builtin.checks if each.outcome == "missed" and not each.declined]
        kept = [
            each for each in self.builtin.errors if any(each.about == check.move.target for check in failed)
        ]
        settled = {check.evidence.seq for check in failed}
        answers = [each for each in self.transcript.answers if each.exchange.seq not in settled]
        for number, finding in enumerate(self.findings.errors, 1):
            claim = self._claim(number, finding, locate(finding.quote, answers))
            if claim and not any(
                claim.about == each.about or _same_words(claim.evidence, each.evidence) for each in kept
            ):
                kept.append(claim)
        for name, point in points.items():
            if point.status != "contradicted" or point.evidence is None or name not in known:
                continue
            if not any(
                name == (each.point if each.is_unlisted else known[each.about].point)
                or _same_words(point.evidence, each.evidence)
                for each in kept
            ):
                kept.append(FalseClaim(about=name, evidence=point.evidence))
        return tuple(kept)

    def _claim(self, number: int, finding: ErrorFinding, quote: Evidence | None) -> FalseClaim | None:
        if quote is None:
            return None
        listed = falsehoods(self.rubric).get(finding.about)
        claim = FalseClaim(about=finding.about, evidence=quote, corrected=finding.corrected)
        if listed and (listed.kind != "denied_point" or not finding.correction):
            return claim
        if not finding.correction:  # nobody could learn from it, or contest it
            return None
        own = {"model_correction": finding.correction, "weight": finding.weight}
        return claim.model_copy(update={"about": f"~{number}", "point": listed and listed.point, **own})

    def _extras(self, taken: list[Evidence]) -> tuple[Evidence, ...]:
        extras: list[Evidence] = []
        for quote in filter(None, (locate(each, self._answers) for each in self.findings.extras)):
            is_new = not any(_same_words(quote, each) for each in (*taken, *extras))
            if is_new and len(quote.quote.encode()) >= SHORT_QUOTE:
                extras += [] if too_thin({"": quote}, self._answers, self.rubric) else [quote]
        return tuple(extras[:MOST_EXTRAS])

    def _red_flags(self) -> tuple[StoryFlag, ...]:
        return tuple(
            StoryFlag(kind=each.kind, evidence=quote)
            for each in self.findings.red_flags
            if self.rubric.open_ended and (quote := locate(each.quote, self._answers))
        )

    def _follow_ups(self) -> Iterator[FollowUpGrade]:
        outcomes = {each.turn: each.outcome for each in self.findings.replies}
        for said in self.transcript.said:
            exchange, move = said.exchange, said.exchange.follow_up
            if move is None or exchange.is_check_reply or not exchange.is_attempt:
                continue
            declined = exchange.intent != "answer"
            if declined or (said.is_answer and exchange.seq in outcomes):
                yield FollowUpGrade(
                    seq=exchange.follow_up_seq,
                    move=move,
                    outcome="missed" if declined else outcomes[exchange.seq],
                    evidence=said.opening,
                    declined=declined,
                )

    def _manner(self, errors: tuple[FalseClaim, ...]) -> Manner:
        first, found = self._answers[0], self.findings.communication
        opening = first.opening
        if found is None:
            return self.builtin.manner or Manner(opening=opening)
        is_sound = not any(_same_words(opening, each.evidence) for each in errors)
        stray = locate(found.stray, [first])
        return Manner(
            opening=opening,
            focus=round(min(1 - len(stray.quote) / len(first.visible), STRAYING_FOCUS), 2) if stray else 1.0,
            stray=stray,
            direct=opening if found.direct and is_sound else None,
            order=None if found.ordered is None else float(found.ordered),
            reason=locate(found.reason, [first]),
            example=locate(found.example, [first]),
        )


def _same_words(one: Evidence, other: Evidence) -> bool:
    return one.seq == other.seq and (one.quote in other.quote or other.quote in one.quote)
