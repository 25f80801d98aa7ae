import numpy as np

from interviews.actions.review import decide
from interviews.models import Precedent
from interviews.review.precedents import as_precedent, embed_a_precedent
from tests.support.reviews import Sat
from tests.support.reviews import rita as rita


def test_after_a_change_of_encoder_a_precedent_is_embedded_again(rita, encoder):
    before = as_precedent(decide(rita, Sat().pk, "approve").precedent).fingerprint.vector
    Precedent.objects.update(encoder="another", vector=np.ones(len(before)))

    assert [embed_a_precedent(), embed_a_precedent()] == [True, False]

    assert as_precedent(Precedent.objects.get(encoder=encoder.name)).fingerprint.vector @ before > 0.99
