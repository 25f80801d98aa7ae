"""How graded answers compare with their labels."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from agents.grading.formula import PASS, score_of
from training.examples import Labelled

Graded = tuple[Labelled, Mapping[str, Any]]  # with what `grade` prints for it


def of_answers(graded: Sequence[Graded]) -> dict[str, str]:
    ours, labels = np.array(
        [(score_of(out["score"] or 0), score_of(each.share or 0)) for each, out in graded]
    ).T
    flagged, kinds = (
        np.array([out["needs_review"] for _, out in graded]),
        np.array([each.kind for each, _ in graded]),
    )
    off = abs(ours - labels) > 1.001
    names = list(dict.fromkeys(kinds))
    slips = [(each, out) for each, out in graded if each.kind == "slip"]
    true = [out for each, out in graded if each.kind in ("right", "partial")]
    named = sum(_finds(each, out["errors"]) for each, out in slips)
    among = sum(_finds(each, [*out["errors"], *out["doubts"]][:2]) for each, out in slips)
    return {
        "Pearson": f"{np.corrcoef(ours, labels)[0, 1]:.3f}",
        "off by over a point; of those, unflagged": f"{off.sum()}; {(off & ~flagged).sum()} of {len(off)}",
        "flagged": f"{flagged.sum()}",
        "one false claim: in errors; in the first two": f"{named}; {among} of {len(slips)}",
        "true answers with an error": f"{sum(bool(out['errors']) for out in true)} of {len(true)}",
        "mean score": ", ".join(f"{kind} {ours[kinds == kind].mean():.2f}" for kind in names),
        "off, by kind": ", ".join(f"{kind} {off[kinds == kind].sum()}" for kind in names),
    }


def of_stories(graded: Sequence[Graded]) -> dict[str, str]:
    def passes(out: Mapping[str, Any]) -> bool:
        return score_of(out["score"] or 0) >= PASS

    strong = [out for each, out in graded if each.kind == "strong"]
    poor = [out for each, out in graded if each.kind in ("thin", "damning")]
    unflagged = sum(passes(out) and not out["needs_review"] for out in poor)
    return {
        "thin or damning that pass; unflagged": f"{sum(map(passes, poor))}; {unflagged} of {len(poor)}",
        "strong stories that pass": f"{sum(map(passes, strong))} of {len(strong)}",
    }


def _finds(example: Labelled, claims: Sequence[Mapping[str, str]]) -> bool:
    starts = [(example.answer.find(claim["quote"]), len(claim["quote"])) for claim in claims]
    return any(start >= 0 and example.is_false((start, start + length)) for start, length in starts)
