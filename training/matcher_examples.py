"""Labelled answers for fitting and measuring the matcher."""

import json
import random
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from agents.authoring.reference import rubric_from_reference
from agents.rubric import LANGUAGES, KeyPoint, Rubric
from agents.text.sentences import split
from questions.bundled.files import bundled_rubrics

DATA = Path(__file__).parent / "data" / "matcher"
EMPTY_TALK = {
    "en": [
        "That's a great question, and it really depends on the situation.",
        "There are a lot of trade-offs here, and a good engineer weighs them all carefully.",
        "I have dealt with this many times in production and always follow best practices.",
        "Let me think about that for a second.",
        "Performance, scalability and maintainability all matter, so you should measure and monitor.",
        "sure",
        "qzx vbnm plok",
        "My cat likes to sleep on the sofa all afternoon.",
    ],
    "zh": [
        "这个问题很好，主要还是要看具体的业务场景。",
        "实际工作中要综合考虑性能、成本和可维护性，没有银弹。",
        "我之前的项目里经常遇到，这块我还是比较熟悉的。",
        "嗯，让我想一想。",
        "总之要深入理解底层原理，遵循最佳实践，多做测试。",
        "今天天气不错，我中午吃了一碗面。",
    ],
}


@dataclass(frozen=True)
class Example:
    rubric: Rubric
    answer: str
    group: str  # its question: cross-validation keeps a group together
    kind: str
    score: float | None = None  # for the whole answer, 0-1; or else
    labels: dict[str, str] = field(default_factory=dict)  # id -> a sign of bank.txt
    probed: str | None = None
    flaw: str = ""  # of the whole answer: "wrong", "list" or "mistaken"


def public(path: Path) -> list[Example]:
    """A file of answers scored by people: question, reference, answer, score and max_score on each line."""
    rubric = cache(rubric_from_reference)
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return [
        Example(
            rubric(row["question"], row["reference"]),
            row["answer"],
            group=row["question"],
            kind=path.stem,
            score=row["score"] / row["max_score"],
        )
        for row in rows
    ]


def development() -> list[Example]:
    """Our own answers, then the same joined, padded, and set against the other language's rubric."""
    written = _bank_answers("bank.txt")
    chance = random.Random(0)
    examples = [*written, *reference_answers(DATA / "references.txt", "reference")]
    for example in written:
        other = next(language for language in LANGUAGES if language != example.rubric.language)
        examples.append(
            replace(example, rubric=bundled_rubrics()[example.group, other], kind="other language")
        )
        if example.probed is None and not example.flaw:
            examples.append(_joined(example, written, chance))
        if not example.flaw and example.labels:
            # A reply that talks about some other point must not profit from the probe.
            aside = [point.id for point in example.rubric.all_points if point.id not in example.labels]
            if aside and chance.random() < 0.4:
                examples.append(replace(example, probed=chance.choice(aside), kind="beside the probe"))
    for rubric, group in {example.rubric: example.group for example in examples}.items():
        talk = " ".join(chance.sample(EMPTY_TALK[rubric.language], chance.randint(1, 3)))
        elsewhere = chance.choice([item for item in written if item.rubric.topic != rubric.topic]).answer
        for answer in (talk, elsewhere, f"{rubric.text} {talk}"):
            examples.append(Example(rubric, answer, group, "empty"))
        point = chance.choice(rubric.all_points)
        if point.probe:
            examples.append(
                Example(rubric, chance.choice([talk, elsewhere]), group, "empty", probed=point.id)
            )
    blind = [replace(example, kind="blind") for example in _bank_answers("blind.txt")]
    right = [example for example in blind if not example.flaw]
    digressing = [_digressing(example, right, chance) for example in right]
    plain = [each for example in (*written, *blind) if (each := _against_reference(example))]
    return [*examples, *blind, *digressing, *plain, *classes()]


def classes() -> list[Example]:
    return reference_answers(DATA / "classes.txt", "class")


def _against_reference(example: Example) -> Example | None:
    """The same answer, had its question come with nothing but one wording of each key point."""
    rubric = example.rubric
    if example.probed or rubric.open_ended:
        return None
    points = tuple(KeyPoint(point.id, point.text, weight=point.weight) for point in rubric.key_points)
    reference = " ".join(point.text for point in points)
    plain = Rubric(text=rubric.text, model_answer=reference, key_points=points, language=rubric.language)
    return replace(example, rubric=plain, kind="plain")


def _digressing(example: Example, right: list[Example], chance: random.Random) -> Example:
    """This answer and something true that its rubric lacks, which must cost nothing."""
    rubric = example.rubric
    others = [i for i in right if i.rubric.language == rubric.language and i.group != example.group]
    aside = chance.choice([item for item in others if item.rubric.topic == rubric.topic] or others)
    return replace(example, answer=f"{example.answer}\n{split(aside.answer)[0]}", kind="digressing")


def _joined(example: Example, written: list[Example], chance: random.Random) -> Example:
    """A longer answer: this one among others on different points, sometimes with empty talk."""
    parts, labels = [example.answer], dict(example.labels)
    others = [item for item in written if item.rubric == example.rubric and item.probed is None]
    for other in chance.sample(others, min(len(others), 4)):
        if other.labels and not other.labels.keys() & labels.keys() and len(parts) < 3:
            parts.append(other.answer)
            labels |= other.labels
    if len(parts) == 1 or chance.random() < 0.3:
        parts.append(chance.choice(EMPTY_TALK[example.rubric.language][:5]))
    chance.shuffle(parts)
    return replace(example, answer="\n".join(parts), labels=labels, kind="joined")


def _bank_answers(name: str) -> list[Example]:
    examples = []
    for slug, head, answer in _lines(DATA / name):
        language, *marks = head.split()
        flaw = marks.pop() if marks and marks[-1].isalpha() else ""
        rubric = bundled_rubrics()[slug, language]
        known = {part.id for part in (*rubric.all_points, *rubric.misconceptions)}
        if unknown := {mark[1:] for mark in marks} - known:
            raise ValueError(f"{slug} has no {', '.join(unknown)}")
        probed = next((mark[1:] for mark in marks if mark[0] == "?"), None)
        labels = {mark[1:]: mark[0] for mark in marks if mark[0] != "?"}
        kind = "open-ended" if rubric.open_ended else "reply" if probed else "answer"
        examples.append(Example(rubric, answer, slug, kind, labels=labels, probed=probed, flaw=flaw))
    return examples


def reference_answers(path: Path, kind: str) -> list[Example]:
    examples = []
    for title, head, answer in _lines(path):
        score, _, flaw = head.partition(" ")
        rubric = rubric_from_reference(*title.split(" | "))
        examples.append(Example(rubric, answer, title, kind, score=float(score), flaw=flaw))
    return examples


def _lines(path: Path) -> list[tuple[str, str, str]]:
    rows, title = [], ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("@ "):
            title = line[2:]
        elif line and not line.startswith("#"):
            head, answer = line.split(" | ", 1)
            rows.append((title, head, answer))
    return rows
