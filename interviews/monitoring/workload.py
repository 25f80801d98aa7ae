"""The job queue as Postgres has it, which is the same from every process."""

from dataclasses import dataclass

from django.db import connection
from procrastinate.contrib.django import app

ALIVE_FOR = 10  # seconds since a worker's heartbeat; it beats several times in that

# A job has waited since it was queued or, after a failure, since its next try fell due.
JOBS = """
SELECT queue_name,
       count(*) FILTER (WHERE status = 'todo'),
       count(*) FILTER (WHERE status = 'doing'),
       count(*) FILTER (WHERE status IN ('todo', 'doing') AND attempts > 1),
       count(*) FILTER (WHERE status = 'failed' AND changed > now() - interval '1 day'),
       coalesce(extract(epoch FROM now() - min(greatest(changed, scheduled_at))
           FILTER (WHERE status = 'todo')), 0),
       coalesce(extract(epoch FROM now() - min(changed) FILTER (WHERE status = 'doing')), 0)
FROM procrastinate_jobs AS job,
     LATERAL (SELECT max(at) AS changed FROM procrastinate_events WHERE job_id = job.id) AS event
WHERE status IN ('todo', 'doing', 'failed')
GROUP BY queue_name
"""
WORKERS = (
    "SELECT count(*) FROM procrastinate_workers WHERE last_heartbeat > now() - make_interval(secs => %s)"
)


@dataclass(frozen=True)
class Queue:
    name: str
    waiting: int = 0
    running: int = 0
    retrying: int = 0  # of those two: the ones that have failed twice or more
    failed: int = 0  # for good, in the last day
    longest_wait: float = 0  # seconds
    longest_run: float = 0  # seconds


def queues() -> list[Queue]:
    """Idle ones too, so that a graph shows a zero and not a gap."""
    found = {task.queue: Queue(task.queue) for task in app.tasks.values() if task.queue != "builtin"}
    with connection.cursor() as cursor:
        cursor.execute(JOBS)
        for name, waiting, running, retrying, failed, wait, run in cursor.fetchall():
            found[name] = Queue(name, waiting, running, retrying, failed, max(float(wait), 0), float(run))
    return [found[name] for name in sorted(found)]


def live_workers() -> int:
    """A process has one for each queue that it serves."""
    with connection.cursor() as cursor:
        cursor.execute(WORKERS, [ALIVE_FOR])
        count: int = cursor.fetchone()[0]
    return count
