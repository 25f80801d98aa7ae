from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from agents.encoder.cache import CachedEncoder
from agents.encoder.lexical import LexicalEncoder
from agents.encoder.protocol import DIMENSIONS


@pytest.fixture(params=["semantic", "lexical"])
def either(request):
    return request.getfixturevalue("encoder") if request.param == "semantic" else LexicalEncoder()


def test_every_text_gets_a_unit_vector(either):
    texts = ["Redis keeps data in memory", "数据在内存里", "", " ", "?!", "\x00\ud800", "word " * 3000]
    vectors = either.encode(texts)
    assert vectors.shape == (len(texts), DIMENSIONS)
    assert vectors.dtype == np.float32
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-4)
    assert either.encode([]).shape == (0, DIMENSIONS)


def test_related_text_is_nearer(either):
    text, related, other = either.encode(
        ["indexes speed up queries", "an index speeds a query", "my cat purrs"]
    )
    assert text @ related > text @ other + 0.2


def test_tokens_know_where_they_are(either):
    text = "用  epoll，处理ＳＱＬ连接"
    (reading,) = either.read([text])
    assert len(reading.spans) == len(reading.tokens)
    assert (
        "".join(text[start:end] for start, end in reading.spans).replace("，", "") == "用epoll处理ＳＱＬ连接"
    )


def test_a_translation_is_near(encoder):
    english, chinese = encoder.encode(["Redis keeps its data in memory.", "Redis 的数据保存在内存中。"])
    assert english @ chinese > 0.8


def test_threads_get_their_own_texts(either):
    texts = [f"request {word}" for word in ("timed out", "was cached", "is idempotent", "got retried")] * 3
    with ThreadPoolExecutor(4) as pool:
        vectors = np.vstack(list(pool.map(lambda text: either.encode([text]), texts)))
    assert (vectors * either.encode(texts)).sum(axis=1) == pytest.approx(1, abs=0.02)


def test_the_cache_forgets_the_least_recent_text():
    asked = []

    def read(texts):
        asked.extend(texts)
        return LexicalEncoder().read(texts)

    cached = CachedEncoder(read, limit=5000)  # room for two one-word texts
    for text in ["one", "two", "one", "three", "one", "two"]:
        cached.encode([text, text])
    assert asked == ["one", "two", "three", "two"]
