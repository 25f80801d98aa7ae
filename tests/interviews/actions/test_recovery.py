"""Jobs that are lost, and a database that refuses to write."""

import asyncio
from contextlib import contextmanager
from datetime import timedelta
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.utils import timezone
from procrastinate.contrib.django.models import ProcrastinateJob

from agents import lines
from candidates.accounts import issue_token
from interviews import jobs
from interviews.actions.finish import finish_interview
from interviews.actions.recover import resume_reports, resume_stranded
from interviews.actions.run import submit_run
from interviews.models import Interview
from interviews.runtime.threads import query
from interviews.runtime.workers import Workers
from tests.support.desk import Desk, load_small_bank
from tests.support.tasks import RIGHT, TASK, load_task


@pytest.fixture(autouse=True)
def bank(transactional_db, encoder):
    load_small_bank()
    sql("DELETE FROM procrastinate_jobs")


def sql(statement, *values):
    with connection.cursor() as cursor:
        cursor.execute(statement, values or None)


def queued():
    return [
        (job.task_name, job.args)
        for job in ProcrastinateJob.objects.filter(status="todo").order_by("task_name")
    ]


@contextmanager
def full_disk(table):
    """Postgres raises what it raises when a table cannot grow. benchmarks/faults_disk.py fills a disk."""
    sql("""CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$""")
    sql(f"CREATE TRIGGER refuse BEFORE INSERT ON {table} EXECUTE FUNCTION refuse()")
    try:
        yield
    finally:
        sql("DROP FUNCTION refuse CASCADE")


def test_a_turn_a_run_and_a_report_whose_jobs_are_gone_are_queued_again_once():
    load_task()
    talking, coding, done, idle = (
        Desk(),
        Desk(purpose="practice", first_question=TASK["slug"]),
        Desk(),
        Desk(),
    )
    talking.send("Hello, I write servers.")
    run = submit_run(coding.id, "r", "python", RIGHT, submit=True)
    finish_interview(done.id)
    earlier = timezone.now() - timedelta(minutes=1)
    Interview.objects.update(active_at=earlier)
    Interview.objects.filter(pk=done.id).update(finished_at=earlier)
    sql("UPDATE procrastinate_jobs SET status = 'failed'")
    sql("DELETE FROM procrastinate_jobs WHERE task_name = 'judge_run'")

    for _ in range(2):
        resume_stranded()
        resume_reports()

    assert idle.interview.status == "waiting"
    assert queued() == [
        ("judge_run", {"run_id": run.pk}),
        ("take_turn", {"interview_id": str(talking.id), "after": talking.interview.last_seq}),
        ("write_report", {"interview_id": str(done.id)}),
    ]


def test_a_job_marked_as_running_on_a_live_worker_that_does_not_have_it_is_run():
    desk = Desk()
    desk.send("Hello, I write servers.")
    sql("INSERT INTO procrastinate_workers DEFAULT VALUES")
    sql("UPDATE procrastinate_jobs SET status = 'doing'")
    hand_to_newest = (
        """UPDATE procrastinate_jobs SET worker_id = (SELECT max(id) FROM procrastinate_workers)"""
    )

    sql(hand_to_newest)

    async def work():
        workers = Workers()
        async with workers.jobs.open_async(), asyncio.timeout(60):
            tasks = [asyncio.create_task(workers.work("turns", 5, 5)), asyncio.create_task(workers.sweep())]
            while await query(lambda: desk.interview.status) == "thinking":
                await query(sql, hand_to_newest)
                await asyncio.sleep(0.1)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    asyncio.run(work())
    assert desk.last_said["kind"] == "question"


def test_a_turn_that_is_cut_short_again_and_again_gives_the_floor_back():
    desk = Desk()
    desk.send("Hello, I write servers.")
    context = SimpleNamespace(job=SimpleNamespace(attempts=jobs.MOST_TRIES_A_TURN))

    async_to_sync(jobs.take_turn.func)(context, str(desk.id), desk.interview.last_seq)

    assert (desk.last_said["text"], desk.interview.status) == (lines.line("en", "apology"), "waiting")


def test_on_a_full_disk_an_answer_is_refused_whole_and_can_be_sent_again(client):
    desk = Desk()
    before, headers = desk.events, {"Authorization": f"Bearer {issue_token(desk.user)}"}

    def send():
        body = {"id": "a", "text": "Hello, I write servers."}
        return client.post(
            f"/api/v1/interviews/{desk.id}/answers/", body, "application/json", headers=headers
        )

    for table in ("interviews_event", "procrastinate_jobs"):  # its first write and its last
        with full_disk(table):
            refusal = send()
        assert (refusal.status_code, refusal.json()["code"]) == (503, "unavailable")
        assert (desk.events, desk.interview.status) == (before, "waiting")
    assert send().status_code == 202

    client.force_login(desk.user)
    with full_disk("interviews_interview"):
        page = client.post("/", {"track": "backend", "level": "mid", "language": "en", "minutes": 30})
    assert page.status_code == 503
    assert "disk may be full" in page.text
