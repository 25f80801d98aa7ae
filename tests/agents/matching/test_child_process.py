import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psutil
import pytest

from agents.encoder.lexical import LexicalEncoder
from agents.matching.child_process import PIPES, RESTART_AFTER, ChildMatcher
from agents.matching.matcher import Matcher
from agents.rubric import KeyPoint, Rubric
from mashang import ROOT

RUBRIC = Rubric(
    slug="fast",
    topic="redis",
    level=1,
    language="en",
    text="What makes Redis so fast?",
    model_answer="It serves from RAM. A single thread needs no locks.",
    key_points=(
        KeyPoint("memory", "Redis keeps its data in memory.", probe="Where does a read go?"),
        KeyPoint("thread", "One thread runs the commands, so there are no locks."),
    ),
)
ANSWERS = [
    ("It keeps all the data in memory.", None),
    ("数据都在内存里，而且是单线程，不用加锁。", None),
    ("To memory.", "memory"),
    ("Redis does not keep data in memory. " * 90, None),
    ("\x00\ud800", None),
]


def test_many_threads_get_what_an_ordinary_matcher_finds_and_no_rubric_is_read_here(encoder):
    expected, matcher = [Matcher(encoder).match(RUBRIC, *each) for each in ANSWERS], ChildMatcher(encoder)
    with matcher.running() as pid, ThreadPoolExecutor(2 * PIPES) as pool:
        matcher.warm(RUBRIC)
        found = list(pool.map(lambda each: matcher.match(RUBRIC, *each), ANSWERS * PIPES))
        children = [
            each for each in psutil.Process().children() if "agents.matching.child_process" in each.cmdline()
        ]
        gives_way = {each.pid: each.nice() > psutil.Process().nice() for each in children}

    assert found == expected * PIPES
    assert found[0].points["memory"].status == "hit"
    assert matcher._prepared.cache_info().currsize == 0
    assert not gives_way[pid] and sorted(gives_way.values()) == [False, True]
    assert not any(map(psutil.pid_exists, gives_way))


def test_when_its_process_is_killed_it_says_so_once_and_matches_here_until_another_starts(
    caplog, time_machine
):
    matcher = ChildMatcher(LexicalEncoder())
    with matcher.running() as pid:
        before = matcher.match(RUBRIC, *ANSWERS[0])
        psutil.Process(pid).kill()
        assert [matcher.match(RUBRIC, *ANSWERS[0]) for _ in range(2)] == [before, before]
        time_machine.move_to(time.time() + RESTART_AFTER + 1)
        here = matcher._prepared.cache_info()
        assert matcher.match(RUBRIC, *ANSWERS[0]) == before
    assert here.currsize == 1 and matcher._prepared.cache_info() == here
    assert len(caplog.records) == 1


def test_a_bug_is_raised_here_and_the_process_goes_on(caplog):
    matcher = ChildMatcher(LexicalEncoder())
    with matcher.running():
        with pytest.raises(TypeError, match="unhashable"):
            matcher.match(replace(RUBRIC, key_points=list(RUBRIC.key_points)), "An answer.")
        assert matcher.match(RUBRIC, *ANSWERS[0]).on_topic
    assert (matcher._prepared.cache_info().currsize, caplog.records) == (0, [])


def test_its_process_ends_with_one_that_is_killed():
    code = """if True:
        import os
        from agents.encoder.lexical import LexicalEncoder
        from agents.matching.child_process import ChildMatcher
        with ChildMatcher(LexicalEncoder()).running():
            os.kill(os.getpid(), 9)
    """
    # It shares this output, which is read until both have ended.
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (-9, b"")
