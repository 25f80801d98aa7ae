"""The labelled answers in data/, all model-written and model-labelled. data/README.md gives their format."""

import random
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from agents.authoring.reference import rubric_from_reference
from agents.rubric import KeyPoint, Rubric
from agents.text.sentences import Span, split
from questions.bundled.files import bundled_rubrics
from training import matcher_examples

DATA = Path(__file__).parent / "data"
FOLDS = 4
_POINT_MARKS = {"+": 1.0, "~": 0.5, "-": 0.0}
_REPLY_MARKS = {"right": 1.0, "partial": 0.5, "vague": 0.0, "wrong": 0.0}


@dataclass(frozen=True)
class Labelled:
    rubric: Rubric
    answer: str
    kind: str
    share: float | None = None  # 0-1, for the whole answer
    points: dict[str, float] = field(default_factory=dict)  # 0-1, for those points that are labelled
    false: tuple[Span, ...] | None = None  # where its false claims are, if that is known
    probed: str | None = None
    source: str = "answers"

    @property
    def fold(self) -> int:
        """By question, whatever its language or form."""
        return zlib.crc32((self.rubric.slug or self.rubric.text).encode()) % FOLDS

    def is_false(self, span: Span) -> bool:
        """Whether these words hold half of a false claim, or are half of one."""
        return any(
            min(end, span[1]) - max(start, span[0]) >= min(end - start, span[1] - span[0]) / 2
            for start, end in self.false or ()
        )


def rows(path: Path) -> Iterator[tuple[Rubric, str | None, list[str], str]]:
    """Each line's rubric, the id that its heading may add, its labels and its text."""
    for block in re.split(r"^@ ", path.read_text(encoding="utf-8"), flags=re.M)[1:]:
        title, *lines = block.strip().splitlines()
        slug, language, *part = title.split()
        for labels, text in (line.split(" | ", 1) for line in lines if line.strip()):
            rubric = bundled_rubrics()[slug, "zh" if language == "zh" else "en"]
            yield rubric, next(iter(part), None), labels.split(), text.strip()


def answers(path: Path = DATA / "answers.txt") -> list[Labelled]:
    return [
        Labelled(rubric, answer, kind, (float(score) - 1) / 4, _points(marks), false)
        for rubric, _, (kind, score, *marks), text in rows(path)
        for answer, false in [_unmarked(text)]
    ]


def terse_answers() -> list[Labelled]:
    return [replace(each, source="terse") for each in answers(DATA / "terse_answers.txt")]


def replies() -> list[Labelled]:
    return [
        Labelled(rubric, answer, kind, None, {point: _REPLY_MARKS[kind]}, false, point, "replies")
        for rubric, point, (kind,), text in rows(DATA / "replies.txt")
        for answer, false in [_unmarked(text)]
        if point
    ]


def with_less_rubric(written: list[Labelled]) -> list[Labelled]:
    """Some of the same answers, had their question been imported, or written in a hurry or with no traps."""
    found = []
    for each in written:
        rubric, draw = each.rubric, zlib.crc32(each.rubric.text.encode()) % 8
        if draw < 2:
            plain = replace(rubric_from_reference(rubric.text, rubric.model_answer), slug=rubric.slug)
            found.append(replace(each, rubric=plain, points={}, source="plain"))
        elif draw == 2:
            points = tuple(replace(point, wrong=(), near=()) for point in rubric.key_points)
            found.append(
                replace(each, rubric=replace(rubric, key_points=points, traps=()), source="no traps")
            )
        elif draw < 6 and each.points:
            points = tuple(KeyPoint(point.id, point.text, weight=point.weight) for point in rubric.key_points)
            reference = " ".join(point.text for point in points) if draw == 3 else rubric.model_answer
            bare = Rubric(rubric.text, reference, points, language=rubric.language, slug=rubric.slug)
            found.append(replace(each, rubric=bare, source="bare"))
    return found


def wordings(written: list[Labelled]) -> list[Labelled]:
    """A point in a few words is still made, asked for or not. Other short replies are mostly vague."""
    found, dice = [], random.Random(0)
    for rubric in dict.fromkeys(each.rubric for each in written):
        for probed in (True, True, False):
            point = dice.choice(rubric.key_points)
            said, *rest = dice.sample((point.text, *point.also), 1 + len(point.also))
            # Mostly against the other wordings alone, as a candidate's own words would be.
            seen = (
                replace(point, text=rest[0], also=tuple(rest[1:]))
                if rest[1:] and dice.random() < 0.7
                else point
            )
            points = tuple(seen if each is point else each for each in rubric.key_points)
            asked = point.id if probed else None
            shown = replace(rubric, key_points=points)
            found.append(Labelled(shown, said, "right", None, {point.id: 1}, None, asked, "wordings"))
    return found


def by_point() -> list[Labelled]:
    """The matcher's own examples, which say which points each answer made."""
    examples = [each for each in matcher_examples.development() if not each.rubric.open_ended]
    kept = [each for each in examples if each.kind not in ("other language", "plain", "empty")]
    rest = [each for each in examples if each.kind in ("other language", "plain", "empty")]
    return list(map(_converted, kept + random.Random(0).sample(rest, len(rest) // 3)))


def to_references(name: str) -> list[Labelled]:
    """Answers to exam questions that have only a reference, and each reference as an answer."""
    examples = matcher_examples.reference_answers(DATA / f"{name}_answers.txt", name)
    written = [replace(_converted(each), source=name) for each in examples]
    references = dict.fromkeys(each.rubric for each in written)
    return written + [
        Labelled(each, each.model_answer, "right", 1, false=(), source=name) for each in references
    ]


def public(folder: Path) -> list[Labelled]:
    """SAF and LE, which people scored. SAF has many answers to few questions, so a sample of it is enough."""
    saf, logistics = (matcher_examples.public(folder / f"{name}.jsonl") for name in ("saf", "zh_le"))
    return [
        replace(_converted(each), source=each.kind) for each in random.Random(0).sample(saf, 900) + logistics
    ]


def _converted(example: matcher_examples.Example) -> Labelled:
    marks, points, false = set(example.labels.values()), {}, None
    if example.score is None:
        signs = {point.id: example.labels.get(point.id, "-") for point in example.rubric.key_points}
        points = {name: _POINT_MARKS[sign] for name, sign in signs.items() if sign in _POINT_MARKS}
        if not (marks & {"-", "!"} or example.flaw):
            false = ()
    mistaken = example.flaw == "wrong" or (marks & {"-", "!"} and not marks & {"+", "~"})
    if mistaken and len(split(example.answer)) == 1:
        false = ((0, len(example.answer)),)
    elif example.score == 1:
        false = ()
    return Labelled(
        example.rubric, example.answer, example.kind, example.score, points, false, example.probed, "points"
    )


def _points(marks: list[str]) -> dict[str, float]:
    return {mark[1:]: _POINT_MARKS[mark[0]] for mark in marks}


def _unmarked(text: str) -> tuple[str, tuple[Span, ...]]:
    answer, spans = "", []
    for at, part in enumerate(re.split(r"\[\[(.+?)\]\](?!\])", text)):
        spans += [(len(answer), len(answer) + len(part))] * (at % 2)
        answer += part
    return answer, tuple(spans)
