"""What the evaluator reads: one question's turns, and the precedents for its rubric."""

from itertools import takewhile
from typing import cast

import numpy as np
from django.db.models import QuerySet
from pgvector.django import CosineDistance

from agents.grading.match import Match
from agents.intent import Intent
from agents.moves import FOLLOW_UPS, POINTERS
from agents.rubric import Rubric
from agents.scoring import precedents
from agents.scoring.grade import Exchange
from agents.scoring.precedents import MOST_CONSULTED, Fingerprint, fingerprint, rubric_key
from interviews.models import AskedQuestion, Precedent
from questions.embedding import current_encoder


def exchanges_of(asked: AskedQuestion) -> list[Exchange]:
    turns = list(asked.turns.select_related("event").order_by("event__seq"))
    exchanges = []
    for answer in asked.answers.select_related("event").order_by("event__seq"):
        before = [turn for turn in turns if turn.event.seq < answer.event.seq]
        # What they say while writing code replies to no follow-up.
        since = takewhile(lambda turn: turn.kind not in ("code", "listen", *POINTERS), reversed(before))
        follow_up = next((turn for turn in since if turn.kind in FOLLOW_UPS), None)
        exchanges.append(
            Exchange(
                seq=answer.event.seq,
                text=answer.event.data["text"],
                intent=cast(Intent, answer.intent),
                follow_up=follow_up.move if follow_up else None,
                follow_up_seq=follow_up.event.seq if follow_up else 0,
                # Its last paragraph: the one before only quotes the candidate.
                asked=follow_up.event.data["text"].rpartition("\n\n")[2] if follow_up else "",
                hinted=any(turn.kind == "hint" and turn.reason != "hint_spent" for turn in before),
                match=Match.model_validate(answer.match) if answer.match else None,
            )
        )
    return exchanges


def precedents_for(rubric: Rubric, apart_from: AskedQuestion) -> QuerySet[Precedent]:
    in_force = Precedent.objects.filter(
        rubric_key=rubric_key(rubric), encoder=current_encoder().name, withdrawn_at=None
    )
    return in_force.exclude(review__score__asked=apart_from)


def nearest(among: QuerySet[Precedent], answer: Fingerprint) -> QuerySet[Precedent]:
    """An exact search: one rubric has few precedents, and an approximate index would filter them too late."""
    return among.annotate(distance=CosineDistance("vector", answer.vector)).order_by("distance")[
        :MOST_CONSULTED
    ]


def as_precedent(row: Precedent) -> precedents.Precedent:
    vector = np.asarray(
        row.vector.to_numpy() if hasattr(row.vector, "to_numpy") else row.vector, dtype=np.float32
    )
    return precedents.Precedent(
        Fingerprint(vector, frozenset(row.grams)), row.share, row.predicted, row.text, row.marks
    )


def embed_a_precedent() -> bool:
    """After a change of encoder, bring one precedent over from its text. False when none is left."""
    encoder = current_encoder()
    stale = Precedent.objects.filter(withdrawn_at=None).exclude(encoder=encoder.name).exclude(text="").first()
    # Not to the lexical stand-in: the real encoder is expected back.
    if stale is None or not encoder.semantic:
        return False
    Precedent.objects.filter(pk=stale.pk).update(
        encoder=encoder.name, vector=fingerprint(stale.text, encoder).vector
    )
    return True
