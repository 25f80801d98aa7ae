from django.core.management import call_command

from agents.encoder.cache import CachedEncoder
from agents.encoder.disk_cache import DiskCache
from agents.encoder.lexical import LexicalEncoder
from agents.matching.matcher import Matcher
from questions.management.commands import embed_bank
from questions.models import Question
from tests.support.desk import load_small_bank


class Counting(CachedEncoder):
    name, semantic = LexicalEncoder.name, False

    def __init__(self, folder):
        self.encoded = []
        super().__init__(self._count, disk=DiskCache(folder))

    def _count(self, texts):
        self.encoded += texts
        return LexicalEncoder().read(texts)


def test_once_the_rubrics_are_embedded_a_new_process_encodes_only_the_answer(db, monkeypatch, tmp_path):
    load_small_bank()
    monkeypatch.setattr("agents.encoder.disk_cache.LEAST_FREE_BYTES", 0)
    monkeypatch.setattr(embed_bank, "load_bank", lambda: None)
    monkeypatch.setattr(embed_bank, "current_encoder", lambda: Counting(tmp_path))

    call_command("embed_bank", "--rubrics")

    later, answer = Counting(tmp_path), "It depends on how the rows are stored."
    for language in ("en", "zh"):
        rubric = Question.objects.get(slug="databases-isolation-levels").current.rubric(language)
        Matcher(later).match(rubric, answer, rubric.key_points[0].id)
    assert later.encoded == [answer]
