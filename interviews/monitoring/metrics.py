"""Prometheus figures for the whole installation. Postgres adds them up, so any process gives the same ones.

They are gauges over the last five minutes and not counters: rows expire and accounts are deleted, and a
counter that fell would read as a restart.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, timedelta
from typing import get_args

from django.db import connection
from django.db.models import Count, Sum
from django.utils import timezone
from prometheus_client.core import GaugeMetricFamily

from agents.llm.chat import Fault
from agents.trace import Severity
from interviews.models import Anomaly, FlaggedScore, Interview, Run, TraceStep
from interviews.monitoring import workload
from sandbox.runs import Verdict

WINDOW = timedelta(minutes=5)
LATEST_RUNS = 20_000  # bounds the search, since runs have no index by time; over 60 a second for the window
QUANTILES = [0.5, 0.95, 0.99]

# From the stored answer, so that the wait in the queue counts. A step is stamped at its end.
TURNS = """
SELECT CASE WHEN step.detail->>'fallback' <> '' THEN 'fallback' ELSE step.detail->>'by' END,
       count(*),
       percentile_cont(%s::float8[]) WITHIN GROUP (ORDER BY extract(epoch FROM step.at - answer.created_at)
           + ((step.detail->>'first_text_ms')::float8 - step.milliseconds) / 1000)
FROM interviews_tracestep AS step
LEFT JOIN interviews_event AS answer
    ON (answer.interview_id, answer.seq, answer.type) = (step.interview_id, step.seq, 'answer')
WHERE step.at >= %s AND step.kind = 'move'
GROUP BY 1
"""


def figures() -> Iterator[GaugeMetricFamily]:
    since = timezone.now() - WINDOW
    yield from _jobs()
    yield from _interviews(since)
    yield from _turns(since)
    yield from _model(since)
    yield _runs(since)
    waiting = FlaggedScore.objects.filter(status=FlaggedScore.Status.OPEN).count()
    yield GaugeMetricFamily("mashang_reviews_waiting", "Scores in the reviewers' queue.", waiting)
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        yield GaugeMetricFamily("mashang_database_bytes", "The database's size.", cursor.fetchone()[0])


def _jobs() -> Iterator[GaugeMetricFamily]:
    queues = workload.queues()
    for name, field, meaning in (
        ("waiting", "waiting", "Jobs that no worker has yet."),
        ("running", "running", "Jobs under way."),
        ("retrying", "retrying", "Jobs that have failed twice or more and are still being tried."),
        ("failed_1d", "failed", "Jobs given up in the last day."),
        ("longest_wait_seconds", "longest_wait", "How long the oldest waiting job has been due."),
    ):
        values = {queue.name: getattr(queue, field) for queue in queues}
        yield _gauge(f"jobs_{name}", meaning, "queue", values)
    meaning = "Live job workers: one for each queue of each process."
    yield GaugeMetricFamily("mashang_workers", meaning, workload.live_workers())


def _interviews(since: datetime) -> Iterator[GaugeMetricFamily]:
    unfinished = Interview.objects.exclude(status=Interview.Status.FINISHED)
    by_status = dict(unfinished.values_list("status").annotate(Count("pk")))
    yield _gauge("interviews_open", "Unfinished interviews.", "status", by_status, ("thinking", "waiting"))
    active = unfinished.filter(active_at__gte=since).count()
    yield GaugeMetricFamily("mashang_interviews_active_5m", "Open interviews with a new event.", active)


def _turns(since: datetime) -> Iterator[GaugeMetricFamily]:
    with connection.cursor() as cursor:
        cursor.execute(TURNS, [QUANTILES, since])
        rows = cursor.fetchall()
    counts = {by: count for by, count, _ in rows}
    yield _gauge("turns_5m", "Turns, by who took them.", "by", counts, ("builtin", "model", "fallback"))
    first_text = GaugeMetricFamily(
        "mashang_first_text_seconds_5m",
        "From a stored answer to the first text of its reply.",
        labels=["by", "quantile"],
    )
    for by, _, times in rows:
        for quantile, seconds in zip(QUANTILES, times or (), strict=False):
            first_text.add_metric([by, str(quantile)], round(max(seconds, 0), 3))
    yield first_text


def _model(since: datetime) -> Iterator[GaugeMetricFamily]:
    calls = TraceStep.objects.filter(at__gte=since, kind="model_call").aggregate(
        count=Count("pk"),
        prompt=Sum("prompt_tokens", default=0),
        completion=Sum("completion_tokens", default=0),
    )
    yield GaugeMetricFamily("mashang_model_calls_5m", "Calls to the models.", calls.pop("count"))
    yield _gauge("model_tokens_5m", "Tokens used.", "kind", calls)
    anomalies = Anomaly.objects.filter(at__gte=since)
    faults = dict(anomalies.filter(stage="model").values_list("kind").annotate(Count("pk")))
    yield _gauge("model_failures_5m", "Failed calls to the models.", "fault", faults, get_args(Fault))
    severities = dict(anomalies.values_list("severity").annotate(Count("pk")))
    yield _gauge("anomalies_5m", "Anomalies of any kind.", "severity", severities, get_args(Severity))


def _runs(since: datetime) -> GaugeMetricFamily:
    latest = Run.objects.order_by("-pk").values("pk")[:LATEST_RUNS]
    judged = Run.objects.filter(pk__in=latest, created_at__gte=since, event__isnull=False)
    verdicts = Counter(judged.values_list("event__data__verdict", flat=True))
    return _gauge("runs_5m", "Code runs that were judged.", "verdict", verdicts, map(str, Verdict))


def _gauge(
    name: str, meaning: str, label: str, values: Mapping[str, float], always: Iterable[str] = ()
) -> GaugeMetricFamily:
    """Those in `always` are there even at zero, so that an alert on them is never short of data."""
    gauge = GaugeMetricFamily(f"mashang_{name}", meaning, labels=[label])
    for key in sorted({*always, *values}):
        gauge.add_metric([key], values.get(key, 0))
    return gauge
