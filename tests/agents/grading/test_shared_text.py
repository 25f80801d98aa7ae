import gc

import numpy as np

from agents.encoder import LexicalEncoder
from agents.grading.text import Text

KEPT = ["An index is a B+ tree, so a lookup is short.", "写入会变慢，因为要维护索引。", "It takes space."]


class Counting(LexicalEncoder):
    def read(self, texts):
        self.asked = list(texts)
        return super().read(texts)


def test_a_shared_sentence_is_not_read_again_while_its_text_lives():
    encoder, wanted = Counting(), [KEPT[1], "Something new.", KEPT[0]]
    afresh, kept = Text(wanted, encoder), Text(KEPT, encoder)
    kept.share(encoder)

    borrowed = Text(wanted, encoder)

    assert encoder.asked == ["Something new."]
    for name, value in vars(afresh).items():
        same = np.array_equal if isinstance(value, np.ndarray) else lambda one, other: one == other
        assert same(getattr(borrowed, name), value), name
    del kept
    gc.collect()
    Text(wanted, encoder)
    assert encoder.asked == wanted
