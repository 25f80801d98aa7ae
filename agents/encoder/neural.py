"""A converted transformer on CTranslate2."""

import json
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from agents.encoder.cache import CachedEncoder
from agents.encoder.disk_cache import DiskCache
from agents.encoder.protocol import Reading, unit

MAX_TOKENS = 128  # what sentence models are trained on; split longer text into sentences
_BATCH = 8  # texts of similar length, so little time goes on padding
_MAX_CHARACTERS = 16 * MAX_TOKENS  # no token is longer
_SLACK = 8  # characters the tokenizer may have dropped between two pieces
_SURROGATE = re.compile(r"[\ud800-\udfff]")  # the tokenizer refuses them
# The tokenizer reads "，" as ",". Doing so first lets the input guard use what the matcher has encoded.
_NARROW = {code: code - 0xFEE0 for code in range(ord("！"), ord("～"))}


class NeuralEncoder(CachedEncoder):
    semantic = True

    def __init__(self, folder: Path, workers: int = 1) -> None:
        super().__init__(self._read_all, disk=DiskCache(folder / "readings-1"))
        about = json.loads((folder / "about.json").read_text(encoding="utf-8"))
        self.name: str = about["name"]
        self._first_token_pools: bool = about["first_token_pools"]
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        # One thread a batch: many short answers at once gain more from workers than from split products.
        self._model = ctranslate2.Encoder(str(folder), inter_threads=workers, intra_threads=1)

    def read(self, texts: Sequence[str]) -> list[Reading]:
        return super().read([text.translate(_NARROW) for text in texts])

    def persist(self, texts: Sequence[str]) -> None:
        super().persist([text.translate(_NARROW) for text in texts])

    def _read_all(self, texts: list[str]) -> list[Reading]:
        ids = {text: list(self._tokenizer.encode(_SURROGATE.sub(" ", text)).ids) for text in texts}
        order = sorted(texts, key=lambda text: len(ids[text]))
        readings = {}
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            output = self._model.forward_batch([ids[text] for text in batch])
            for text, padded in zip(batch, np.array(output.last_hidden_state), strict=True):
                states = padded[: len(ids[text])]
                pooled = states[0] if self._first_token_pools else states.mean(axis=0)
                pieces = [self._tokenizer.id_to_token(token) or "" for token in ids[text][1:-1]]
                readings[text] = Reading(unit(pooled), states[1:-1].astype(np.float16), _spans(text, pieces))
        return [readings[text] for text in texts]


def _spans(text: str, pieces: list[str]) -> NDArray[np.int32]:
    """Find each piece in the text, as the tokenizer gives no offsets. One that it rewrote gets no width."""
    plain = "".join(
        unicodedata.normalize("NFKC", character).lower()[0] for character in text[:_MAX_CHARACTERS]
    )
    spans, end = [], 0
    for piece in pieces:
        letters = piece.lstrip("▁").removeprefix("##").lower()
        while plain[end : end + 1].isspace():
            end += 1
        start = plain.find(letters, end, end + len(letters) + _SLACK)
        if start >= 0:
            end = start + len(letters)
        spans.append((start if start >= 0 else end, end))
    return np.array(spans, dtype=np.int32).reshape(-1, 2)
