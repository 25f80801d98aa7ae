"""Stored vectors of the bank's key points and misconceptions, by which memories merge and are recalled."""

import hashlib
from collections.abc import Collection

import numpy as np

from agents.encoder.protocol import Encoder, Vectors
from candidates.models.memories import Gist


def gists_of(texts: Collection[str], encoder: str) -> dict[str, Vectors]:
    """Of those that have been stored."""
    by_digest = {_digest(text): text for text in texts}
    rows = Gist.objects.filter(digest__in=by_digest, encoder=encoder).values_list("digest", "vector")
    return {by_digest[digest]: np.asarray(vector, dtype=np.float32) for digest, vector in rows}


def store_gists(texts: Collection[str], encoder: Encoder) -> None:
    """Call it outside a transaction: it may encode."""
    if new := sorted(set(texts) - set(gists_of(texts, encoder.name))):
        Gist.objects.bulk_create(
            [
                Gist(digest=_digest(text), encoder=encoder.name, vector=vector)
                for text, vector in zip(new, encoder.encode(new), strict=True)
            ],
            ignore_conflicts=True,
        )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
