"""The false claims and open doubts in all the answers to one question."""

from collections.abc import Iterator, Sequence

from agents.grading.communication import first_sentence
from agents.grading.formula import SERIOUS_DOUBT
from agents.grading.grade import Evidence, Exchange, FalseClaim
from agents.judge.falsehoods import falsehoods
from agents.judge.suspects import Checked
from agents.matching.likelihood import overlap
from agents.matching.match import DOUBTED, FALSE, Match, Suspect
from agents.rubric import Rubric
from agents.rules.assessment import assess

MOST_DOUBTS = 2
Claims = tuple[FalseClaim, ...]


def checks_in(exchanges: Sequence[Exchange]) -> dict[str, Checked]:
    """The checks that were settled, by falsehood. The matches must still be those of the live turns."""
    checked: dict[str, Checked] = {}
    suspects: list[Suspect] = []
    for each in exchanges:
        if each.match and each.probed and each.match.check in ("passed", "failed"):
            about = [suspect for suspect in suspects if suspect.about == each.probed]
            quote = max(about, key=lambda suspect: suspect.chance).quote if about else ""
            checked[each.probed] = Checked(quote, each.match.check == "passed", each.seq)
        suspects += each.match.suspects if each.match else ()
    return checked


def errors_and_doubts(rubric: Rubric, attempts: Sequence[Exchange]) -> tuple[Claims, Claims]:
    claims = [
        claim.model_copy(update={"corrected": claim.corrected or _put_right(rubric, claim, attempts)})
        for each in attempts
        if each.match
        for claim in _claims_in(rubric, each, each.match)
    ]
    kept: list[FalseClaim] = []
    for claim in sorted(claims, key=lambda claim: -claim.chance):
        if not any(_same_mistake(rubric, claim, other) or _same_words(claim, other) for other in kept):
            kept.append(claim)
    doubts = [claim for claim in kept if DOUBTED <= claim.chance < FALSE and not claim.corrected]
    return tuple(claim for claim in kept if claim.chance >= FALSE), tuple(doubts[:MOST_DOUBTS])


def _claims_in(rubric: Rubric, exchange: Exchange, match: Match) -> Iterator[FalseClaim]:
    def claim(about: str, quote: str, chance: float = FALSE, corrected: bool = False) -> FalseClaim:
        evidence = Evidence(seq=exchange.seq, quote=quote)
        return FalseClaim(about=about, evidence=evidence, chance=chance, corrected=corrected)

    yield from (claim(each.about, each.quote, each.chance, each.corrected) for each in match.suspects)
    contradicted = {
        name: point.quote for name, point in match.points.items() if point.status == "contradicted"
    }
    for about, quote in (match.misconceptions | contradicted).items():
        if about in falsehoods(rubric) and not rubric.open_ended:
            yield claim(about, quote)
    if match.check == "failed" and exchange.probed:
        yield claim(exchange.probed, first_sentence(exchange).quote, 1.0)


def _put_right(rubric: Rubric, claim: FalseClaim, attempts: Sequence[Exchange]) -> bool:
    """By making its point later, or meeting its challenge. A trap is put right only by its check."""
    falsehood = falsehoods(rubric)[claim.about]

    def mends(later: Exchange, match: Match) -> bool:
        if any(suspect.chance >= SERIOUS_DOUBT for suspect in match.suspects):
            return False  # to repeat it takes much the same words as to put it right
        if later.follow_up and later.follow_up.kind == "challenge" and later.probed == falsehood.id:
            return assess(match, rubric, later.follow_up) == "solid"
        return falsehood.point is not None and match.points[falsehood.point].status == "hit"

    return falsehood.kind != "trap" and any(
        mends(each, each.match) for each in attempts if each.match and each.seq > claim.evidence.seq
    )


def _same_mistake(rubric: Rubric, *claims: FalseClaim) -> bool:
    """Getting one key point wrong is one error, however it is put. Each trap is a fact of its own."""
    known = [falsehoods(rubric)[claim.about] for claim in claims]
    return len({each.id if each.kind == "trap" else each.point or each.id for each in known}) == 1


def _same_words(one: FalseClaim, other: FalseClaim) -> bool:
    return one.evidence.seq == other.evidence.seq and overlap(one.evidence.quote, other.evidence.quote)
