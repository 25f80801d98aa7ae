import json

import numpy as np
import pytest

from agents.hub import ModelUnavailable
from agents.judge import entailment

PREMISE = "Redis 6 went multi-threaded, so commands run in parallel."


def test_it_gives_what_the_reference_implementation_gives_alone_or_in_a_batch(judge):
    pairs = [
        ("所有命令都由一个线程执行。", "Commands run on one thread."),
        (PREMISE, "Commands still execute on one thread."),
    ]

    entailed, contradicted = judge.entailment.logits([*pairs, ("word " * 500, "\ud800")])[:2]

    assert entailed.argmax() == entailment.LABELS.index("entailment")
    assert np.allclose(contradicted, [-3.576, -0.676, 4.922], atol=0.05)  # from transformers, in float32


def test_another_kind_of_model_is_refused_in_a_line(tmp_path):
    for name in entailment.FILES:
        (tmp_path / name).write_text(json.dumps({}))
    with pytest.raises(ModelUnavailable, match="not a DeBERTa-v3 model"):
        entailment.prepare(str(tmp_path), tmp_path / "cache")
    assert entailment.load(str(tmp_path), tmp_path / "cache") is None
