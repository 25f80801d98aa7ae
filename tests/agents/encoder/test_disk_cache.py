import shutil
from types import SimpleNamespace

import numpy as np
import pytest

from agents.encoder.cache import CachedEncoder
from agents.encoder.disk_cache import LEAST_FREE_BYTES, DiskCache
from agents.encoder.lexical import LexicalEncoder

TEXTS = ["Redis keeps data in memory", "数据在内存里", ""]


@pytest.fixture(autouse=True)
def disk(monkeypatch):
    usage = SimpleNamespace(free=LEAST_FREE_BYTES)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    return usage


def started(folder):
    """As a new process has it, and the texts that it has had to encode."""
    encoded = []

    def read(texts):
        encoded.extend(texts)
        return LexicalEncoder().read(texts)

    return CachedEncoder(read, disk=DiskCache(folder)), encoded


def test_what_was_shelved_is_read_back_exactly_and_nothing_else_is_kept(tmp_path):
    first, _ = started(tmp_path)
    first.persist(TEXTS)
    first.read(["A candidate's answer"])

    second, encoded = started(tmp_path)
    for kept, fresh in zip(second.read(TEXTS), LexicalEncoder().read(TEXTS), strict=True):
        for part in ("vector", "tokens", "spans"):
            np.testing.assert_array_equal(getattr(kept, part), getattr(fresh, part), strict=True)
    second.read(["A candidate's answer"])
    assert encoded == ["A candidate's answer"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-776], lambda data: bytes(len(data))]
)
def test_a_damaged_file_is_encoded_again_and_mended(tmp_path, damage):
    started(tmp_path)[0].persist(TEXTS[:1])
    (file,) = tmp_path.iterdir()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))

    encoder, encoded = started(tmp_path)
    encoder.persist(TEXTS[:1])

    assert (encoded, file.read_bytes()) == (TEXTS[:1], whole)


def test_nothing_is_shelved_on_a_nearly_full_disk_or_where_no_folder_can_be(tmp_path, disk):
    (tmp_path / "file").touch()
    started(tmp_path / "file")[0].persist(TEXTS)
    disk.free -= 1
    started(tmp_path)[0].persist(TEXTS)
    assert [each.name for each in tmp_path.iterdir()] == ["file"]


def test_full_width_punctuation_is_encoded_once(encoder):
    wide, narrow = encoder.read(["先写日志，再改数据（页）", "先写日志,再改数据(页)"])
    assert wide is narrow
