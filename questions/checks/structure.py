"""Checks on how questions stand to one another."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
from django.utils.translation import gettext as _

from agents.encoder.protocol import Vectors
from agents.rubric import LANGUAGES
from agents.rules.plan import BANDS
from questions.checks.entry import Defect, Entry, in_wording
from questions.schema import Catalog

NEAR_DUPLICATE = 0.92  # cosine between two questions' words
ELIGIBLE, OWN = 30, 10  # questions that a track needs at each seniority
BACKEND = 100  # at mid and senior: two weeks of daily interviews
ROWS_COMPARED = 256  # at a time, which bounds the memory

# A question's parent ("" for none) and level, by slug; None if there is no such question.
Lookup = Callable[[str], tuple[str, int] | None]


def ancestry(entry: Entry, lookup: Lookup) -> Iterator[Defect]:
    spec = entry.spec
    if spec.chained and not spec.parent:
        yield entry.problem("parent", _("A chained question needs a parent."))
    seen, slug = {spec.slug}, spec.parent
    while slug and slug not in seen and (found := lookup(slug)):
        seen.add(slug)
        slug = found[0]
    if slug in seen:
        yield entry.problem("cycle", _("A question cannot be its own ancestor."))
    elif slug:
        yield entry.problem("parent", _("There is no question called %s.") % slug)


def step_from_parent(entry: Entry, lookup: Lookup) -> Iterator[Defect]:
    parent = lookup(entry.spec.parent) if entry.spec.parent and not entry.spec.chained else None
    if parent and parent[1] and entry.spec.level - parent[1] not in (0, 1):
        yield entry.gap("ladder", _("It should be at its parent's level or one above."))


def skipped_levels(entries: Sequence[Entry]) -> Iterator[Defect]:
    topics = defaultdict(list)
    for entry in entries:
        topics[entry.topic].append(entry)
    for topic, own in topics.items():
        levels = {entry.spec.level for entry in own}
        for level in sorted(set(range(min(levels), max(levels))) - levels):
            message = _("This topic has no question at level %s.") % level
            yield Defect(topic, "ladder", message, blocks=all(entry.bundled for entry in own))


def near_duplicates(entries: Sequence[Entry], by_slug: Mapping[str, Vectors]) -> Iterator[Defect]:
    """Each question has a vector for each of its languages."""
    for language in LANGUAGES:
        served = [entry for entry in entries if language in entry.spec.languages]
        vectors = np.array([by_slug[each.spec.slug][each.spec.languages.index(language)] for each in served])
        for start in range(0, len(served), ROWS_COMPARED):
            close = vectors[start : start + ROWS_COMPARED] @ vectors.T >= NEAR_DUPLICATE
            for row, column in np.argwhere(np.tril(close, start - 1)):
                yield duplicate(served[start + row], served[column].spec.slug, language)


def duplicate(entry: Entry, other: str, language: str) -> Defect:
    return entry.gap("duplicate", in_wording(language, _("It is nearly the same question as %s.") % other))


def coverage(entries: Sequence[Entry], catalog: Catalog) -> dict[str, dict[str, tuple[int, int]]]:
    """Track -> seniority -> eligible questions, and how many of them are the track's own."""
    counts = Counter((entry.topic, entry.spec.level) for entry in entries if not entry.spec.task)

    def count(topics: Sequence[str], band: range) -> int:
        return sum(counts[topic, level] for topic in topics for level in band)

    return {
        track.slug: {
            name: (count(track.own + track.shared, band), count(track.own, band))
            for name, band in BANDS.items()
        }
        for track in catalog.tracks
    }


def thin_tracks(entries: Sequence[Entry], catalog: Catalog) -> Iterator[Defect]:
    for track, bands in coverage(entries, catalog).items():
        for seniority, (eligible, own) in bands.items():
            needed = BACKEND if track.startswith("backend") and seniority != "junior" else ELIGIBLE
            if eligible < needed or own < OWN:
                message = f"{seniority}: {eligible} questions of {needed}, and {own} of its own of {OWN}."
                yield Defect(track, "coverage", message)
