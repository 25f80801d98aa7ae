"""The checks that need the encoder, on one question or on many at once."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from agents.encoder.protocol import Encoder, Vectors
from agents.matching.matcher import Matcher
from agents.rubric import Rubric
from agents.text import sentences
from questions.checks import structure, wording
from questions.checks.entry import Defect, Entry
from questions.checks.passes import Passes

BATCH = 6  # questions embedded together: some 400 sentences, which sort into runs with little padding
# At most: a quarter of the work holds the GIL, and all their batches must fit the encoder's cache.
THREADS = 4

# Told how many questions are done, and how many there are.
Progress = Callable[[int, int], object]


def check_one(entry: Entry, encoder: Encoder) -> Iterator[Defect]:
    matcher = Matcher(encoder)  # a new one, since each rubric is read once and need not be remembered
    yield from wording.leaking_probes(entry, matcher)
    yield from wording.own_score(entry, matcher)


def check_all(entries: Sequence[Entry], encoder: Encoder, passes: Passes, progress: Progress) -> list[Defect]:
    vectors = {entry.spec.slug: known for entry in entries if (known := passes.recall(entry)) is not None}
    waiting = [entry for entry in entries if entry.spec.slug not in vectors]
    batches = [waiting[start : start + BATCH] for start in range(0, len(waiting), BATCH)]
    findings: list[Defect] = []
    progress(len(vectors), len(entries))
    with ThreadPoolExecutor(min(os.cpu_count() or 1, THREADS)) as pool:
        for results in pool.map(lambda batch: _check_batch(batch, encoder), batches):
            for entry, own, found in results:
                vectors[entry.spec.slug] = own
                findings += found
                if not found:
                    passes.keep(entry, own)
            progress(len(vectors), len(entries))
    return [*findings, *structure.near_duplicates(entries, vectors)]


def _check_batch(batch: Sequence[Entry], encoder: Encoder) -> list[tuple[Entry, Vectors, list[Defect]]]:
    encoder.read([text for entry in batch for rubric in entry.rubrics for text in _texts(rubric) if text])
    return [
        (entry, encoder.encode([rubric.text for rubric in entry.rubrics]), list(check_one(entry, encoder)))
        for entry in batch
    ]


def _texts(rubric: Rubric) -> Iterator[str]:
    """What the checks will ask the encoder for. One that is missing here is only embedded later."""
    yield rubric.text
    for point in rubric.all_points:
        yield from (point.text, *point.also, point.explanation, point.probe)
    for item in rubric.misconceptions:
        yield from (item.text, *item.also, *sentences.split(item.correction))
    yield from (*sentences.split(rubric.text), *sentences.split(rubric.model_answer))
