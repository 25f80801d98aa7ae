from interviews.models.cohorts import *  # noqa: F403
from interviews.models.interview import Interview
from interviews.models.practice import *  # noqa: F403
from interviews.models.record import Answer, AskedQuestion, Event, Run, Turn
from interviews.models.results import Report, Score
from interviews.models.review import CalibrationRun, FlaggedScore, Pin, Precedent, Review
from interviews.models.trace import Anomaly, FollowUpMark, Health, TraceStep, Usage

__all__ = [
    "Anomaly",
    "Answer",
    "AskedQuestion",
    "CalibrationRun",
    "Event",
    "FlaggedScore",
    "FollowUpMark",
    "Health",
    "Interview",
    "Pin",
    "Precedent",
    "Report",
    "Review",
    "Run",
    "Score",
    "TraceStep",
    "Turn",
    "Usage",
]
