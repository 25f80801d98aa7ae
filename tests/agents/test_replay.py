"""Recorded turns. A capable model wrote each reply from the request alone, and another the answers."""

from pathlib import Path

import pytest

from agents.replay import Recording, replay


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("false_statement", "dig:false_statement"),
        ("contradiction", "dig:contradiction"),
        ("pushback", "dig:pushback"),
    ],
)
def test_a_capable_models_reply_reaches_the_candidate_whole(encoder, name, move):
    recording = Recording.model_validate_json(
        (Path(__file__).parent / "recordings" / f"{name}.json").read_bytes()
    )

    replayed = replay(recording, encoder)

    assert (replayed.now.by, replayed.now.move, replayed.now.anomalies) == ("model", move, [])
    assert replayed.text == recording.calls[0].reply.content.partition("\n")[2].strip()
