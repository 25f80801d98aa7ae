"""Long-term memories, and how findings from one interview after another become them (docs/scoring.md)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import AwareDatetime, BaseModel, Field, StringConstraints, model_validator

from agents.encoder.protocol import Vectors
from agents.memory.findings import HABITS, Finding, Kind, topic_key

Change = Literal["seen", "improved", "relapsed", "settled"]
Verdict = Literal["settled", "priority", "deleted"]
Key = Annotated[
    str, StringConstraints(pattern=r"^(topic|point|misconception|habit)(:[-a-zA-Z0-9_]{1,80}){1,2}$")
]
Slug = Annotated[str, StringConstraints(pattern=r"^[-a-zA-Z0-9_]{0,80}$")]

EVERYTHING = "*"  # the key of a correction that deletes all
SAME_THING = 0.8  # cosine between the bank's wordings of two points on one topic
CONVINCING = 0.5  # the trust that turns a memory round: a rehearsed answer alone does not
AGAIN = 0.15  # importance added each time it is seen again
LASTS = timedelta(days=120)  # after it was last seen or last improved
RESTS = timedelta(days=7)  # before a gap is tested again, once its topic has gone well
MOST_EPISODES = 12  # kept of one memory, the latest


class Episode(BaseModel, frozen=True, extra="forbid"):
    change: Change
    at: AwareDatetime
    interview: UUID | None = None  # none when the candidate settled it themselves
    seq: int = Field(0, ge=0)


class Remembered(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    """No field can hold a sentence. The words are looked up in the bank, or in `agents/lines`."""

    kind: Kind
    keys: tuple[Key, ...] = Field(min_length=1)  # its own, then those merged into it
    topic: Slug
    version: int | None = Field(gt=0)
    part: Slug
    state: Change
    importance: float = Field(ge=0, le=1)
    priority: bool  # the candidate asked to work on it first
    episodes: tuple[Episode, ...] = Field(min_length=1, max_length=MOST_EPISODES)
    due_at: AwareDatetime
    expires_at: AwareDatetime

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if not (self.part in HABITS if self.kind == "habit" else self.topic and self.version):
            raise ValueError("a memory is of a known habit, or of a question in the bank")
        return self

    @property
    def key(self) -> str:
        return self.keys[0]

    @property
    def open(self) -> bool:
        return self.state in ("seen", "relapsed")


@dataclass(frozen=True)
class Sitting:
    interview: UUID
    at: datetime
    findings: Sequence[Finding]


@dataclass(frozen=True)
class Corrected:
    """The candidate's word on a memory. It covers what had been seen by then, and nothing later."""

    key: str
    verdict: Verdict
    at: datetime


@dataclass
class _Thread:
    """One thing, followed through the interviews."""

    first: Finding
    due_at: datetime
    members: dict[str, Finding] = field(default_factory=dict)
    episodes: list[Episode] = field(default_factory=list)
    importance: float = 0.0
    priority: bool = False
    state: Change = "seen"

    @property
    def open(self) -> bool:
        return self.state in ("seen", "relapsed")

    def worsen(self, finding: Finding, sitting: Sitting) -> None:
        self.members.setdefault(finding.key, finding)
        if not self.open and finding.trust < CONVINCING:
            return
        before = self.importance + AGAIN * finding.trust if self.episodes else 0.0
        self.importance, self.due_at = min(1.0, max(before, finding.severity * finding.trust)), sitting.at
        self._record("seen" if self.open else "relapsed", finding, sitting)

    def mend(self, finding: Finding, sitting: Sitting) -> None:
        if self.episodes[-1].interview == sitting.interview:
            return
        if finding.trust < CONVINCING:
            self.importance *= 1 - finding.trust
        elif self.state != "improved":
            self._record("improved", finding, sitting)
            self.priority = False

    def correct(self, correction: Corrected) -> None:
        self.priority = correction.verdict == "priority"
        if self.priority:
            self.state, self.due_at = self.state if self.open else "seen", correction.at
        elif self.open:
            self.state = "settled"
            self.episodes.append(Episode(change="settled", at=correction.at))

    def _record(self, change: Change, finding: Finding, sitting: Sitting) -> None:
        self.state = change
        self.episodes.append(
            Episode(change=change, at=sitting.at, interview=sitting.interview, seq=finding.seq)
        )

    def remembered(self) -> Remembered:
        return Remembered(
            kind=self.first.kind,
            keys=tuple(self.members),
            topic=self.first.topic,
            version=self.first.version,
            part=self.first.part,
            state=self.state,
            importance=round(self.importance, 3),
            priority=self.priority,
            episodes=tuple(self.episodes[-MOST_EPISODES:]),
            due_at=self.due_at,
            expires_at=self.episodes[-1].at + LASTS,
        )


def remember(
    sittings: Iterable[Sitting], corrections: Iterable[Corrected], vectors: Mapping[str, Vectors]
) -> list[tuple[Remembered, Vectors | None]]:
    """Replays interviews and corrections in order. `vectors` are by the bank's wording."""
    threads: list[_Thread] = []
    steps: list[Sitting | Corrected] = [*sittings, *corrections]
    for step in sorted(steps, key=lambda step: step.at):
        threads = [each for each in threads if each.episodes[-1].at + LASTS > step.at]
        if isinstance(step, Sitting):
            _absorb(threads, step, vectors)
        elif step.verdict == "deleted":
            threads = [each for each in threads if not _covers(step, each)]
        else:
            for thread in threads:
                if _covers(step, thread):
                    thread.correct(step)
    return [(each.remembered(), vectors.get(each.first.text)) for each in threads]


def _covers(correction: Corrected, thread: _Thread) -> bool:
    """To settle or delete a topic is to do so to all that is remembered of it."""
    wider = () if correction.verdict == "priority" else (EVERYTHING, topic_key(thread.first.topic))
    return correction.key in (*thread.members, *wider)


def _absorb(threads: list[_Thread], sitting: Sitting, vectors: Mapping[str, Vectors]) -> None:
    # The bad first: what was both missed and made in one interview has not been learnt yet.
    for finding in sorted(sitting.findings, key=lambda each: each.good):
        thread = _thread_of(finding, threads, vectors)
        if not finding.good:
            if thread is None:
                threads.append(thread := _Thread(finding, sitting.at))
            thread.worsen(finding, sitting)
            continue
        if thread:
            thread.mend(finding, sitting)
        if finding.kind == "topic" and finding.trust >= CONVINCING:
            for each in threads:
                if each.first.topic == finding.topic and each.due_at < sitting.at:
                    each.due_at = sitting.at + RESTS


def _thread_of(
    finding: Finding, threads: Sequence[_Thread], vectors: Mapping[str, Vectors]
) -> _Thread | None:
    alike = [each for each in threads if (each.first.kind, each.first.topic) == (finding.kind, finding.topic)]
    if same := next((each for each in alike if finding.key in each.members), None):
        return same
    if finding.text not in vectors:
        return None
    closeness = [
        (float(vectors[each.first.text] @ vectors[finding.text]), each)
        for each in alike
        # Two points of one rubric differ by design, however alike they sound.
        if each.first.text in vectors
        and all(one.question != finding.question for one in each.members.values())
    ]
    cosine, nearest = max(closeness, key=lambda pair: pair[0], default=(0.0, None))
    return nearest if cosine >= SAME_THING else None
