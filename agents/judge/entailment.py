"""Whether one sentence entails or contradicts another: DeBERTa-v3 in numpy. Slow, so only for doubts.

CTranslate2 has no DeBERTa, and int8 ruins it. Its weights are mapped from disk, so processes share them.
"""

import json
import threading
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from agents import hub
from agents.text.cleaning import clean

DEFAULT_SOURCE = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"  # the judge is trained on it
FILES = ("config.json", "tokenizer.json", "model.safetensors")
LABELS = ("entailment", "neutral", "contradiction")
# Tokens of each half. Within 128 in all, the model's relative positions need no buckets.
_PREMISE, _HYPOTHESIS, _REACH = 76, 48, 128
_PAIRS_KEPT = 4000

Floats = NDArray[np.float32]
Pair = tuple[str, str]  # premise, hypothesis


def prepare(source: str, cache: Path) -> None:
    """Make `source`, a hub name or a local folder, ready for `load`."""
    hub.prepare(source, FILES, hub.folder(source, cache / "entailment"), _convert)


def load(source: str, cache: Path) -> "Entailment | None":
    """Never downloads."""
    folder = hub.folder(source, cache / "entailment")
    return Entailment(folder) if folder.is_dir() else None


class Entailment:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._config = json.loads((folder / "config.json").read_bytes())
        self._weights = {path.stem: np.asarray(np.load(path, mmap_mode="r")) for path in folder.glob("*.npy")}
        self._known: LRUCache[Pair, Floats] = LRUCache(_PAIRS_KEPT)
        self._lock = threading.Lock()

    @cached_property
    def _tokenizer(self) -> Any:
        tokenizer = Tokenizer.from_file(str(self._folder / "tokenizer.json"))
        tokenizer.padding = tokenizer.truncation = None
        return tokenizer.compile()

    def logits(self, pairs: Sequence[Pair]) -> Floats:
        """A row for each pair, a column for each of `LABELS`."""
        with self._lock:
            tokenizer, found = (
                self._tokenizer,
                {pair: self._known[pair] for pair in pairs if pair in self._known},
            )
        if new := [pair for pair in dict.fromkeys(pairs) if pair not in found]:
            found.update(zip(new, self._classify([_ids(tokenizer, *pair) for pair in new]), strict=True))
            with self._lock:
                self._known.update(found)
        return np.array([found[pair] for pair in pairs], dtype=np.float32).reshape(-1, len(LABELS))

    def _classify(self, texts: list[list[int]]) -> Floats:
        """The texts lie end to end, so that the large products have no padding."""
        ends = np.cumsum([len(ids) for ids in texts])
        starts = np.r_[0, ends[:-1]]
        states = self._weights["embeddings.word_embeddings.weight"][np.concatenate(texts)].astype(np.float32)
        states = self._norm(states, "embeddings")
        layers = self._config["num_hidden_layers"]
        for at in (f"encoder.layer.{index}" for index in range(layers)):
            parts = [
                self._dense(states, f"{at}.attention.self.{name}_proj") for name in ("query", "key", "value")
            ]
            mixed = np.concatenate(
                [self._attend(at, *(part[a:b] for part in parts)) for a, b in zip(starts, ends, strict=True)]
            )
            if at.endswith(f".{layers - 1}"):  # only each text's first token is classified
                states, mixed = states[starts], mixed[starts]
            states = self._norm(
                states + self._dense(mixed, f"{at}.attention.output.dense"), f"{at}.attention.output"
            )
            wide = _gelu(self._dense(states, f"{at}.intermediate.dense"))
            states = self._norm(states + self._dense(wide, f"{at}.output.dense"), f"{at}.output")
        logits = self._dense(_gelu(self._dense(states, "pooler.dense")), "classifier")
        return logits[:, [self._config["label2id"][label] for label in LABELS]]

    def _attend(self, at: str, *parts: Floats) -> Floats:
        count, heads = len(parts[0]), self._config["num_attention_heads"]
        query, key, value = (part.reshape(count, heads, -1).swapaxes(0, 1) for part in parts)
        near = slice(_REACH - count, _REACH + count)
        row, column = np.indices((count, count))
        apart = row - column + count
        scores = query @ key.swapaxes(1, 2)
        scores += (query @ self._weights[f"{at}.key_positions"][:, :, near])[:, row, apart]
        scores += (key @ self._weights[f"{at}.query_positions"][:, :, near])[:, column, apart]
        scores /= np.float32(np.sqrt(3 * query.shape[-1]))
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed: Floats = (shares / shares.sum(axis=-1, keepdims=True)) @ value
        return mixed.swapaxes(0, 1).reshape(count, -1)

    def _dense(self, states: Floats, name: str) -> Floats:
        result: Floats = states @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return result

    def _norm(self, states: Floats, name: str) -> Floats:
        return _normalised(
            states, *(self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        )


def _ids(tokenizer: Any, premise: str, hypothesis: str) -> list[int]:
    (first, *one, end), (_, *other, _) = (tokenizer.encode(clean(text)).ids for text in (premise, hypothesis))
    return [first, *one[:_PREMISE], end, *other[:_HYPOTHESIS], end]


def _normalised(states: Floats, scale: Floats, shift: Floats) -> Floats:
    centred = states - states.mean(axis=-1, keepdims=True)
    result: Floats = centred / np.sqrt((centred**2).mean(axis=-1, keepdims=True) + 1e-7) * scale + shift
    return result


def _gelu(x: Floats) -> Floats:
    """By its tanh form, since numpy has no erf. In place, as these are the largest arrays."""
    gate = x * x
    gate *= 0.0356774
    gate += 0.7978846
    gate *= x
    np.tanh(gate, out=gate)
    gate += 1
    gate *= x
    gate *= 0.5
    return gate


def _convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    if not config.get("share_att_key") or set(config.get("label2id", ())) != set(LABELS):
        raise ValueError("it is not a DeBERTa-v3 model of entailment")
    for name in FILES[:2]:
        (target / name).write_bytes((source / name).read_bytes())
    with safe_open(source / "model.safetensors", "numpy") as file:
        for key in file.keys():  # noqa: SIM118 - it is no mapping
            kind = np.float16 if "word_embeddings" in key else np.float32
            np.save(target / f"{key.removeprefix('deberta.')}.npy", file.get_tensor(key).astype(kind))

    def saved(name: str) -> Floats:
        array: Floats = np.load(target / f"encoder.{name}.npy")
        return array

    positions = _normalised(
        saved("rel_embeddings.weight"), saved("LayerNorm.weight"), saved("LayerNorm.bias")
    )
    middle = len(positions) // 2
    for index in range(config["num_hidden_layers"]):
        for name in ("query", "key"):
            at = f"layer.{index}.attention.self.{name}_proj"
            rows = positions[middle - _REACH : middle + _REACH] @ saved(f"{at}.weight").T + saved(
                f"{at}.bias"
            )
            by_head = rows.reshape(len(rows), config["num_attention_heads"], -1).transpose(1, 2, 0)
            np.save(target / f"encoder.layer.{index}.{name}_positions.npy", np.ascontiguousarray(by_head))
