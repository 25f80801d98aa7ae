"""What the reporter knows besides the grades."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from agents.rubric import Rubric
from agents.rules.job_fit import Need
from agents.rules.moves import Move


@dataclass(frozen=True)
class ReportContext:
    earlier: Mapping[str, float] = field(default_factory=dict)  # topic -> the profile's score before this
    # The rest are by the slug of a question that was asked.
    follow_ups: Mapping[str, Mapping[int, Move]] = field(default_factory=dict)  # by seq, answered or not
    easier: Mapping[str, Rubric] = field(default_factory=dict)  # its neighbours in the bank
    harder: Mapping[str, Rubric] = field(default_factory=dict)
    needs: Sequence[Need] = ()  # the job's
