from dataclasses import replace

import pytest

from agents.rules.ladder import Wish
from questions.bundled.loading import load_catalog, load_questions
from questions.embedding import embed_batch
from questions.schema import QuestionSpec
from questions.search import History, find_question

pytestmark = pytest.mark.django_db

BANK = {
    "redis": [
        ("persistence", 3, None, "How does Redis save its data to disk and recover after a crash?"),
        ("eviction", 3, None, "What happens when the cache runs out of memory?"),
        ("rewrite", 4, "persistence", "Why does a background rewrite need a fork?"),
    ],
    "networks": [
        ("handshake", 3, None, "Why does TCP need a three-way handshake to open a connection?"),
        ("congestion", 4, None, "How does congestion control share a link?"),
    ],
}
WISH = Wish(topics=("redis", "networks"), levels=range(2, 5), level=3)


@pytest.fixture
def find(encoder):
    load_catalog()
    for topic, rows in BANK.items():
        points = [{"id": "point", "en": {"text": "A point."}}]
        specs = [
            QuestionSpec(
                slug=slug,
                level=level,
                parent=parent,
                en={"text": text, "model_answer": "So."},
                key_points=points,
            )
            for slug, level, parent, text in rows
        ]
        load_questions(topic, specs)
    while embed_batch(encoder):
        pass

    def slug(said, asked=(), language="en", **wish):
        history = History(asked=asked, earlier={}, seed="seed")
        found = find_question(
            replace(WISH, **wish), language, history, encoder.encode([said])[0], encoder.name
        )
        return found and found.question.slug

    return slug


def test_similarity_decides_between_equals(find):
    assert find("A TCP connection opens with SYN, SYN-ACK and ACK.") == "handshake"
    assert find("缓存的内存用完了会怎么样") == "eviction"


def test_the_level_outweighs_similarity(find):
    assert find("A TCP connection opens with a three-way handshake.", level=4) in ("congestion", "rewrite")


def test_topics_are_spread(find):
    assert find("We keep data in Redis.", asked=[("persistence", "redis")]) == "handshake"


def test_a_solid_answer_leads_to_its_child_question(find):
    asked = [("persistence", "redis")]

    assert find("Redis writes a snapshot.", asked, level=4, parent="persistence") == "rewrite"


def test_a_question_serves_only_its_own_languages(find):
    assert find("Redis", language="zh") is None
