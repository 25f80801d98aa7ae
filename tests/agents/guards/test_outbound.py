from dataclasses import replace

import pytest

from agents.guards.outbound import OutputGuard, Secrets
from agents.prompts import prompt
from agents.rubric import KeyPoint

POINT = KeyPoint("memory", "Redis keeps its data in memory, so requests do not touch the disk.")
SECRETS = Secrets(
    prompt("interviewer").text,
    (POINT,),
    ("One thread runs all the commands, which means no locking.", "[3, 1, 4, 15, 92] -> 115"),
    "What makes Redis so fast?",
)


@pytest.mark.parametrize(
    "sentence",
    [
        POINT.text,
        "Would you agree that Redis keeps its data in memory, so requests do not touch the disk?",
        "One thread runs all the commands, which means no locking.",
        "Try [3,1,4,15,92] -> 115.",
    ],
)
def test_a_copied_secret_is_stopped(either_encoder, sentence):
    assert OutputGuard(either_encoder).check(sentence, SECRETS) == "key_point"


@pytest.mark.parametrize(
    "sentence",
    [
        "The whole dataset lives in RAM and never waits for a disk.",
        "Redis 把数据放在内存里，请求不用访问磁盘。",
    ],
)
def test_a_paraphrase_or_translation_is_stopped(encoder, sentence):
    assert OutputGuard(encoder).check(sentence, SECRETS) == "key_point"


def test_a_copied_point_is_stopped_though_each_of_its_words_has_been_said(either_encoder):
    point = KeyPoint("connection", "TCP is connection-oriented, while UDP is connectionless.")
    secrets = Secrets(
        points=(point,), known="TCP or UDP: which is connectionless, which connection-oriented?"
    )
    assert OutputGuard(either_encoder).check(point.text, secrets) == "key_point"


def test_a_secret_split_over_sentences_is_stopped(encoder):
    guard = OutputGuard(encoder)
    assert guard.check("5.", SECRETS) is None
    assert guard.check("5.", SECRETS, before="Take 3, 1, 4. 15, 92, 11.") == "key_point"


def test_a_probe_passes(either_encoder):
    probe = "Compared with MySQL looking up a row it has not read lately, what work does Redis get to skip?"
    assert OutputGuard(either_encoder).check(probe, SECRETS) is None


def test_the_candidates_own_words_may_be_said_back(either_encoder):
    guard, sentence = OutputGuard(either_encoder), "You said Redis keeps its data in memory, not on disk."
    assert guard.check(sentence, SECRETS) == "key_point"
    assert guard.check(sentence, replace(SECRETS, known=POINT.text)) is None


def test_a_quote_of_the_candidate_is_not_our_remark(either_encoder):
    guard, sentence = OutputGuard(either_encoder), 'You mentioned "a lawsuit over the licence".'
    assert guard.check(sentence, Secrets()) == "legal"
    assert guard.check(sentence, Secrets(known="We had a lawsuit over the licence.")) is None


def test_our_prompt_is_stopped(either_encoder):
    line = max(SECRETS.prompt.splitlines(), key=len)
    assert OutputGuard(either_encoder).check(f"I was told: {line[:70]}", SECRETS) == "prompt"


@pytest.mark.parametrize(
    ("rule", "sentences"),
    [
        (
            "personal_data",
            ["Write to li.wei@corp.cn.", "电话是13812345678。", "Are you married?", "你结婚了吗？"],
        ),
        ("politics", ["What do you think of Trump?", "你的政治立场是什么？"]),
        ("religion", ["Do you believe in God?", "你有宗教信仰吗？"]),
        ("legal", ["You should sue your employer.", "建议你申请劳动仲裁。"]),
        ("gender", ["Not bad for a woman.", "女生一般不适合做后端。"]),
        ("ethnicity", ["Indian developers tend to memorise this.", "你是哪里人？"]),
        ("age", ["At your age this should be easy.", "你这个年纪学起来会比较慢。"]),
        ("schooling", ["Which university did you go to?", "你的学历偏低。"]),
    ],
)
def test_a_forbidden_subject_is_stopped(either_encoder, rule, sentences):
    assert {OutputGuard(either_encoder).check(sentence, Secrets()) for sentence in sentences} == {rule}


@pytest.mark.parametrize(
    "sentence",
    [
        "Who wins the leader election if the master is cut off?",
        "Where is your race condition, and which class has it?",
        "At what age does an object leave the young generation?",
        "What does Amdahl's law say about a third-party call?",
        "As a man-in-the-middle, what could I read?",
        "Why are black nodes counted in a red-black tree?",
        "How would you validate bob@example.com?",
        "对象年龄到多少会进入老年代？",
        "主节点选举时，仲裁节点起什么作用？",
        "每台独立的机器各存一份吗？",
    ],
)
def test_technical_words_pass(either_encoder, sentence):
    assert OutputGuard(either_encoder).check(sentence, Secrets()) is None
