"""One bundled question, with a right answer to it and the same with a false claim slipped in."""

from agents.judge.checks import options
from agents.judge.falsehoods import falsehoods
from questions.bundled.loading import load_catalog, load_questions
from tests.support.desk import Desk, bundled

SLUG = "redis-why-fast"
RIGHT = {
    "en": "All the data lives in memory, so a read never waits for the disk. One thread runs the commands, "
    "so there are no locks or context switches. It uses epoll to serve thousands of connections without "
    "blocking. And hash tables and skip lists keep most commands cheap.",
    "zh": "数据都放在内存里，读写不用等磁盘。命令由一个线程执行，没有锁竞争和上下文切换。"
    "它用 epoll 做多路复用，能同时处理大量连接。哈希表和跳表让大多数命令的开销很小。",
}


def spec():
    return next(each for each in bundled("redis") if each.slug == SLUG)


def rubric(language="en"):
    return spec().rubric(language, slug=SLUG, topic="redis")


def trap(language="en"):
    return next(each for each in rubric(language).traps if each.id == "epoll-scans-all")


def with_slip(language="en"):
    return f"{RIGHT[language]} {trap(language).text}"


def offered(language="en"):
    return options(falsehoods(rubric(language))[trap(language).id])


def load_it():
    load_catalog()
    load_questions("redis", [spec()])


def asked_it(language="en"):
    """A desk at which the question has just been asked."""
    desk = Desk(level="junior", language=language, topics=["redis"], questions=1)
    desk.say("Hello, I am a backend developer.")
    return desk
