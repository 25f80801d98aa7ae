import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from safetensors.numpy import save_file

from agents.encoder import load, prepare
from agents.encoder.protocol import DIMENSIONS
from agents.hub import ModelUnavailable

WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "fast", "slow"]


@pytest.fixture
def model(tmp_path):
    """A one-layer BERT with random weights, laid out as the hub serves `tiny/model`."""
    folder = tmp_path / "a hub" / "tiny/model/resolve/main"
    (folder / "1_Pooling").mkdir(parents=True)
    wide, layer = DIMENSIONS, "encoder.layer.0"
    shapes = {f"embeddings.{name}_embeddings.weight": (128, wide) for name in ("position", "token_type")}
    shapes["embeddings.word_embeddings.weight"] = (len(WORDS), wide)
    attention = ("self.query", "self.key", "self.value", "output.dense")
    for name in (*(f"attention.{part}" for part in attention), "intermediate.dense", "output.dense"):
        shapes |= {f"{layer}.{name}.weight": (wide, wide), f"{layer}.{name}.bias": (wide,)}
    for name in ("embeddings", f"{layer}.attention.output", f"{layer}.output"):
        shapes |= {f"{name}.LayerNorm.weight": (wide,), f"{name}.LayerNorm.bias": (wide,)}
    chance = np.random.default_rng(0)
    weights = {name: chance.standard_normal(shape, dtype=np.float32) for name, shape in shapes.items()}
    save_file(weights, folder / "model.safetensors")
    config = {"model_type": "bert", "hidden_size": wide, "vocab_size": len(WORDS), "layer_norm_eps": 1e-12}
    files = {
        "config.json": config | {"num_hidden_layers": 1, "num_attention_heads": 12},
        "1_Pooling/config.json": {"pooling_mode_mean_tokens": True},
        "tokenizer.json": {
            "version": "1.0",
            "added_tokens": [],
            "pre_tokenizer": {"type": "Whitespace"},
            "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
            "model": {
                "type": "WordLevel",
                "unk_token": "[UNK]",
                "vocab": {w: i for i, w in enumerate(WORDS)},
            },
        },
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    return folder


@pytest.fixture
def hub(model, tmp_path, monkeypatch):
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self):
            requests.append(self.path)
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("ETag", f'"{abs(hash(self.path))}"')
            super().end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "a hub")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        yield requests
        server.shutdown()


def test_a_model_is_fetched_from_the_endpoint_once(hub, tmp_path):
    assert not load("tiny/model", tmp_path).semantic
    assert hub == []
    prepare("tiny/model", tmp_path)
    assert "/tiny/model/resolve/main/model.safetensors" in hub
    hub.clear()
    prepare("tiny/model", tmp_path)
    assert hub == []
    encoder = load("tiny/model", tmp_path)
    fast, slow = encoder.encode(["fast", "slow"])
    assert (encoder.name, encoder.semantic) == ("model", True)
    assert not np.allclose(fast, slow)


def test_a_missing_model_is_one_line(hub, tmp_path):
    with pytest.raises(ModelUnavailable, match=r"\Acannot download no/such from http://127[^\n]*\Z"):
        prepare("no/such", tmp_path)


def test_a_broken_folder_leaves_nothing_behind_and_can_be_mended(model, tmp_path):
    weights = model / "model.safetensors"
    whole = weights.read_bytes()
    weights.write_bytes(whole[:100])
    with pytest.raises(ModelUnavailable, match=r"\Acannot convert [^\n]*\Z"):
        prepare(str(model), tmp_path)
    assert not load(str(model), tmp_path).semantic
    weights.write_bytes(whole)
    prepare(str(model), tmp_path)
    assert load(str(model), tmp_path).semantic


def test_a_folder_that_is_no_model_is_named(tmp_path):
    with pytest.raises(ModelUnavailable, match="has no config"):
        prepare(str(tmp_path), tmp_path)
    with pytest.raises(ModelUnavailable, match="neither a folder nor a model name"):
        prepare(str(tmp_path / "absent"), tmp_path)
